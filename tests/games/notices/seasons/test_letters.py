"""What a season tells of its opening, its rulings and its end."""

import pytest

from tests.support.clients import ok
from tests.support.clubs import League, act, found, propose, remove
from tests.support.mailbox import text_of
from tests.support.post import HOUR, MINUTE


def told(post, part=""):
    """Give the first sentence or two of each letter about the season, by its reader."""
    post.wait(2 * MINUTE)
    letters = [each for each in post.mailbox.messages if part in each["Subject"]]
    post.mailbox.take()
    return sorted(
        (each["To"].partition("@")[0], text_of(each).partition(" Winter is a season of")[0])
        for each in letters
        if "/seasons/" in text_of(each) and "new games" not in each["Subject"]
    )


def test_entrants_and_organisers_hear_the_champion_and_their_place(post, olga, ann, bob, cy):
    post.reach(olga, ann, bob, cy)
    league = League(olga, [ann, bob, cy])
    league.play_out(ann, bob, cy)
    remove(olga, league.club, cy)
    assert told(post) == [
        ("ann", "You are the champion."),
        ("bob", "The champion is ann. Your place is 2 of 3."),
        ("olga", "The champion is ann."),
    ]
    assert post.after(HOUR) == []


@pytest.mark.long
def test_a_playoff_decides_the_places_of_those_in_it(post, olga, ann, bob, cy):
    post.reach(ann, bob, cy)
    league = League(olga, [ann, bob, cy], playoff=2)
    for winner, loser in ((ann, bob), (ann, cy), (bob, cy), (bob, ann)):
        league.beat(winner, loser)
    assert told(post) == [
        ("ann", "The champion is bob. Your place is 2 of 3."),
        ("bob", "You are the champion."),
        ("cy", "The champion is bob. Your place is 3 of 3."),
    ]


@pytest.mark.long
def test_a_result_is_stale_once_a_ruling_reopens_the_season(post, olga, ann, bob):
    post.reach(ann, bob)
    league = League(olga, [ann, bob])
    league.beat(ann, bob)
    ok(league.rule(league.between(ann, bob), "replay"))
    assert told(post) == [
        ("ann", "An organiser has ruled that you play bob again."),
        ("bob", "An organiser has ruled that you play ann again."),
    ]
    league.beat(bob, ann)
    assert ("bob", "You are the champion.") in told(post)


@pytest.mark.long
def test_a_new_champion_is_told_and_the_same_one_is_not(post, olga, ann, bob):
    post.reach(ann)
    league = League(olga, [ann, bob])
    league.beat(ann, bob)
    pairing = league.between(ann, bob)
    assert told(post) == [("ann", "You are the champion.")]
    for winner in (bob, ann):  # the first is overtaken before it goes
        ok(league.rule(pairing, "award", winner=winner.id))
    assert told(post) == [("ann", "An organiser has ruled that you win against bob.")]
    ok(league.rule(pairing, "award", winner=bob.id))
    assert told(post) == [
        ("ann", "An organiser has ruled that you lose against bob."),
        ("ann", "The champion is bob. Your place is 2 of 2."),
    ]


@pytest.mark.long
def test_a_finalist_hears_that_a_ruling_has_set_her_final_aside(post, olga, ann, bob, cy):
    post.reach(olga, ann, bob, cy)
    league = League(olga, [olga, ann, bob, cy], format="knockout")
    semis = league.active()
    (first, loser), (second, _) = sides = list(map(league.sides, semis))
    for two in sides:
        league.beat(*two)
    ok(league.rule(semis[0], "award", winner=loser.id))
    undone = f"After a ruling on another pairing, yours with {first.name} no longer counts."
    assert (second.name, undone) in told(post, "A ruling")


@pytest.mark.long
def test_she_hears_that_an_organiser_has_entered_or_withdrawn_her(post, olga, ann, bob):
    post.reach(olga, ann, bob)
    league = League(olga, [olga, bob])
    ok(ann.post(f"/clubs/{league.club['id']}/join", json={"code": league.club["invite_code"]}))
    ok(league.act("join", player_id=ok(ann.get("/me"))["id"]))
    ok(league.act("withdraw", player_id=bob.id))
    assert told(post) == [
        ("ann", "An organiser has entered you."),
        ("bob", "An organiser has withdrawn you, so you forfeit your remaining pairings."),
    ]


@pytest.mark.long
def test_members_hear_of_an_opening_and_entrants_that_it_is_off(post, olga, ann, bob, cy):
    post.reach(olga, ann, bob, cy)
    ok(cy.post("/me/blocks", json={"user": "olga"}), 201)
    season = ok(propose(olga, found(olga, ann, bob, cy)), 201)
    ok(act(bob, season, "join"))
    assert post.after(2 * MINUTE) == [("ann", "Winter is open for entries")]
    ok(act(olga, season, "cancel"))
    assert post.after(2 * MINUTE) == [("bob", "Winter is called off")]


@pytest.mark.long
def test_the_choice_of_a_games_end_is_the_switch_and_a_block_hides_a_name(post, olga, ann, bob):
    post.reach(olga, ann, bob)
    league = League(olga, [ann, bob])
    ok(ann.patch("/me/preferences", json={"email": ["invitation", "your_turn"]}))
    ok(bob.patch("/me/preferences", json={"email": ["game_over"]}))
    ok(olga.post("/me/blocks", json={"user": "ann"}), 201)
    league.beat(ann, bob)
    assert told(post) == [
        ("bob", "The champion is ann. Your place is 2 of 2."),
        ("olga", "The champion is a blocked player."),
    ]
