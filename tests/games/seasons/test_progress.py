from collections import Counter

from tests.support.clients import ok, refused
from tests.support.clubs import act
from tests.support.post import DAY, MINUTE


def test_a_round_robin_and_its_final_go_from_one_button_to_a_champion(league, ann, bob, cy):
    season = league(ann, bob, cy, playoff=2)
    assert len(season.active()) == 3
    game = ann.look({"id": season.between(ann, bob)["current_game"]})
    assert (game["status"], game["season"], game["club"]) == (
        *("active", season.season["id"]),
        season.club["id"],
    )

    for winner, loser in ((ann, bob), (ann, cy), (bob, cy)):
        season.beat(winner, loser)
    (final,) = season.active()
    assert (final["stage"], season.sides(final)) == ("knockout", [ann, bob])
    assert season.look()["champion"] is None

    season.beat(bob, ann)
    ended = season.look()
    assert (ended["status"], ended["champion"]["name"]) == ("finished", "bob")
    assert season.table("place", "played", "wins", "losses", "points") == [
        ("ann", 1, 2, 2, 0, 4),
        ("bob", 2, 2, 1, 1, 2),
        ("cy", 3, 2, 0, 2, 0),
    ]
    listed = ok(cy.get(f"/clubs/{season.club['id']}/seasons"))["results"]
    assert [each["champion"]["player_id"] for each in listed] == [bob.id]


def test_a_slow_pair_holds_up_nobody_else_and_nobody_has_over_three_games(league, new_client):
    season = league(*(new_client().sign_up() for _ in range(6)))
    slow, most = season.active()[0], 0
    while others := [each for each in season.active() if each["id"] != slow["id"]]:
        going = Counter(player for each in season.active() for player in season.sides(each))
        most = max(most, *going.values())
        season.beat(*season.sides(others[0]))
    assert most == 3
    assert Counter(each["status"] for each in season.look()["pairings"]) == {
        "finished": 14,
        "active": 1,
    }


def test_a_season_can_give_each_player_one_game_at_a_time(league, ann, bob, cy, dee):
    assert len(league(ann, bob, cy, dee, games_at_once=1).active()) == 2


def test_a_knockout_gives_its_byes_in_the_first_round_and_places_by_round(league, new_client):
    players = [new_client().sign_up(name) for name in "abcde"]
    season = league(*players, format="knockout")
    byes = [p for p in season.look()["pairings"] if p["outcome"]]
    assert [(p["round"], p["outcome"]["reason"]) for p in byes] == [(1, "bye")] * 3
    assert len(season.active()) == 2  # the two with byes who meet do not wait for the first round

    assert season.play_out(*players)["champion"]["name"] == "a"
    assert [place for _, place in season.table("place")] == [1, 2, 3, 3, 5]
    assert sum(played for _, played in season.table("played")) == 8


def test_a_drawn_knockout_game_is_replayed_with_the_seats_changed(league, ann, bob):
    season = league(ann, bob, format="knockout")
    season.draw(ann, bob)
    games = season.between(ann, bob)["games"]
    assert {ann.look({"id": each})["you"] for each in games} == {0, 1}

    season.beat(bob, ann)
    assert season.between(ann, bob)["games"] == games
    assert season.look()["champion"]["name"] == "bob"


def test_ten_draws_in_a_knockout_are_settled_by_lot(league, ann, bob):
    season = league(ann, bob, format="knockout")
    for _ in range(10):
        season.draw(ann, bob)
    outcome = season.between(ann, bob)["outcome"]
    assert (outcome["reason"], outcome["winner"]["number"]) == ("lot", 1)
    assert season.look()["champion"] == outcome["winner"]


def test_a_pairing_can_be_a_match(league, ann, bob):
    season = league(ann, bob, until={"wins": 2})
    for winner, loser in ((ann, bob), (bob, ann)):
        season.beat(winner, loser)
    assert season.table("played") in ([("ann", 0), ("bob", 0)], [("bob", 0), ("ann", 0)])

    season.beat(bob, ann)
    pairing = season.between(ann, bob)
    assert dict(zip(season.sides(pairing), pairing["outcome"]["wins"], strict=True)) == {
        ann: 1,
        bob: 2,
    }
    assert {ann.look({"id": each})["season"] for each in pairing["games"]} == {season.season["id"]}
    assert (len(pairing["games"]), season.look()["champion"]["name"]) == (3, "bob")


def test_a_season_that_nobody_plays_ends_by_its_clock(league, ann, bob, cy, post):
    season = league(ann, bob, cy, playoff=2)
    for _ in range(2):
        post.wait(3 * DAY)
        post.wait(MINUTE)
    assert season.look()["champion"]


def test_its_games_cannot_be_paused(league, ann, bob):
    game = {"id": league(ann, bob).active()[0]["current_game"]}
    assert "no pauses" in refused(ann.act(game, "pause"), 409, "cannot_pause")


def test_players_who_block_each_other_play_their_whole_match_with_no_chat(league, ann, bob):
    ok(ann.post("/me/blocks", json={"user": "bob"}), 201)
    season = league(ann, bob, until={"wins": 2})
    season.beat(ann, bob)
    game = {"id": season.between(ann, bob)["current_game"]}
    for player in (ann, bob):
        refused(player.act(game, "chat", text="Hello"), 403, "blocked")
    season.beat(ann, bob)
    assert season.look()["champion"]["name"] == "ann"


def test_a_playoff_of_four_among_three_gives_the_leader_a_bye(league, ann, bob, cy):
    season = league(ann, bob, cy, playoff=4)
    ended = season.play_out(cy, ann, bob)
    bracket = [each for each in ended["pairings"] if each["stage"] == "knockout"]
    assert list(map(season.sides, bracket)) == [[cy, None], [ann, bob], [cy, ann]]
    refused(act(ann, ended, "withdraw"), 409, "season_over")
