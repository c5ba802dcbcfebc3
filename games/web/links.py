"""Pages that a link in a mail opens. They need no script and no sign-in.

Only a POST acts, since mail scanners open every link. The code in the path stands for a CSRF token.
"""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts import addresses
from common.refusals import Refusal
from games.notices import preferences
from games.notices.kinds import EMAIL
from games.web.pages import show


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def confirm(request: HttpRequest, code: str) -> HttpResponse:
    try:
        user = addresses.confirm(code) if request.method == "POST" else addresses.owner_of(code)
    except Refusal as error:
        return show(request, "bad_link", 404, why=error.detail)
    return show(request, "confirm", address=user.email, done=user.email_confirmed)


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, code: str) -> HttpResponse:
    """A mail app's own button posts here too (RFC 8058)."""
    try:
        user = preferences.subscriber(code)
    except Refusal as error:
        return show(request, "bad_link", 404, why=error.detail)
    if request.method == "POST":
        preferences.update(user, {EMAIL: []})
    return show(request, "unsubscribe", done=request.method == "POST")
