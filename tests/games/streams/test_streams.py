"""Both streams, on a real server."""

import signal

import httpx
import pytest

from tests.support.clients import PASSWORD, ok, play_out, refused
from tests.support.streams import stream, take
from tests.support.tables import SEED, TO_PAYOFF


@pytest.fixture
def players(site):
    return site.player(), site.player()


def path(game):
    return f"/games/{game['id']}/stream"


def test_each_viewer_is_streamed_just_what_the_list_of_events_shows(site, players):
    ann, bob = players
    game, watcher = ann.start(bob, seed=SEED, visibility="public"), site.client()
    with stream(bob, path(game)) as his, stream(watcher, path(game)) as theirs:
        ok(ann.move(game, *TO_PAYOFF))
        ok(ann.move(game, "discard 8c s1"))
        ok(bob.move(game, "discard Jh s1"))
        assert take(his, 7) == bob.events(game)
        assert take(theirs, 7) == watcher.events(game) != bob.events(game)


def test_a_stream_cut_at_any_event_resumes_with_exactly_the_rest(players):
    ann, bob = players
    game = play_out(ann.start(bob, seed=SEED, options={"payoff_size": 10}), ann, bob)
    events = ann.events(game)
    for seen in range(len(events)):
        by_header = {"headers": {"Last-Event-ID": str(seen)}, "params": {"after": 0}}
        with stream(
            ann, path(game), **(by_header if seen % 2 else {"params": {"after": seen}})
        ) as rest:
            assert take(rest, min(3, len(events) - seen)) == events[seen : seen + 3]
    with stream(ann, path(game), params={"after": 5}) as rest:
        assert [data for _, data in rest] == events[5:]  # and then it ends
    assert ann.get(path(game), headers={"Last-Event-ID": str(len(events))}).status_code == 204


def test_a_stream_whose_server_is_killed_resumes_with_exactly_the_rest(site, players):
    ann, bob = players
    game = ann.start(bob, seed=SEED)
    with stream(bob, path(game)) as messages:
        ok(ann.move(game, TO_PAYOFF[0]))
        heard = take(messages, 2)
        site.stop(signal.SIGKILL)
        with pytest.raises(httpx.TransportError):
            next(messages)
    site.start()
    ok(ann.move(game, *TO_PAYOFF[1:3]))
    with stream(bob, path(game), headers={"Last-Event-ID": str(heard[-1]["seq"])}) as messages:
        ok(ann.move(game, TO_PAYOFF[3]))
        assert heard + take(messages, 3) == bob.events(game)


def test_the_game_can_follow_each_batch_from_before_the_deal(players):
    ann, bob = players
    game = ann.create(bob, seed=SEED)
    with stream(ann, path(game), params={"game": True}) as messages:
        assert next(messages) == ("game", game)
        ok(bob.act(game, "join"))
        assert [kind for kind, _ in (next(messages), next(messages))] == ["message", "game"]
        moved = ok(ann.move(game, *TO_PAYOFF))
        assert take(messages, 5) == [*ann.events(game)[1:], moved]


def test_my_stream_gives_my_games_as_they_stand_and_then_each_change(site, players):
    ann, bob = players
    running = ann.start(bob, seed=SEED)
    finished = ok(ann.act(ann.start(bob), "resign"))
    with stream(ann, "/me/stream") as messages:
        assert take(messages, 2) == [running, finished]
        bob.create(site.player())
        invitation = bob.create(ann)
        assert take(messages, 1) == [ann.look(invitation)]
        moved = ok(ann.move(running, "play As c1"))
        assert take(messages, 1) == [moved]


def test_my_stream_has_every_game_of_a_busy_player_once(site):
    ann = site.player()
    games = [ann.create({"invite": "link"})["id"] for _ in range(60)]
    with stream(ann, "/me/stream", params={"brief": True}) as messages:
        told = take(messages, 60)
    assert [game["id"] for game in told] == games
    assert "view" not in told[0]


def test_a_stream_is_refused_as_any_request_is(site, players):
    ann, bob = players
    game = ann.start(bob)
    refused(site.player().get(path(game)), 404, "not_found")
    refused(site.client().get("/me/stream"), 401, "not_authenticated")
    refused(ann.get(path(game), headers={"Last-Event-ID": "x"}), 422, "invalid")
    refused(ann.get(path(game), params={"after": 2}), 409, "stale")


def test_a_revoked_token_hears_no_more(players):
    ann, bob = players
    game = ann.start(bob, seed=SEED)
    with stream(bob, path(game)) as messages:
        take(messages, 1)
        bob.delete(f"/tokens/{ok(bob.get('/tokens'))['results'][0]['id']}")
        ok(ann.move(game, "play As c1"))
        assert list(messages) == []


def test_a_return_link_hears_no_more_once_its_guest_has_made_an_account(site):
    guest = site.client().open_session("/guests", name="Jo")
    by_link = site.client().open_session(return_code=guest.me["return_url"].partition("#")[2])
    game = guest.create(game="spider")
    with stream(by_link, path(game)) as messages:
        take(messages, 1)
        ok(guest.post("/accounts", json={"username": "jo", "password": PASSWORD}), 201)
        ok(guest.move(game, "deal"))
        assert list(messages) == []


@pytest.mark.long
def test_a_quiet_stream_is_kept_alive(players):
    game = players[0].create(players[1])
    with players[0].stream("GET", path(game), timeout=15) as response:
        lines = filter(None, response.iter_lines())
        assert [line for _, line in zip(range(2), lines, strict=False)] == [": keep-alive"] * 2


def test_stopping_the_server_ends_its_streams_cleanly(site, players):
    with stream(players[0], "/me/stream") as messages:
        assert site.stop() == 0
        assert list(messages) == []
    assert site.output.endswith("Press Ctrl-C to stop.\n")
    site.start()
