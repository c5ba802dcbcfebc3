import pytest

from accounts.models import BANNED, User
from games.clubs import membership
from games.clubs.models import Club
from games.members import closing
from tests.support.clients import ok, refused
from tests.support.clubs import appoint, found, join, remove


def look(reader, club, **query):
    return reader.get(f"/clubs/{club['id']}", params=query)


def organisers(reader, club):
    return [each["name"] for each in ok(look(reader, club))["members"] if each["organiser"]]


def test_a_guest_joins_by_the_link_and_to_others_there_is_no_such_club(ann, bob, gran, nobody):
    club = found(ann, name="  Tuesday   Club ")
    assert club["invite_url"] == f"http://testserver/clubs/{club['id']}?code={club['invite_code']}"
    shown = ok(look(nobody, club, code=club["invite_code"]))
    assert (shown["name"], shown["member_count"], shown["members"]) == ("Tuesday Club", 1, [])
    assert (shown["role"], shown["invite_code"]) == (None, None)

    for _ in range(2):
        joined = ok(join(gran, club))
    assert [(each["name"], each["guest"]) for each in joined["members"]] == [
        ("ann", False),
        ("Gran Jo", True),
    ]
    assert (joined["role"], joined["invite_url"]) == ("member", None)
    listed = ok(gran.get("/clubs"))["results"]
    assert [(each["name"], each["member_count"]) for each in listed] == [("Tuesday Club", 2)]
    refused(look(bob, club), 404, "not_found")
    refused(join(bob, club | {"invite_code": "wröng"}), 404, "not_found")


def test_a_clubs_link_lets_many_into_a_closed_site_until_it_is_replaced(
    ann, new_client, settings, monkeypatch
):
    settings.SIGN_UP = "invited"
    monkeypatch.setattr("games.members.admission.MOST_MEMBERS", 2)

    def knock(club):
        (client := new_client()).load_page()
        return client.post("/guests", json={"name": "Jo", "invitation": club["invite_code"]})

    club = found(ann)
    assert [knock(club).status_code for _ in range(3)] == [201, 201, 403]
    newer, newest = (ok(ann.post(f"/clubs/{club['id']}/link")) for _ in range(2))
    refused(knock(newer), 403, "invitation_needed")
    ok(knock(newest), 201)


def test_someone_who_was_removed_gets_in_again_only_by_a_new_link(ann, bob):
    club = found(ann, bob)
    assert remove(ann, club, bob).status_code == 204
    refused(look(bob, club), 404, "not_found")
    refused(join(bob, club), 403, "removed_from_club")
    for path in (f"/clubs/{club['id']}", f"/clubs/{club['id']}/seasons"):
        refused(bob.get(f"{path}?code={club['invite_code']}"), 403, "removed_from_club")

    renewed = ok(ann.post(f"/clubs/{club['id']}/link"))
    assert "replaced" in refused(join(bob, club), 404, "not_found")
    ok(join(bob, renewed))


def test_someone_who_left_can_come_back_and_cannot_remove_others(ann, bob, cy):
    club = found(ann, bob, cy)
    refused(remove(bob, club, cy), 403, "not_organiser")
    assert remove(bob, club, bob).status_code == 204
    refused(remove(ann, club, bob), 422, "unknown_user")
    ok(join(bob, club))


def test_the_last_organiser_has_to_hand_the_club_on(ann, bob):
    club = found(ann, bob)
    refused(remove(ann, club, ann), 409, "last_organiser")
    refused(appoint(ann, club, ann, False), 409, "last_organiser")
    ok(appoint(ann, club, bob))
    assert ok(appoint(ann, club, ann, False))["invite_code"] is None
    assert ok(bob.patch(f"/clubs/{club['id']}", json={"name": "Bob's"}))["name"] == "Bob's"
    assert organisers(ann, club) == ["bob"]


@pytest.mark.parametrize("how", ["deleted", "banned"])
def test_if_the_last_organiser_goes_the_longest_standing_member_takes_over(ann, bob, cy, how):
    club = found(ann, cy, bob)
    if how == "deleted":
        assert any("Clubs" in line for line in ok(ann.get("/me/deletion"))["consequences"])
        assert ann.delete("/me").is_success
    else:
        closing.close(User.objects.named("ann"), BANNED)
    assert organisers(bob, club) == ["cy"]
    link_is_new = ok(look(cy, club))["invite_code"] != club["invite_code"]
    assert link_is_new == (how == "banned")


def test_a_club_ends_with_its_last_member(ann, bob):
    club, kept = found(ann), found(bob)
    assert remove(ann, club, ann).status_code == 204
    refused(join(bob, club), 404, "not_found")
    membership.prune()
    assert [each.pk for each in Club.objects.all()] == [kept["id"]]


def test_a_merge_brings_clubs_their_organising_and_removals_along(ann, bob, gran):
    shared, hers, thrown_out = found(gran, ann), found(gran), found(bob, gran)
    remove(bob, thrown_out, gran)
    ok(ann.post("/me/merge", json={"return_code": gran.me["return_url"].partition("#")[2]}))
    for club in (shared, hers):
        assert (organisers(ann, club), ok(look(ann, club))["member_count"]) == (["ann"], 1)
    refused(join(ann, thrown_out), 403, "removed_from_club")


def test_clubs_and_their_members_are_limited(ann, bob, cy, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    monkeypatch.setattr(membership, "MOST_CLUBS", 1)
    club = found(ann, bob)
    refused(join(cy, club), 409, "club_full")
    refused(join(bob, found(cy)), 409, "too_many_clubs")
    refused(bob.post("/clubs", json={"name": "More"}), 409, "too_many_clubs")


@pytest.mark.parametrize("name", ["", " ", "x" * 33, "a\u202eb", 7])
def test_a_bad_name_is_refused(ann, name):
    assert ann.post("/clubs", json={"name": name}).json()["errors"][0]["field"] == "name"
