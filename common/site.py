"""Where this site is."""

from django.conf import settings
from django.http import HttpRequest


def site_url(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
