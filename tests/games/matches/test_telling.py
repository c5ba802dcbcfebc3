"""How the rest of the site shows a match."""

import csv
import io

import pytest
from django.core.management import call_command

from games.history.files import Reader
from games.models import Game
from tests.support.clients import ok
from tests.support.copies import Copy
from tests.support.mailbox import link_in, text_of
from tests.support.matches import begin, column, current, look, lose, offer
from tests.support.post import MINUTE
from tests.support.streams import stream


def test_mails_give_the_goal_the_score_the_next_game_and_the_winner(post, ann, bob):
    post.reach(bob)

    def mail(subject):
        post.wait(2 * MINUTE)
        return post.mailbox.to("bob@example.org", subject)[-1]

    match = offer(ann, bob, until={"wins": 2})
    assert "A match to 2 wins" in text_of(mail("invites you"))
    ok(bob.act(current(bob, match), "join"))
    match = lose(match, ann)
    won = mail("You won Spite and Malice")
    assert "The next game has been dealt. The score: 0 for ann and 1 for you." in text_of(won)
    assert link_in(won).endswith(match["current_game"])
    lose(match, ann)
    assert "The score: 0 for ann and 2 for you." in text_of(mail("You won the match against ann"))


def test_webhooks_tell_of_the_next_game_and_of_the_end(ann, bob, receiver):
    types = ["match.next_game", "match.over"]
    ok(ann.post("/webhooks", json={"url": receiver.url, "types": types}), 201)
    ok(ann.act(ann.create(bob), "cancel"))  # which is of no match
    match = lose(begin(ann, bob, until={"wins": 2}), bob, bob)
    told = [call.payload for call in receiver.take()]
    assert sorted(each["type"] for each in told) == types
    assert {(each["data"]["match_id"], each["data"]["game_id"]) for each in told} == {
        (match["id"], match["games"][1])
    }


@pytest.mark.long
def test_my_stream_sends_each_score_if_it_is_asked_to(site):
    ann, bob = site.player(), site.player()
    match = begin(ann, bob, until={"wins": 2})
    with stream(ann, "/me/stream?brief=true&matches=true") as messages:
        matches = (data for kind, data in messages if kind == "match")
        assert next(matches) == match
        for _ in "ab":
            lose(match, bob)
            assert next(matches) == look(ann, match)


def test_exports_name_the_match_and_verify_and_an_import_joins_none(ann, bob):
    match = lose(begin(ann, bob), bob)
    ann.play_turn(game := current(ann, match))
    bob.play_turn(game)
    match = lose(match, bob)
    file = ann.get(f"/games/{game['id']}/export").content
    (checked,) = Reader(io.BytesIO(file))
    assert checked.export["game"]["match"] == match["id"]
    for table in ("games", "turns"):
        text = ann.get("/me/export", params={"format": "csv", "table": table}).text
        assert {row["match"] for row in csv.DictReader(io.StringIO(text))} == {match["id"]}
    assert ok(bob.post("/imports", content=file), 201)["match"] is None
    assert look(bob, match) == match


def test_a_copy_hears_of_the_next_game_and_of_games_that_join_a_series(settings, game, ann, bob):
    settings.RATE_LIMITS = False
    copy = Copy(bob)
    ok(ann.act(game, "resign"))
    match = ok(ann.post(f"/games/{game['id']}/series", json={}), 201)
    for step in (lambda: None, lambda: bob.act(game, "rematch"), lambda: lose(match, ann)):
        step()
        copy.catch_up()
        assert copy.games == copy.whole()
    assert len(copy.games) == 3


def test_rebuild_gives_the_same_numbers_and_deals_nothing(ann, bob):
    match = lose(begin(ann, bob, until={"wins": 3}), ann, bob, bob)
    rows = list(Game.objects.order_by("pk").values())
    Game.objects.update(summary=None, result=None, match_id=None)
    call_command("rebuild")
    assert (look(bob, match), column(match, "wins")) == (match, [2, 1])
    assert list(Game.objects.order_by("pk").values()) == rows
