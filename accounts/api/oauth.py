"""The OAuth endpoints that an app calls by itself. Their errors are RFC 6749's, not problems."""

from collections.abc import Callable, Mapping

from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from accounts.api.route import place_of
from accounts.oauth import exchange
from accounts.oauth.server import fault
from accounts.tokens import SCOPES
from common.api import allowances
from common.refusals import Throttled
from common.site import site_url


@require_safe
def metadata(request: HttpRequest) -> JsonResponse:
    """RFC 8414."""
    site, ways = site_url(request), ["none", "client_secret_basic", "client_secret_post"]
    return JsonResponse(
        {
            "issuer": site,
            "authorization_endpoint": f"{site}/oauth/authorize",
            "token_endpoint": f"{site}/oauth/token",
            "revocation_endpoint": f"{site}/oauth/revoke",
            "scopes_supported": list(SCOPES),
            "response_types_supported": ["code"],
            "response_modes_supported": ["query"],
            "grant_types_supported": exchange.GRANT_TYPES,
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": ways,
            "revocation_endpoint_auth_methods_supported": ways,
            "authorization_response_iss_parameter_supported": True,
            "service_documentation": f"{site}/reference",
        }
    )


@csrf_exempt
@require_POST
def token(request: HttpRequest) -> JsonResponse:
    return _answer(request, exchange.give_tokens)


@csrf_exempt
@require_POST
def revoke(request: HttpRequest) -> JsonResponse:
    return _answer(request, exchange.revoke)


def _answer(
    request: HttpRequest, ask: Callable[[Mapping[str, str], str], exchange.Answer]
) -> JsonResponse:
    try:
        allowances.spend(allowances.COSTLY, place_of(request))
    except Throttled as wait:
        headers = {"Retry-After": str(wait.seconds)}
        return JsonResponse(fault("slow_down", wait.detail), status=429, headers=headers)
    form = {name: request.POST.get(name, "") for name in request.POST}
    answer = ask(form, request.headers.get("Authorization", ""))
    challenge = {"WWW-Authenticate": 'Basic realm="apps"'} if answer.status == 401 else {}
    return JsonResponse(answer.fields, status=answer.status, headers=challenge)
