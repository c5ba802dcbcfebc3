from tests.support.clients import ok, refused
from tests.support.clubs import found, remove
from tests.support.post import MINUTE


def challenge(host, other, club):
    game = host.create({"player_id": other.id}, club=club["id"])
    return ok(other.act(game, "join"))


def test_members_challenge_each_other_and_the_rest_watch_as_spectators(ann, bob, cy, gran):
    club = found(ann, gran, cy)
    game = challenge(ann, gran, club)
    watched = cy.look(game)
    assert (watched["you"], watched["legal_moves"], watched["club"]) == (None, [], club["id"])
    assert watched["view"] == ann.look(game, as_spectator=True)["view"] != ann.look(game)["view"]
    refused(cy.get(f"/games/{game['id']}/chat"), 403, "not_seated")
    refused(bob.get(f"/games/{game['id']}"), 404, "not_found")

    remove(ann, club, cy)
    refused(cy.get(f"/games/{game['id']}"), 404, "not_found")


def test_members_other_games_are_none_of_the_clubs_business(ann, bob, cy):
    club = found(ann, bob, cy)
    game = ann.start(bob)
    refused(cy.get(f"/games/{game['id']}"), 404, "not_found")
    assert ok(cy.get(f"/clubs/{club['id']}/games?status=active"))["results"] == []


def test_members_see_each_others_pages(ann, bob, cy):
    found(ann, bob)
    assert ok(ann.get(f"/players/{bob.id}"))["name"] == "bob"
    refused(cy.get(f"/players/{bob.id}"), 404, "not_found")


def test_a_clubs_game_has_only_members(ann, bob, cy):
    club = found(ann, bob)
    for host, other in ((ann, {"user": "cy"}), (cy, {"user": "ann"}), (ann, {"invite": "link"})):
        body = {"game": "spite_and_malice", "opponents": [other], "club": club["id"]}
        assert "between its members" in refused(host.post("/games", json=body), 422, "invalid")


def test_a_rematch_is_the_clubs_while_both_are_members(ann, bob):
    club = found(ann, bob)
    games = [ok(bob.act(challenge(ann, bob, club), "resign")) for _ in range(2)]
    assert ok(ann.act(games[0], "rematch"))["club"] == club["id"]
    remove(ann, club, bob)
    assert ok(ann.act(games[1], "rematch"))["club"] is None


def test_results_come_by_when_they_ended_and_count_who_has_beaten_whom(ann, bob, cy, frozen):
    club = found(ann, bob, cy)
    games = [challenge(ann, other, club) for other in (bob, bob, bob, cy, cy)]
    for game, loser in ((games[2], bob), (games[0], bob), (games[1], ann)):
        frozen.shift(MINUTE)
        ok(loser.act(game, "resign"))
    frozen.shift(MINUTE)
    for player in (ann, cy):
        ok(player.act(games[3], "draw"))

    first = ok(cy.get(f"/clubs/{club['id']}/games?limit=3"))
    listed = first["results"] + ok(cy.get(first["next"]))["results"]
    assert [each["id"] for each in listed] == [games[n]["id"] for n in (3, 1, 0, 2)]
    wins = ok(cy.get(f"/clubs/{club['id']}/head-to-head"))["results"]
    assert {tuple(each.values()) for each in wins} == {(ann.id, bob.id, 2), (bob.id, ann.id, 1)}
