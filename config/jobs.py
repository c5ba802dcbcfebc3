"""A Celery worker and beat on threads of this process, so that one command runs everything."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from celery.beat import Service
from celery.worker import WorkController, state
from django.conf import settings

from config.celery import app

_SECONDS_TO_STOP = 5


@contextmanager
def background_jobs() -> Iterator[None]:
    worker = WorkController(
        app=app,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    beat = Service(app, max_interval=1, scheduler_cls=app.conf.beat_scheduler)
    working = Thread(target=worker.start, name="worker", daemon=True)
    working.start()
    Thread(target=beat.start, name="beat", daemon=True).start()
    try:
        yield
    finally:
        beat.stop()
        # An exit code; this is how Celery's own signal handlers ask.
        state.should_stop = 0  # type: ignore[assignment]
        if not settings.REDIS_URL:
            for _ in range(2):  # on this broker it looks up only between tasks, and twice
                app.send_task("games.sweep", ignore_result=True)
        working.join(_SECONDS_TO_STOP)  # what is left undone is still due at the next start
