from django.urls import include, path

from games.api import health, problems

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("healthz", health.healthz),
]

handler400 = problems.bad_request
handler404 = problems.not_found
handler500 = problems.server_error
