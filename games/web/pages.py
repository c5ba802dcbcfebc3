from pathlib import Path

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils import translation
from django.utils.http import escape_leading_slashes
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import users
from accounts.models import User
from accounts.tokens import SCOPES
from common.languages import ENGLISH, accepted, known, translated
from common.messages import say
from common.site import site_url
from games.notices.models import own_channels

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_ON_THE_WAY_TO_CONSENT = ("sign_in", "sign_up", "reset", "reference")


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest, name: str, stranger: str = "", **path: str) -> HttpResponse:
    """Show a template, or the one named `stranger` to someone who is not signed in."""
    return show(request, name, stranger=stranger)


@require_safe
@ensure_csrf_cookie
def developers(request: HttpRequest) -> HttpResponse:
    return show(request, "developers", stranger="sign_in", scopes=SCOPES)


def show(
    request: HttpRequest, name: str, status: int = 200, stranger: str = "", **context: object
) -> HttpResponse:
    user = auth.get_user(request)
    me = user if isinstance(user, User) else None
    if me and request.method != "HEAD":
        request.session.modified = True  # each visit makes the session last anew
    context |= {
        "me": me,
        "my_name": me and me.shown_name,
        "my_channels": me and own_channels(me),
        "sends_mail": bool(settings.EMAIL_HOST),
        "prints_mail": settings.PRINTS_MAIL and not settings.EMAIL_HOST,
        "closed": settings.SIGN_UP != "open",
    }
    response = _drawn(request, me, f"{name if me else stranger or name}.html", context, status)
    return in_popup(response) if name in _ON_THE_WAY_TO_CONSENT else response


def _drawn(
    request: HttpRequest, me: User | None, template: str, context: dict[str, object], status: int
) -> HttpResponse:
    if me and request.method != "HEAD":
        users.note_language(me, _browsers_language(request))
    language = _language(request, me)
    context = translated(context, language) | {
        "language": language,
        "languages": settings.LANGUAGES,
        "site": site_url(request),
    }
    with translation.override(language, deactivate=True):
        response = render(request, template, context, status=status)
    response["Content-Language"], response["Vary"] = language, "Accept-Language"
    return response


def _language(request: HttpRequest, me: User | None) -> str:
    """Her own choice of language comes first, then this browser's menu, then its settings."""
    return (me and known(me.language)) or _browsers_language(request) or ENGLISH


def _browsers_language(request: HttpRequest) -> str | None:
    by_menu = known(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, ""))
    return by_menu or accepted(request)


def in_popup(response: HttpResponse) -> HttpResponse:
    """An app may open OAuth in a popup, which any page with an opener policy would cut off."""
    response["Cross-Origin-Opener-Policy"] = "unsafe-none"
    return response


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in, in any tab, changes the token that a page's form was given."""
    again = escape_leading_slashes(request.get_full_path())
    return in_popup(show(request, "stale_form", 403, again=again))


def not_found(request: HttpRequest) -> HttpResponse:
    return _drawn(request, None, "not_found.html", {}, 404)


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """A subscription to push belongs to this address, so it cannot change as static ones do."""
    script = Path(settings.STATIC_ROOT, "service-worker.js").read_bytes()
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    user = auth.get_user(request)
    language = _language(request, user if isinstance(user, User) else None)
    icons = [
        {"src": static(f"icons/{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    app = {
        "id": "/",
        "name": "Cardpost",
        "description": translated(say("Card games by turns, over days."), language),
        "lang": language,
        "start_url": "/",
        "display": "standalone",
        "background_color": "#0f4436",
        "theme_color": "#08231c",
        "icons": icons,
    }
    headers = {"Content-Language": language, "Vary": "Accept-Language"}
    return JsonResponse(app, content_type="application/manifest+json", headers=headers)
