"""The web server: its socket, and uvicorn on it."""

import gc
import os
import resource
import signal
import socket
from contextlib import suppress
from importlib import import_module
from multiprocessing import parent_process
from threading import Thread
from typing import Any

import uvicorn
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from uvicorn.supervisors import Multiprocess

_SECONDS_TO_DRAIN = 10
_IDLE_SECONDS = 130  # longer than proxies keep a connection, or a move could meet its closing


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=2048)
    except OSError as error:
        raise cannot_listen(host, port, error, "--port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def cannot_listen(host: str, port: int, error: OSError, flag: str) -> ImproperlyConfigured:
    reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
    return ImproperlyConfigured(
        f"Cannot listen on {host} port {port}: {reason}. Try another {flag} or --host."
    )


def address(host: str, listener: socket.socket) -> str:
    name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    return f"http://{name}:{listener.getsockname()[1]}"


def run(listener: socket.socket, processes: int = 1) -> None:
    """Serve until a signal, drain, and then raise that signal again."""
    _allow_many_connections()
    config = uvicorn.Config(
        "config.webserver:web_process",
        factory=True,
        workers=processes,
        interface="asgi3",
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.PROXIES,
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=_SECONDS_TO_DRAIN,
    )
    if processes > 1:
        Multiprocess(config, sockets=[listener]).run()
    else:
        uvicorn.Server(config).run([listener])


def web_process() -> Any:
    from config.asgi import application

    import_module(settings.ROOT_URLCONF)  # now, and not in the first request
    gc.freeze()  # what is loaded stays for good

    if parent := parent_process():

        def follow_parent() -> None:
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

        # An orphan would keep the port, with no jobs running behind it.
        Thread(target=follow_parent, daemon=True).start()
    return application


def _allow_many_connections() -> None:
    """Each open stream is a file, and the usual soft limit is 1,024 or less."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
