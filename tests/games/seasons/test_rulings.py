from tests.support.clients import ok, refused
from tests.support.clubs import act, remove
from tests.support.post import DAY


def test_an_award_is_seen_by_every_member_and_changes_no_log(league, ann, bob, cy):
    season = league(ann, bob, cy)
    pairing = season.between(ann, bob)
    game = {"id": pairing["current_game"]}
    log = ann.events(game)
    for _ in range(2):
        ok(season.rule(pairing, "award", winner=bob.id))

    seen = ok(cy.get(f"/seasons/{season.season['id']}"))
    assert [(r["kind"], r["by"], r["pairing"], r["player"]["name"]) for r in seen["rulings"]] == [
        ("award", "olga", pairing["id"], "bob")
    ]
    assert ann.events(game) == log
    assert (ann.look(game)["season"], cy.look(game)["club"]) == (None, season.club["id"])
    ok(bob.act(game, "resign"))
    pairing = season.between(ann, bob)
    assert (pairing["outcome"]["reason"], pairing["set_aside"]) == ("awarded", [game["id"]])
    assert season.table("points")[0] == ("bob", 2)


def test_a_round_robins_pairing_can_be_awarded_as_a_draw_but_not_to_a_third(league, ann, bob, cy):
    season = league(ann, bob, cy)
    pairing = season.between(ann, bob)
    refused(season.rule(pairing, "award", winner=cy.id), 422, "invalid")
    ok(season.rule(pairing, "award", winner=None))
    assert dict(season.table("draws")) == {"ann": 1, "bob": 1, "cy": 0}


def test_a_replay_takes_a_result_out_of_the_table_and_deals_again(league, ann, bob, cy):
    season = league(ann, bob, cy, until={"wins": 1})
    season.beat(ann, bob)
    ok(season.rule(season.between(ann, bob), "replay"))
    assert {played for _, played in season.table("played")} == {0}
    season.beat(bob, ann)
    pairing = season.between(ann, bob)
    assert (pairing["set_aside"], sum(pairing["outcome"]["wins"])) == (pairing["games"][:1], 1)
    assert season.table("wins")[0] == ("bob", 1)


def test_overturning_a_semi_final_has_the_final_played_again(league, ann, bob, cy, dee):
    season = league(ann, bob, cy, dee, format="knockout")
    semi, other = season.active()
    refused(season.rule(semi, "award", winner=None), 422, "invalid")
    refused(season.rule(season.look()["pairings"][-1], "replay"), 409, "cannot_rule")
    (winner, loser), (rival, last) = season.sides(semi), season.sides(other)
    assert season.play_out(winner, rival, loser, last)["status"] == "finished"

    reopened = ok(season.rule(semi, "award", winner=loser.id))
    assert (reopened["status"], reopened["champion"]) == ("active", None)
    (final,) = season.active()
    assert (season.sides(final), len(final["set_aside"])) == ([loser, rival], 1)
    assert season.play_out(loser, rival)["champion"]["player_id"] == loser.id


def test_nobody_who_has_withdrawn_is_put_through_in_a_knockout(league, ann, bob, cy, dee):
    season = league(ann, bob, cy, dee, format="knockout")
    semi = season.active()[0]
    gone, _ = season.sides(semi)
    ok(act(gone, season.season, "withdraw"))
    refused(season.rule(semi, "award", winner=gone.id), 409, "cannot_rule")


def test_a_ruling_that_changes_no_finalist_leaves_the_final_running(league, ann, bob, cy, dee):
    season = league(ann, bob, cy, dee, playoff=2)
    while (pairing := season.active()[0])["stage"] == "round_robin":
        season.beat(*sorted(season.sides(pairing), key=[ann, bob, cy, dee].index))
    ok(season.rule(season.between(cy, dee), "award", winner=dee.id))
    assert season.active() == [pairing]

    ok(season.rule(season.between(cy, dee), "replay"))
    assert [set(season.sides(each)) for each in season.active()] == [{cy, dee}]


def test_nobody_who_has_left_is_dealt_a_game_by_a_ruling(league, ann, bob, cy):
    season = league(ann, bob, cy, playoff=2)
    season.play_out(ann, bob, cy)
    remove(cy, season.club, cy)
    refused(season.rule(season.between(bob, cy), "replay"), 409, "cannot_rule")
    ok(season.rule(season.between(bob, cy), "award", winner=cy.id))
    assert (season.table()[1], season.look()["status"]) == (("cy",), "finished")


def test_a_week_after_its_end_a_season_is_closed_to_rulings(league, ann, bob, frozen):
    season = league(ann, bob)
    (pairing,) = season.play_out(ann, bob)["pairings"]
    refused(act(bob, season.season, f"pairings/{pairing['id']}/replay"), 403, "not_organiser")
    frozen.shift(8 * DAY)
    refused(season.rule(pairing, "replay"), 409, "season_over")
