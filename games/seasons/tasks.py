from common.tasks import TURNS, task
from games.seasons import advancing


@task(TURNS)
def sweep_seasons() -> None:
    advancing.sweep()
