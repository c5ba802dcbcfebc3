"""`cardpost`, able to reach only the loopback ports in FENCE_PORTS. Any other try is printed."""

import os
import sys

from config.cli import main

PORTS = {int(port) for port in os.environ["FENCE_PORTS"].split()}


def fence(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        host, port = (arguments[1] if event == "socket.connect" else arguments)[:2]
        if host not in ("127.0.0.1", "::1", "localhost") or port not in PORTS:
            print(f"Fenced off: {host} {port}", flush=True)
            raise PermissionError


sys.addaudithook(fence)
main()
