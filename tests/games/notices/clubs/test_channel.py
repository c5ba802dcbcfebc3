"""Setting a club's channel, and what ends it."""

import pytest

from accounts import credentials
from accounts.models import BANNED, User
from games.members import closing, merging
from games.notices.chat_apps import linking
from games.notices.models import ChatChannel
from games.upkeep import revocations
from tests.support.chat_apps import BOT, REVOKED, SECRET
from tests.support.clients import ok, refused
from tests.support.clubs import League, appoint, found, remove


@pytest.fixture
def club(olga, ann):
    club = found(olga, ann)
    ok(appoint(olga, club, ann))
    return club


def path(club):
    return f"/clubs/{club['id']}/channel"


def shown(organiser, club):
    return ok(organiser.get(path(club)))["channel"]


def test_any_organiser_sees_tests_and_removes_it(set_channel, heard, club, olga, ann):
    set_channel(olga, club, "slack")
    set_channel(olga, club)
    channel = shown(ann, club)
    assert (channel["kind"], channel["set_by"], channel["language"]) == ("discord", "olga", "en")
    assert SECRET not in str(channel)
    assert ann.post(f"{path(club)}/test").status_code == 202
    (test,) = heard()
    assert "The results of The Tuesday Club come here." in test
    assert ann.delete(path(club)).status_code == 204
    assert shown(olga, club) is None
    refused(ann.post(f"{path(club)}/test"), 404, "not_found")


def test_a_private_address_and_an_unknown_language_are_refused(club, olga):
    private = {"kind": "ntfy", "url": "https://127.0.0.1/topic"}
    assert "not a public" in refused(olga.put(path(club), json=private), 422, "invalid")
    klingon = {"kind": "ntfy", "url": "https://ntfy.example/topic", "language": "tlh"}
    assert olga.put(path(club), json=klingon).json()["errors"][0]["field"] == "language"


def test_it_is_none_of_her_own_channels(set_channel, heard, apps, post, club, olga):
    post.reach(olga)
    channel = set_channel(olga, club)
    olga.post("/me/notices/test")
    assert heard() == []
    assert ok(olga.get("/me/channels"))["results"] == []
    refused(olga.delete(f"/me/channels/{channel['id']}"), 404, "not_found")
    apps.add(olga, "discord")  # at the same address
    assert shown(olga, club)["id"] == channel["id"]


@pytest.mark.long
def test_one_that_refuses_is_off_until_a_test_arrives(set_channel, heard, apps, olga, ann, bob, cy):
    league = League(olga, [ann, bob, cy])
    set_channel(olga, league.club)
    apps.next_answers["discord"].append(REVOKED["discord"])
    league.beat(ann, bob)
    assert heard() == []
    channel = shown(olga, league.club)
    assert (channel["status"], channel["error"]) == ("off", "Discord answered 404.")
    olga.post(f"{path(league.club)}/test")
    assert (len(heard()), shown(olga, league.club)["status"]) == (1, "on")


@pytest.mark.long
def test_a_telegram_group_is_linked_beside_her_own_chat(set_channel, heard, apps, link, club, olga):
    link(olga, "telegram")
    start, code = set_channel(olga, club, "telegram")["link"].split("=")
    assert start == f"https://t.me/{BOT}?startgroup"
    apps.write(f"/start@{BOT} {code}")
    assert linking.take_turn()
    linking.listen()
    assert "The Tuesday Club" in heard()[0]
    assert ok(olga.get("/me/channels"))["results"][0]["status"] == "on"


ENDINGS = {
    "she leaves": lambda olga, ann, club: remove(olga, club, olga),
    "she is made a member": lambda olga, ann, club: appoint(ann, club, olga, False),
    "she is deleted": lambda olga, *_: olga.delete("/me"),
    "she is banned": lambda *_: closing.close(User.objects.named("olga"), BANNED),
    "she is locked out": lambda *_: credentials.lock_out(User.objects.named("olga"), None),
}


@pytest.mark.long
@pytest.mark.parametrize("ending", ENDINGS)
def test_it_ends_with_whoever_set_it_and_the_organisers_hear(
    ending, set_channel, post, club, olga, ann
):
    post.reach(ann)
    set_channel(olga, club)
    ENDINGS[ending](olga, ann, club)
    assert shown(ann, club) is None
    assert post.after() == [("ann", "The channel of The Tuesday Club has ended")]


@pytest.mark.long
def test_a_merge_keeps_it_and_its_waiting_news(set_channel, heard, olga, ann, bob, cy):
    league = League(olga, [ann, bob])
    set_channel(olga, league.club)
    league.beat(ann, bob)
    merging.merge(User.objects.named("olga"), User.objects.named("cy"))
    assert shown(cy, league.club)["set_by"] == "cy"
    assert "ann beat bob." in heard()[0]


@pytest.mark.long
def test_one_that_was_removed_stays_so_after_a_restore(set_channel, club, olga):
    other = found(olga)
    for each in (club, other):
        set_channel(olga, each)
    backup = ChatChannel.objects.get(club_id=club["id"])
    olga.delete(path(club))
    present = revocations.read()
    backup.save(force_insert=True)
    revocations.apply(present)
    assert (shown(olga, club), shown(olga, other)["status"]) == (None, "on")
