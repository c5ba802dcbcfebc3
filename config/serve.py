"""`cardpost serve`: the whole service in one command."""

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from config import environment, schema, signals, webserver


def serve(host: str, port: int, workers: int) -> None:
    if workers > 1 and not environment.text("REDIS_URL"):
        raise ImproperlyConfigured(
            "--workers needs REDIS_URL, to reach from one process to another."
        )
    with webserver.listen(host, port) as listener:
        _prepare()
        from config import jobs  # only now are there settings to build it from

        signals.exit_on_sigterm()
        url = webserver.address(host, listener)
        settings.SITE_URL = settings.PUBLIC_URL or url
        with jobs.worker(), jobs.beat():
            _greet(url)
            webserver.run(listener, workers)


def _prepare() -> None:
    try:
        environment.prepare_data_folder()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep data in {environment.data_folder()}: {error.strerror}."
        ) from None
    django.setup()
    import config.celery  # noqa: F401 - tasks are sent through it
    from games.services import due, nudges

    if settings.REDIS_URL and (trouble := nudges.redis_trouble()):
        raise ImproperlyConfigured(trouble)
    schema.migrate()
    due.after_a_stop()
    connection.close()


def _greet(url: str) -> None:
    database = connection.settings_dict["NAME"]
    lines = [
        f"Cardpost is running at {url}",
        f"  Data  {connection.display_name}, {database}",
        f"  Jobs  Celery, {'on Redis' if settings.REDIS_URL else 'in this process'}",
        f"  Try   opening it in a browser, or: curl {url}/api/v1/catalog",
    ]
    if settings.PUBLIC_URL:
        lines.insert(1, f"  Site  {settings.PUBLIC_URL}; sign-up: {settings.SIGN_UP}")
    if settings.EMAIL_HOST:
        lines.insert(-1, f"  Mail  from {settings.DEFAULT_FROM_EMAIL}, by {settings.EMAIL_HOST}")
    if lacks := _lacks():
        lines.append(f"  Note  {'; '.join(lacks)}. See docs/hosting.md")
    print(*lines, "Press Ctrl-C to stop.", sep="\n", flush=True)


def _lacks() -> list[str]:
    lacks = []
    if not settings.EMAIL_HOST:
        lacks.append("no EMAIL_URL, so mail is only printed here")
    if not settings.PUBLIC_URL:
        lacks.append("no CARDPOST_PUBLIC_URL, so links in notices name the address above")
    if not settings.HTTPS:
        lacks.append("no HTTPS, so no push to other devices")
    return lacks
