from common.tasks import BOTS, task
from games.analysis import working


@task(BOTS)
def analyse() -> None:
    working.begin()
