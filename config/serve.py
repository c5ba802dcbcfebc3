"""`cardpost serve`: the whole service in one command."""

import os
import resource
import signal
import socket
import sys
from contextlib import suppress
from multiprocessing import parent_process
from threading import Thread
from typing import Any

import django
import redis
import uvicorn
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection
from uvicorn.supervisors import Multiprocess

from config import environment


def serve(host: str, port: int, workers: int) -> None:
    if workers > 1 and not environment.text("REDIS_URL"):
        raise ImproperlyConfigured(
            "--workers needs REDIS_URL, to reach from one process to another."
        )
    with _listen(host, port) as listener:
        _allow_many_connections()
        _prepare()
        from config.jobs import background_jobs  # only now are there settings to build it from

        config = uvicorn.Config(
            "config.serve:web_process",
            factory=True,
            workers=workers,
            interface="asgi3",
            lifespan="on",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=settings.PROXIES,
            timeout_graceful_shutdown=5,
        )
        # uvicorn drains, then raises the signal again.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        url = _address(host, listener.getsockname()[1])
        settings.SITE_URL = settings.PUBLIC_URL or url
        with background_jobs():
            _greet(url)
            if workers > 1:
                Multiprocess(config, sockets=[listener]).run()
            else:
                uvicorn.Server(config).run([listener])


def web_process() -> Any:
    from config.asgi import application

    if parent := parent_process():

        def follow_parent() -> None:
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

        # An orphan would keep the port, with no jobs running behind it.
        Thread(target=follow_parent, daemon=True).start()
    return application


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=2048)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise ImproperlyConfigured(
            f"Cannot listen on {host} port {port}: {reason}. Try another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def _allow_many_connections() -> None:
    """Each open stream is a file, and the usual soft limit is 1,024 or less."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _prepare() -> None:
    try:
        environment.prepare_data_folder()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep data in {environment.data_folder()}: {error.strerror}."
        ) from None
    django.setup()
    if settings.REDIS_URL:
        try:
            with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=5) as client:
                client.ping()
        except redis.RedisError as error:
            raise ImproperlyConfigured(f"Cannot reach Redis at REDIS_URL: {error}") from None
    call_command("migrate", verbosity=0)
    import config.celery  # noqa: F401 - tasks are sent through it
    from games.services import due

    due.after_a_stop()
    connection.close()


def _address(host: str, port: int) -> str:
    name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    return f"http://{name}:{port}"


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
    if not settings.PUBLIC_URL.startswith("https:"):
        lacks.append("no HTTPS, so no push to other devices")
    return lacks
