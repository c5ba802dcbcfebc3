"""The API's reference: Swagger UI, from this site's own files."""

from importlib.metadata import version
from importlib.resources import files

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.web.pages import POLICY, in_popup, show

_PACKAGE = "drf_spectacular_sidecar"
_FILES = {
    "swagger-ui-bundle.js": "text/javascript",
    "swagger-ui.css": "text/css",
    "oauth2-redirect.js": "text/javascript",
}
_VIEWER = f"/reference/{version(_PACKAGE)}"


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest) -> HttpResponse:
    response = show(request, "reference", viewer=_VIEWER)
    response["Content-Security-Policy"] = POLICY.replace("img-src 'self'", "img-src 'self' data:")
    return response


@require_safe
def oauth_return(request: HttpRequest) -> HttpResponse:
    """The popup of "Authorize" ends here, and hands its code to the page that opened it."""
    return in_popup(show(request, "reference_return", viewer=_VIEWER))


@require_safe
def viewer_file(request: HttpRequest, version: str, name: str) -> HttpResponse:
    """The version is in the address only so that browsers can keep the file for good."""
    if name not in _FILES:
        raise Http404
    content = (files(_PACKAGE) / "static" / _PACKAGE / "swagger-ui-dist" / name).read_bytes()
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return HttpResponse(content, f"{_FILES[name]}; charset=utf-8", headers=headers)
