"""A game's table and its replay. Their addresses may hold an invitation's code, or a link's."""

import re

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from common.languages import ENGLISH, accepted, known, translated
from games.models import Seat
from games.sharing import previews
from games.web.pages import show


@require_safe
@ensure_csrf_cookie
def game_page(request: HttpRequest, name: str, id: str) -> HttpResponse:
    me = request.user.pk if code_in(request, "watch") else None
    own_link = me and Seat.objects.filter(game=id, user=me).exists()
    response = show(request, name, preview=_preview(request, id), own_link=own_link)
    response["Referrer-Policy"] = "strict-origin"  # or each request would repeat the code
    return response


def _preview(request: HttpRequest, game_id: str) -> dict[str, str] | None:
    """A chat app may ask for no language. The sender's is then the best guess at the chat's."""
    found = previews.of(game_id, code_in(request, "code"), code_in(request, "watch"))
    if found is None:
        return None
    language = accepted(request) or (found.sender and known(found.sender.language)) or ENGLISH
    return translated({"title": found.title, "description": found.description}, language)


def code_in(request: HttpRequest, name: str) -> str:
    """A link that ends a sentence often takes the full stop along."""
    return re.split(r"\W", request.GET.get(name, ""))[0]
