import httpx
import pytest
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.validation import validate_schema
from jsonschema import Draft202012Validator, ValidationError

from tests.support.clients import ok
from tests.support.contract import check_response


def test_the_openapi_document_is_valid_and_made_without_warnings(nobody):
    validate_schema(ok(nobody.get("/openapi.json")))
    assert not GENERATOR_STATS


@pytest.mark.parametrize("change", [{"seq": "1"}, {"surprise": 1}, {"seats": [{"seat": 0}]}])
def test_a_response_outside_the_document_would_fail_the_suite(game, ann, change):
    request = ann.build_request("GET", f"/games/{game['id']}")
    with pytest.raises(ValidationError):
        check_response(httpx.Response(200, json=game | change, request=request))


def test_the_catalog_has_a_schema_that_a_games_options_fit(game, nobody):
    entry = ok(nobody.get("/catalog/"))["results"][0]
    assert (entry["game"], entry["seats"]) == ("spite_and_malice", {"min": 2, "max": 4})
    Draft202012Validator.check_schema(entry["options"])
    Draft202012Validator(entry["options"]).validate(game["options"])
