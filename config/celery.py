"""The Celery app: on Redis if there is one, and otherwise in this process's memory."""

import os

from celery import Celery
from celery.signals import task_postrun
from django.conf import settings
from django.db import close_old_connections
from kombu import Queue
from kombu.transport.virtual import QoS

from common.tasks import QUEUES, TURNS, queue_name

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("cardpost", include=["config.tasks", "games.upkeep.tasks"])
app.autodiscover_tasks(settings.FEATURES)
app.set_default()
app.conf.update(
    broker_url="redis://REDIS_URL" if settings.REDIS_URL else "memory://localhost/",
    broker_transport="config.broker:Transport" if settings.REDIS_URL else None,  # it reads that
    broker_transport_options=(
        {"socket_timeout": 5, "socket_connect_timeout": 5, "ack_emulation": False}
        if settings.REDIS_URL
        else {"polling_interval": 0.05}
    ),
    broker_channel_error_retry=True,  # as when Redis is full
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    task_queues=[Queue(queue_name(queue)) for queue in QUEUES],
    task_default_queue=queue_name(TURNS),
    task_routes={f"{queue}.*": {"queue": queue_name(queue)} for queue in QUEUES},
    task_ignore_result=True,
    task_publish_retry=False,
    worker_concurrency=4,  # experts and deliveries have their own threads, and a backlog takes one
    worker_cancel_long_running_tasks_on_connection_loss=True,  # it warns unless told; none is long
    worker_pool="threads",
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    worker_prefetch_multiplier=0,  # any limit makes a pool of threads wait between tasks
    worker_timer_precision=0.05,
    beat_scheduler="celery.beat:Scheduler",  # keeps no file
    beat_schedule={
        # Ticks expire, or they would pile up while no worker runs.
        "games": {"task": "turns.sweep", "schedule": 1, "options": {"expires": 5}},
        "seasons": {"task": "turns.sweep_seasons", "schedule": 2, "options": {"expires": 5}},
        "analyses": {"task": "bots.analyse", "schedule": 10, "options": {"expires": 10}},
        "outbox": {"task": "deliveries.sweep_outbox", "schedule": 1, "options": {"expires": 5}},
        "deals": {"task": "bots.stock_deals", "schedule": 5, "options": {"expires": 5}},
        "backup": {"task": "deliveries.back_up", "schedule": 60, "options": {"expires": 60}},
        "watch": {"task": "deliveries.keep_watch", "schedule": 60, "options": {"expires": 60}},
        "prune": {"task": "deliveries.prune", "schedule": 3600, "options": {"expires": 3600}},
    },
)

if settings.TELEGRAM_TOKEN:
    app.conf.beat_schedule["telegram"] = {
        "task": "deliveries.link_telegram",
        "schedule": 1,
        "options": {"expires": 5},
    }

# Keep the database connection between tasks, as between requests, unless it has broken.
app.conf["CELERY_DB_REUSE_MAX"] = 10_000
task_postrun.connect(close_old_connections)

# No task that a worker has taken is ever put back: the sweep finds whatever is still due.
QoS.restore_at_shutdown = False
