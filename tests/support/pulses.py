"""A web process's pulses, for tests that run Django in their own process."""

from django.utils import timezone

from games.log import outages
from games.log.models import Pulse, WebProcess


def pulse(process="web", **more):
    outages.pulse(process, timezone.now(), **more)


def all_is_well(*processes):
    """Stand for the pulses and the sweeps of a site that has been well up to now."""
    now = timezone.now()
    Pulse.objects.update_or_create({"web_at": now, "well_at": now}, pk=1)
    for process in processes or ["web"]:
        WebProcess.objects.update_or_create({"answered_at": now}, pk=process)
