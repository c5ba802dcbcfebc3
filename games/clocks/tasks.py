from common.tasks import TURNS, task
from games.clocks import backlog, due, scheduling
from games.log import outages


@task(TURNS)
def sweep() -> None:
    outages.note_sweep()
    games = due.games_due(scheduling.LOOK_AHEAD)
    if len(games) < due.CROWD:
        for game_id, when in games.items():
            scheduling.schedule(game_id, when)
    else:
        for _ in range(backlog.TASKS_PER_SWEEP):
            catch_up.apply_async(expires=2)


@task(TURNS)
def advance(game_id: str) -> None:
    due.advance(game_id)


@task(TURNS)
def catch_up() -> None:
    backlog.work_off()
