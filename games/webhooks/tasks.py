from common.outbox import courier
from common.tasks import DELIVERIES, task
from games.webhooks.channel import Webhooks


@task(DELIVERIES)
def call_webhooks() -> None:
    courier.wake(Webhooks())
