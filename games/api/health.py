from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, JsonResponse

from games.api.problems import problem
from games.models import Game


def healthz(request: HttpRequest) -> JsonResponse:
    try:
        Game.objects.exists()
    except (DatabaseError, InterfaceError):
        return problem("unavailable", "The database is unavailable.")
    return JsonResponse({"status": "ok"})
