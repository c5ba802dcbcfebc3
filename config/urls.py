from importlib import import_module

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import include, path, register_converter
from django.urls.converters import StringConverter
from django.views.generic import RedirectView

from accounts.api import oauth
from common.api import problems
from games.archive.api.files import signing_key
from games.site import health
from games.web import admin, pages


class Id(StringConverter):
    regex = "[0-9a-z]{16}"


register_converter(Id, "id")

_api = [
    route
    for package in (*settings.FEATURES, "accounts.api")
    for route in import_module(f"{package}.urls").urlpatterns
]
urlpatterns = [
    path("api/v1/", include(_api)),
    path(".well-known/cardpost.json", signing_key),
    path(".well-known/oauth-authorization-server", oauth.metadata),
    path("oauth/token", oauth.token),
    path("oauth/revoke", oauth.revoke),
    path("healthz", health.healthz),
    path("readyz", health.readyz),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/", admin.site.urls),
    path("", include("games.web.urls")),
]


def handler404(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problems.not_found() if request.path.startswith("/api") else pages.not_found(request)


handler400 = problems.bad_request
handler500 = problems.server_error
