"""A club's page. With the club's code in its address, it is the invitation."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from common.messages import isolated, say
from common.refusals import Refusal
from games.clubs import queries
from games.web.game_pages import code_in
from games.web.pages import show


@require_safe
@ensure_csrf_cookie
def club_page(request: HttpRequest, id: str) -> HttpResponse:
    response = show(request, "club", preview=_preview(id, code_in(request, "code")))
    response["Referrer-Policy"] = "strict-origin"  # or each request would repeat the code
    return response


def _preview(club_id: str, code: str) -> dict[str, str] | None:
    """Only a code that works gets a chat app told the club's name."""
    try:
        club = queries.find(club_id, None, code)
    except Refusal:
        return None
    title = say("You are invited to {club}", club=isolated(club.name))
    return {"title": title, "description": say("You need no account.")}
