"""A route to a service on loopback, which can go silent or lead somewhere else."""

import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.support.serving import serving


class Relay(ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 128

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.port = self.server_address[1]
        self.target = target  # the port to which new connections lead
        self.route = object()  # a connection works while the route that it was made on lasts

    def go_silent(self):
        """No connection is closed or reset. Each just hears nothing more, for good."""
        self.route = None

    def come_back(self):
        self.route = object()


class _Handler(BaseRequestHandler):
    def handle(self):
        self.route = self.server.route
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as far:
            for each in (far, self.request):
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            Thread(target=self._pass_on, args=(far, self.request), daemon=True).start()
            self._pass_on(self.request, far)
            far.shutdown(socket.SHUT_RDWR)

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self._works():
                    sink.sendall(data)
        with suppress(OSError):
            if self._works():
                sink.shutdown(socket.SHUT_RDWR)

    def _works(self):
        return self.route and self.route is self.server.route


def running_relay(target):
    return serving(Relay(target))
