from threading import Lock

from common.tasks import BOTS, task
from games.winnable import stock

_busy = Lock()


@task(BOTS)
def stock_deals() -> None:
    if _busy.acquire(blocking=False):
        try:
            stock.top_up()
        finally:
            _busy.release()
