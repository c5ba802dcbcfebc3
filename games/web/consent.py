"""The page on which a player lets an app act for her. Only a browser's session can say yes."""

from urllib.parse import urlencode, urlsplit

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods
from oauthlib.common import add_params_to_uri

from accounts.models import User
from accounts.oauth import consent
from accounts.oauth.registry import LOOPBACK
from accounts.tokens import SCOPES
from common.refusals import Refusal
from common.site import site_url
from games.web.pages import POLICY, in_popup, show


@require_http_methods(["GET", "HEAD", "POST"])
def authorize(request: HttpRequest) -> HttpResponse:
    return in_popup(_authorize(request))  # its redirects too


def _authorize(request: HttpRequest) -> HttpResponse:
    try:
        asking = consent.read({name: request.GET.get(name, "") for name in request.GET})
    except Refusal as error:
        return show(request, "bad_app", 400, why=error.detail)
    user, onward = auth.get_user(request), urlencode({"next": request.get_full_path()})
    if not isinstance(user, User):
        # Before any way back is taken, or anyone's app could make this site a redirector.
        return HttpResponse(status=302, headers={"Location": f"/sign-in?{onward}"})
    if request.method == "POST" or asking.fault:
        agreed = "allow" in request.POST and not (asking.fault or user.is_guest)
        back = asking.allowed_by(user) if agreed else asking.refused()
        location = add_params_to_uri(back, [("iss", site_url(request))])  # RFC 9207
        return HttpResponse(status=303, headers={"Location": location})
    back_to = urlsplit(asking.redirect_uri)
    on_the_web = back_to.scheme == "https" and back_to.hostname not in LOOPBACK
    response = show(
        request,
        "consent",
        app=asking.app,
        scopes=[SCOPES[scope] for scope in asking.scopes],
        host=back_to.hostname if on_the_web else None,
        onward=onward,
    )
    # Browsers hold a form's redirects to `form-action` too, and this one's leads to the app.
    response["Content-Security-Policy"] = POLICY.replace("form-action 'self'; ", "")
    return response
