"""Pages that a link in a mail opens. They need no script and no sign-in."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from accounts import addresses, preferences
from accounts.errors import AccountError
from accounts.notices.kinds import EMAIL
from games.web.pages import show


@require_safe
def confirm(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return show(request, "confirmed", address=addresses.confirm(code).email)
    except AccountError as error:
        return show(request, "bad_link", 404, why=error.detail)


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, code: str) -> HttpResponse:
    """Only a POST acts (RFC 8058), since mail scanners open every link."""
    try:
        user = preferences.subscriber(code)
    except AccountError as error:
        return show(request, "bad_link", 404, why=error.detail)
    if request.method == "POST":
        preferences.update(user, {EMAIL: []})
    return show(request, "unsubscribe", done=request.method == "POST")
