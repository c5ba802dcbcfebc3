import pytest

from accounts.models import RETIRED, User
from games.members import closing
from games.seasons import advancing
from games.seasons.models import MOST_PLAYERS
from tests.support.clients import ok, refused
from tests.support.clubs import act, join, remove


def admit(season, player):
    ok(join(player, season.club))
    player.id = ok(player.get("/me"))["id"]
    season.players[player.id] = player


def test_before_the_start_one_can_enter_withdraw_and_enter_again(league, ann, bob, cy):
    season = league(ann, bob, cy, start=False)
    for player, action in ((ann, "withdraw"), (bob, "withdraw"), (ann, "join"), (ann, "join")):
        ok(act(player, season.season, action))
    assert season.table() == [("ann",), ("cy",)]
    refused(act(ann, season.season, "join", player_id=bob.id), 403, "not_organiser")
    refused(season.act("withdraw"), 409, "not_entered")
    assert len(ok(season.act("start"))["standings"]) == 2


@pytest.mark.parametrize("until", [None, pytest.param({"wins": 2}, marks=pytest.mark.long)])
@pytest.mark.parametrize("how", ["withdraws", "is removed", "deletes", "is retired"])
def test_whoever_goes_keeps_her_results_and_forfeits_the_rest(
    league, ann, bob, cy, dee, how, until
):
    season = league(ann, bob, cy, dee, games_at_once=1, until=until)
    (first,) = (each for each in season.active() if ann in season.sides(each))
    (beaten,) = set(season.sides(first)) - {ann}
    while (pairing := season.between(ann, beaten))["status"] == "active":
        season.beat(ann, beaten)
    (others,) = season.active()
    while season.between(*season.sides(others))["status"] == "active":
        season.beat(*season.sides(others))
    (running,) = (each for each in season.active() if ann in season.sides(each))

    if how == "withdraws":
        ok(act(ann, season.season, "withdraw"))
    elif how == "is removed":
        assert remove(season.organiser, season.club, ann).is_success
    elif how == "deletes":
        assert ann.delete("/me").is_success
    else:
        closing.close(User.objects.named("ann"), RETIRED)
        advancing.advance(season.season["id"])

    now = season.look()
    (row,) = (each for each in now["standings"] if each["withdrawn"])
    assert (row["name"], row["wins"], row["losses"]) == (
        *("Former player" if how == "deletes" else "ann",),
        *(1, 2),
    )
    reasons = {each["id"]: each["outcome"]["reason"] for each in now["pairings"] if each["outcome"]}
    assert (reasons[pairing["id"]], reasons[running["id"]]) == ("played", "forfeit")
    forfeits = [p["outcome"] for p in now["pairings"] if reasons.get(p["id"]) == "forfeit"]
    assert [each["game_points"] for each in forfeits] == [[0, 0], [0, 0]]
    ruled = [(each["kind"], each["by"]) for each in now["rulings"]]
    assert ruled == [("withdrawal", "olga")] * (how == "is removed")
    assert bob.look({"id": running["current_game"]})["status"] == "finished"
    assert season.play_out(bob, cy, dee)["champion"]


def test_a_leader_who_has_withdrawn_is_not_champion(league, ann, bob, cy):
    season = league(ann, bob, cy)
    for loser in (bob, cy):
        season.beat(ann, loser)
    ruled = ok(season.act("withdraw", player_id=ann.id))["rulings"]
    assert [(r["kind"], r["by"], r["player"]["name"]) for r in ruled] == [
        ("withdrawal", "olga", "ann")
    ]
    assert "cannot come back" in refused(season.act("join", player_id=ann.id), 409, "season_begun")
    season.beat(cy, bob)
    assert (season.table()[0], season.look()["champion"]["name"]) == (("ann",), "cy")


def test_an_organiser_enters_a_latecomer_who_then_meets_everyone(league, ann, bob, cy, dee):
    season = league(ann, bob, cy)
    season.beat(ann, bob)
    admit(season, dee)
    assert "An organiser can" in refused(act(dee, season.season, "join"), 409, "season_begun")
    ruled = ok(season.act("join", player_id=dee.id))["rulings"]
    assert [(each["kind"], each["player"]["name"]) for each in ruled] == [("entry", "dee")]
    assert season.play_out(dee, ann, bob, cy)["champion"]["name"] == "dee"
    assert season.table("played") == [("dee", 3), ("ann", 3), ("bob", 3), ("cy", 3)]


def test_a_knockout_takes_no_latecomer(league, ann, bob, cy):
    season = league(ann, bob, format="knockout")
    admit(season, cy)
    refused(season.act("join", player_id=cy.id), 409, "season_begun")


def test_a_season_has_room_for_only_so_many(league, ann, bob, cy, monkeypatch):
    monkeypatch.setitem(MOST_PLAYERS, "round_robin", 2)
    season = league(ann, bob, start=False)
    admit(season, cy)
    refused(act(cy, season.season, "join"), 409, "season_full")
    ok(act(bob, season.season, "withdraw"))
    ok(act(cy, season.season, "join"))


@pytest.mark.parametrize("both_entered", [False, True])
def test_a_merged_guests_place_goes_on_or_is_forfeited(league, ann, bob, gran, both_entered):
    season = league(gran, bob, *[ann] * both_entered)
    ok(ann.post("/me/merge", json={"return_code": gran.me["return_url"].partition("#")[2]}))
    season.players[ok(ann.get("/me"))["id"]] = ann
    assert len(season.active()) == 1
    assert season.play_out(ann, bob)["champion"]["name"] == "ann"
