from io import BytesIO

import pytest
from django.core.management import call_command

from accounts.models import User
from games.history.files import Reader
from tests.support.clients import ok, refused
from tests.support.staff import ask, do, id_of
from tests.support.tables import SEED


@pytest.fixture
def older(new_client):
    return new_client().open_session("/guests", name="Granny")


def code(guest):
    return guest.me["return_url"].partition("#")[2]


def merge(me, guest):
    return me.post("/me/merge", json={"return_code": code(guest)})


def sit(host, guest, **terms):
    game = host.create({"invite": "anyone"}, **terms)
    return ok(guest.act(game, "join"))


def export(player, game):
    return player.get(f"/games/{game['id']}/export").content


def test_games_and_chat_come_along_and_old_and_new_exports_verify(gran, older, ann):
    running, over = sit(gran, ann, seed=SEED), sit(ann, gran)
    ok(gran.act(over, "chat", text="Well played"))
    ok(ann.act(over, "resign"))
    before = export(ann, over)
    assert ok(merge(older, gran))["name"] == "Granny"
    assert ok(older.move(running, "discard 8c s1"))["seats"][0]["name"] == "Granny"
    assert ok(older.get("/me/statistics"))["regular"]["total"]["won"] == 1
    old, new = (next(iter(Reader(BytesIO(each)))) for each in (before, export(ann, over)))
    assert (old.log, old.export["chat"]) == (new.log, new.export["chat"])
    assert new.export["game"]["seats"][1]["name"] == "Granny"


def test_the_guests_link_and_session_end_and_never_open_the_account(gran, ann, nobody):
    ok(merge(ann, gran))
    refused(gran.get("/me"), 401, "not_authenticated")
    nobody.load_page()
    response = nobody.post("/session", json={"return_code": code(gran)})
    assert "Sign in as ann" in refused(response, 403, "account_closed")
    refused(merge(ann, gran), 403, "account_closed")


def test_only_another_guests_own_link_will_do(gran, ann):
    refused(ann.post("/me/merge", json={"return_code": code(gran)[:-1]}), 422, "bad_link")
    assert "your own" in refused(merge(gran, gran), 422, "invalid")


def test_a_game_between_the_two_is_called_off_and_keeps_both_names_and_chat(gran, older):
    game = sit(older, gran)
    ok(gran.act(game, "chat", text="Is that me?"))
    ok(merge(older, gran))
    (checked,) = Reader(BytesIO(export(older, game)))
    assert checked.export["game"]["result"] == {"winners": [], "reason": "retired"}
    assert [seat["name"] for seat in checked.export["game"]["seats"]] == ["Granny", "Gran Jo"]
    assert checked.export["chat"][0]["seat"] == 1
    older.delete("/me")
    assert not User.objects.exists()


def test_a_block_is_not_shaken_off(gran, ann, bob):
    ok(ann.post("/me/blocks", json={"game": sit(ann, gran)["id"], "seat": 1}), 201)
    ok(merge(bob, gran))
    refused(bob.act(ann.create({"invite": "anyone"}), "join"), 403, "blocked")


def test_imports_come_along_once(gran, ann, bob):
    files = []
    for _ in range(2):
        ok(bob.act(game := bob.create(game="spider"), "resign"))
        files.append(export(bob, game))
        ok(gran.post("/imports", content=files[-1]), 201)
    ok(ann.post("/imports", content=files[0]), 201)
    ok(merge(ann, gran))
    assert len(ok(ann.get("/games"))["results"]) == 2
    assert [ann.post("/imports", content=file).status_code for file in files] == [200, 200]


def test_a_vacation_of_the_kept_player_covers_the_games_that_come(gran, ann, bob):
    game = sit(gran, bob)
    until = ok(ann.post("/me/vacation", json={"days": 3}))["until"]
    ok(merge(ann, gran))
    assert bob.look(game)["seats"][0]["away_until"] == until


@pytest.mark.parametrize(
    ("who", "address"), [("herself", "gran@example.org"), ("a narrow token", None), ("staff", None)]
)
def test_an_address_comes_along_only_if_she_could_have_set_it(
    who, address, gran, ann, staff, post, nobody
):
    gran.name = "gran"
    post.reach(gran)
    if who == "staff":
        do(staff, "merge", gran, ann, kept=id_of(ann))
    else:
        ok(merge(ann if who == "herself" else nobody.sign_in("ann", scopes=["account"]), gran))
    assert ok(ann.get("/me"))["mail_to"] == address
    assert User.objects.get(pk=gran.me["id"]).merged_into.name == "ann"


def test_staff_choose_which_of_two_to_keep_and_are_never_the_one_that_goes(gran, older, ann, staff):
    game = sit(ann, gran)
    assert "has played ann" in ask(staff, "merge", gran, older)
    assert "Select just two" in do(staff, "merge", gran, older, ann, kept=id_of(ann))
    assert "Yes, merge" in do(staff, "merge", gran, staff, kept=id_of(gran))
    assert "have moved to Granny" in do(staff, "merge", gran, older, kept=id_of(older))
    assert older.look(game)["you"] == 1
    with pytest.raises(Exception, match="No guest"):
        call_command("guest_link", "Gran Jo")


def test_each_kind_of_row_that_names_a_user_has_been_thought_of():
    """A new one has to be moved in merging.py, or be listed here as staying behind."""
    moved = {"Block", "Change", "Device", "Game", "Message", "Notice", "Seat", "User", "Admission"}
    moved |= {"Member", "Removal", "Entrant", "Ruling"}
    moved |= {"ChatChannel", "SavedRules", "Rating"}
    moved |= {"Try"}
    ended = {"AccessToken", "Grant", "RefreshToken", "Token", "Vacation", "Feed", "Webhook"}
    left = {"Application", "DeviceGrant", "IDToken", "Invitation", "KeyedRequest", "LogEntry"}
    keys = (each for each in User._meta.get_fields(include_hidden=True) if each.auto_created)
    assert {each.related_model.__name__ for each in keys} == moved | ended | left
