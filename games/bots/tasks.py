from common.tasks import BOTS, task
from games.bots import experts


@task(BOTS)
def take_turn(game_id: str, seq: int) -> None:
    experts.begin_turn(game_id, seq)
