from contextlib import contextmanager
from threading import Thread


@contextmanager
def serving(server):
    """Run a socket server on a thread, and close it afterwards."""
    with server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
