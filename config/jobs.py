"""A Celery worker and beat, each on a thread of this process."""

from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Thread
from typing import Any

from celery.beat import Service
from celery.concurrency.thread import TaskPool
from celery.worker import WorkController, state
from django.conf import settings

from common import nudges
from common.outbox import courier
from common.stopping import stopping
from common.tasks import QUEUES, queue_name
from config.celery import app

_SECONDS_TO_STOP = 5


class Pool(TaskPool):
    """Celery closes its pool before its timer, so a countdown can end in between."""

    executor: ThreadPoolExecutor

    def on_apply(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().on_apply(*args, **kwargs)
        except RuntimeError:
            if not stopping.is_set():
                raise

    def on_stop(self) -> None:
        self.executor.shutdown(cancel_futures=True)  # what is left undone is still due


@contextmanager
def worker(queues: Collection[str] = QUEUES) -> Iterator[Thread]:
    controller: Any = WorkController(
        app=app,
        queues=list(map(queue_name, queues)),
        pool_cls=Pool,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    thread = Thread(target=controller.start, name="worker", daemon=True)
    thread.start()
    try:
        yield thread
    finally:
        stopping.set()
        # An exit code; this is how Celery's own signal handlers ask.
        state.should_stop = 0  # type: ignore[assignment]
        if not settings.REDIS_URL:
            for _ in range(2):  # on this broker it looks up only between tasks, and twice
                app.send_task("turns.sweep", ignore_result=True)
        thread.join(_SECONDS_TO_STOP)
        controller.pool.on_stop()  # in case it is stuck at the broker
        courier.finish(_SECONDS_TO_STOP)
        nudges.flush()


@contextmanager
def beat() -> Iterator[Thread]:
    service = Service(app, max_interval=1, scheduler_cls=app.conf.beat_scheduler)
    thread = Thread(target=service.start, name="beat", daemon=True)
    thread.start()
    try:
        yield thread
    finally:
        service.stop()
