"""The letter of a season's new games, and what later letters say of the season."""

import pytest

from accounts.models import User
from games.members import merging
from games.seasons import advancing
from games.seasons.models import Season
from tests.support.clients import ok
from tests.support.clubs import League
from tests.support.mailbox import link_in, text_of
from tests.support.post import DAY, HOUR, MINUTE


@pytest.fixture
def duel(post, olga, ann, bob):
    """Give a season of two, its game, and its players in the order in which they move."""
    post.reach(ann, bob)
    league = League(olga, [ann, bob])
    game = {"id": league.between(ann, bob)["current_game"]}
    first, second = (ann, bob) if ann.look(game)["legal_moves"] else (bob, ann)
    return league, game, first, second


def letter_to(post, player):
    (letter,) = post.mailbox.to(f"{player.name}@example.org")
    return letter


def test_both_players_hear_once_of_the_club_the_season_the_opponent_and_the_deadline(post, duel):
    _, game, first, second = duel
    post.wait(2 * MINUTE)
    post.wait(HOUR)
    for own, other, turn in (
        (first, second, "It is your turn. You have until "),
        (second, first, "Your opponent is to move, and has until "),
    ):
        letter = letter_to(post, own)
        assert letter["Subject"] == f"Your next game in Winter, against {other.name}"
        assert turn in text_of(letter)
        assert "Winter is a season of The Tuesday Club." in text_of(letter)
        assert link_in(letter).endswith(f"/games/{game['id']}")


def test_a_turn_that_begins_before_the_letter_goes_is_not_told_again(post, duel):
    _, game, first, second = duel
    post.wait(MINUTE)
    first.play_turn(game)
    post.wait(1.5 * MINUTE)
    assert "It is your turn." in text_of(letter_to(post, second))
    assert post.after(HOUR) == [(second.name, f"Your next game in Winter, against {first.name}")]


@pytest.mark.long
def test_later_letters_name_the_season(post, duel):
    league, game, first, second = duel
    post.after(2 * MINUTE)
    first.play_turn(game)
    post.wait(2 * MINUTE)
    letter = letter_to(post, second)
    assert letter["Subject"].startswith("Your turn against")
    assert "This game is part of Winter, a season of The Tuesday Club." in text_of(letter)
    ok(league.act("cancel"))
    post.after(2 * MINUTE)
    second.play_turn(game)
    post.wait(2 * MINUTE)
    assert "This game no longer counts in Winter" in text_of(letter_to(post, first))


@pytest.mark.long
def test_quiet_hours_hold_it_and_the_morning_brings_one_letter(post, duel):
    _, game, first, second = duel
    night = {"quiet_hours": {"start": "11:00", "end": "20:00"}}
    ok(second.patch("/me/preferences", json=night))
    assert [to for to, _ in post.after(2 * MINUTE)] == [first.name]
    post.wait(HOUR)
    first.play_turn(game)
    assert post.after(HOUR) == []
    assert post.after(7 * HOUR) == [
        (second.name, f"Your next game in Winter, against {first.name}")
    ]


@pytest.mark.long
def test_with_invitations_off_she_is_still_told_of_her_turn(post, duel):
    _, _, first, second = duel
    for player in (first, second):
        ok(player.patch("/me/preferences", json={"email": ["your_turn"]}))
    subject = f"Your turn against {second.name} in Spite and Malice"
    assert post.after(2 * MINUTE) == [(first.name, subject)]


@pytest.mark.long
def test_the_digest_names_the_season(post, duel):
    _, _, first, _ = duel
    ok(first.patch("/me/preferences", json={"digest": "08:00"}))
    post.after(2 * MINUTE)
    post.wait(DAY)
    assert "part of Winter" in text_of(letter_to(post, first))


def test_games_that_are_dealt_together_share_a_letter(post, olga, ann, bob, cy):
    post.reach(ann)
    league = League(olga, [ann, bob, cy, olga])
    post.wait(2 * MINUTE)
    post.wait(HOUR)
    letter = letter_to(post, ann)
    assert letter["Subject"] == "3 new games in Winter"
    for other in (bob, cy, olga):
        assert f"against {other.name}." in text_of(letter)
        assert league.between(ann, other)["current_game"] in text_of(letter)
    assert ok(ann.get("/me/notices"))["results"][0]["season_id"] == league.season["id"]


@pytest.mark.long
def test_a_deal_that_is_cut_short_is_told_once_when_it_is_made_again(
    post, olga, ann, bob, monkeypatch
):
    post.reach(ann)
    with monkeypatch.context() as killed:
        killed.setattr(advancing, "_abandoned", lambda season: 1 / 0)  # after the deal
        League(olga, [ann, bob])
    assert not Season.objects.get().pairings.filter(status="active")
    post.wait(MINUTE)
    assert post.after(HOUR) == [("ann", "Your next game in Winter, against bob")]


@pytest.mark.long
def test_a_new_games_push_does_not_take_the_place_of_the_last(post, pushbox, olga, ann, bob):
    ok(ann.post("/me/devices", json=pushbox.subscription()), 201)
    for _ in range(2):
        League(olga, [ann, bob])
        post.wait(2 * MINUTE)
    assert [each["kind"] for each in pushbox.messages] == ["season_game"] * 2
    assert len({headers["Topic"] for headers, _ in pushbox.requests}) == 2


@pytest.mark.long
def test_it_follows_a_player_who_is_merged(post, olga, ann, bob, cy):
    post.reach(cy)
    League(olga, [ann, bob])
    merging.merge(User.objects.named("ann"), User.objects.named("cy"))
    assert post.after(2 * MINUTE) == [("cy", "Your next game in Winter, against bob")]


@pytest.mark.long
def test_french_has_its_space_before_a_colon(post, duel):
    _, _, first, _ = duel
    ok(first.patch("/me/preferences", json={"language": "fr"}))
    post.wait(2 * MINUTE)
    text = text_of(letter_to(post, first))
    assert (text.count("\u00a0: http"), text.count(": http")) == (3, 3)
