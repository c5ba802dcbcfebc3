from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def front_door(handle: Handler) -> Handler:
    """Check the host, let API routes end in a slash, and keep hands of cards out of caches."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.rstrip("/") != "/healthz":  # probes come by any address
            request.get_host()
        request.path_info = request.path_info.rstrip("/") or "/"
        response = handle(request)
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware
