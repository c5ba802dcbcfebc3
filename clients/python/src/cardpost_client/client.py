"""What a player can do, as methods."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, Self, cast
from urllib.parse import quote

import httpx

from cardpost_client import streams
from cardpost_client.session import Session
from cardpost_client.shapes import (
    Account,
    Changes,
    Event,
    Game,
    Hint,
    Json,
    Link,
    ListedGame,
    Match,
    Message,
)

GameOrId = ListedGame | str
Offer = Literal["draw", "pause"]


class Client:
    """One player at one site. Threads may share it.

    A method that changes a game gives it back as it then stands. Given a game and not its id,
    it is refused as "stale" if something that matters has happened since that game was seen.

    A call is tried again for up to `patience` seconds. `renew` gives a new token when the site
    has refused the old one.
    """

    def __init__(
        self,
        site: str,
        token: str | None = None,
        *,
        renew: Callable[[], str] | None = None,
        patience: float = 60,
        timeout: float = 25,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self.session = Session(
            site, token, renew=renew, patience=patience, timeout=timeout, transport=transport
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.session.close()

    # The account

    def sign_up(self, username: str, password: str, **more: Any) -> Account:
        body = {"username": username, "password": password, **more}
        return cast(Account, self.session.request("POST", "/accounts", body))

    def sign_in(self, username: str, password: str, **more: Any) -> str:
        """Make a personal token, and use it from now on. Keep it for the next time."""
        body = {"username": username, "password": password, **more}
        token: str = self.session.request("POST", "/tokens", body)["token"]
        self.session.token = token
        return token

    def me(self) -> Account:
        return cast(Account, self.session.get("/me"))

    def statistics(self) -> Json:
        return cast(Json, self.session.get("/me/statistics"))

    def opponents(self) -> Iterator[Json]:
        return self.session.pages("/me/opponents")

    # Finding games

    def catalog(self) -> Iterator[Json]:
        return self.session.pages("/catalog")

    def games(self, **filters: object) -> Iterator[ListedGame]:
        return self.session.pages("/games", **filters)

    def inbox(self, **viewing: object) -> Iterator[Json]:
        return self.session.pages("/me/inbox", **viewing)

    def lobby(self, **filters: object) -> Iterator[ListedGame]:
        return self.session.pages("/lobby", **filters)

    def game(self, game: GameOrId, **viewing: object) -> Game:
        return cast(Game, self.session.get(_path(game), **viewing))

    # Taking a seat

    def create(self, game: str, opponents: Sequence[Json] = (), **terms: Any) -> Game:
        """Start a game, as in `create("spite_and_malice", [{"bot": "easy"}])`."""
        return self._change("/games", {"game": game, "opponents": list(opponents), **terms})

    def join(self, game: GameOrId, **choices: Any) -> Game:
        return self._change(f"{_path(game)}/join", choices)

    def decline(self, game: GameOrId) -> Game:
        return self._change(f"{_path(game)}/decline")

    def cancel(self, game: GameOrId) -> Game:
        return self._change(f"{_path(game)}/cancel")

    def rematch(self, game: GameOrId) -> Game:
        return self._change(f"{_path(game)}/rematch")

    def update_seat(self, game: GameOrId, **choices: Any) -> Game:
        return self._change(f"{_path(game)}/seat", choices, "PATCH")

    # Matches

    def create_match(
        self, game: str, opponents: Sequence[Json], until: Json | None, **terms: Any
    ) -> Match:
        """Start a match, with `until` such as `{"wins": 3}`, or None for a series with no end."""
        body = {"game": game, "opponents": list(opponents), "until": until, **terms}
        return self._change_match("/matches", body)

    def create_series(self, game: GameOrId, until: Json | None = None) -> Match:
        """Ask for a rematch as a match, which counts the games already played."""
        return self._change_match(f"{_path(game)}/series", {"until": until})

    def matches(self, **filters: object) -> Iterator[Match]:
        return self.session.pages("/matches", **filters)

    def match(self, match: Match | str) -> Match:
        return cast(Match, self.session.get(_match_path(match)))

    def leave_match(self, match: Match | str, after_this_game: bool = False) -> Match:
        body = {"after_this_game": after_this_game}
        return self._change_match(f"{_match_path(match)}/leave", body)

    # The deal of the day

    def daily(self) -> Iterator[Json]:
        return self.session.pages("/daily")

    def start_daily(self, game: str) -> Game:
        """Start my one try at today's deal of a game such as "spider", or get it again."""
        return self._change(f"/daily/{quote(game, safe='')}")

    def daily_ranking(self, game: str, date: str, **filters: object) -> Iterator[Json]:
        path = f"/daily/{quote(game, safe='')}/{quote(date, safe='')}"
        return self.session.pages(path, **filters)

    # Playing

    def move(self, game: GameOrId, *moves: str) -> Game:
        """Make all these moves, or none. Where several seats may move, no position is stale."""
        racing = not isinstance(game, str) and len(game["to_move"]) > 1
        return self._change(
            f"{_path(game)}/moves", {"moves": moves} | ({} if racing else _at(game))
        )

    def undo(self, game: GameOrId) -> Game:
        return self._change(f"{_path(game)}/undo", _at(game))

    def resign(self, game: GameOrId) -> Game:
        return self._change(f"{_path(game)}/resign", _at(game))

    def claim(self, game: GameOrId) -> Game:
        return self._change(f"{_path(game)}/claim", _at(game))

    def offer(self, game: GameOrId, what: Offer, agree: bool = True) -> Game:
        """Offer or accept a draw or a pause. With `agree=False`, decline or withdraw it."""
        return self._change(f"{_path(game)}/{what}", {"agree": agree} | _at(game))

    def resume(self, game: GameOrId) -> Game:
        return self._change(f"{_path(game)}/resume", _at(game))

    def give_time(self, game: GameOrId, seconds: int | None = None) -> Game:
        gift = {} if seconds is None else {"seconds": seconds}
        return self._change(f"{_path(game)}/extend", gift | _at(game))

    def hint(self, game: GameOrId) -> Hint:
        return cast(Hint, self.session.get(f"{_path(game)}/hint"))

    def say(self, game: GameOrId, text: str) -> Game:
        return self._change(f"{_path(game)}/chat", {"text": text})

    def chat(self, game: GameOrId, after: int = 0) -> Iterator[Message]:
        return self.session.pages(f"{_path(game)}/chat", after=after)

    def update_chat(self, game: GameOrId, **choices: Any) -> Game:
        return self._change(f"{_path(game)}/chat", choices, "PATCH")

    # Sharing

    def share(self, game: GameOrId, kind: Literal["watch", "replay"] = "watch") -> Link:
        return cast(Link, self.session.request("POST", f"{_path(game)}/links", {"kind": kind}))

    def links(self, game: GameOrId) -> Iterator[Link]:
        return self.session.pages(f"{_path(game)}/links")

    def stop_sharing(self, game: GameOrId) -> None:
        self.session.request("DELETE", f"{_path(game)}/links")

    # Following

    def follow(self, game: GameOrId, after: int = 0, **viewing: object) -> Iterator[streams.Update]:
        """Give the game whenever it changes, with each event after `after` once, until it ends."""
        return streams.one_game(self.session, _path(game), after, viewing)

    def follow_all(self) -> Iterator[Game]:
        """Give my open and lately ended games, and each again when it changes or after a cut."""
        return streams.my_games(self.session)

    # Histories

    def events(self, game: GameOrId, after: int = 0, **viewing: object) -> Iterator[Event]:
        return self.session.pages(f"{_path(game)}/events", after=after, **viewing)

    def positions(self, game: GameOrId, after: int = 0, **viewing: object) -> Iterator[Json]:
        return self.session.pages(f"{_path(game)}/positions", after=after, **viewing)

    def win(self, game: GameOrId) -> Json:
        return cast(Json, self.session.get(f"{_path(game)}/win"))

    def review(self, game: GameOrId) -> Iterator[Json]:
        return self.session.pages(f"{_path(game)}/review")

    def analysis(self, game: GameOrId) -> Json | None:
        """Give luck and skill in a finished game for two, or None while they are worked out."""
        return cast(Json, self.session.get(f"{_path(game)}/analysis")) or None

    def export(self, game: GameOrId) -> Json:
        return cast(Json, self.session.get(f"{_path(game)}/export", format="json"))

    def export_all(self, **filters: object) -> Iterator[Json]:
        return streams.exports(self.session, filters)

    def changes(self, cursor: str | None = None) -> Changes:
        """Give one page of the games that have changed since a cursor."""
        return cast(Changes, self.session.get("/me/changes", cursor=cursor))

    def _change(self, path: str, body: Json | None = None, method: str = "POST") -> Game:
        return cast(Game, self.session.request(method, path, body, keyed=True))

    def _change_match(self, path: str, body: Json) -> Match:
        return cast(Match, self.session.request("POST", path, body, keyed=True))


def _match_path(match: Match | str) -> str:
    return f"/matches/{quote(match if isinstance(match, str) else match['id'], safe='')}"


def _path(game: GameOrId) -> str:
    return f"/games/{quote(game if isinstance(game, str) else game['id'], safe='')}"


def _at(game: GameOrId) -> Json:
    return {} if isinstance(game, str) else {"after": game["seq"]}
