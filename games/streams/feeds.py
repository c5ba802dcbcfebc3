"""What the two streams say."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf

from accounts.models import User
from games.api.shapes import show_game, show_listed_game
from games.engine.events import Event
from games.lists import presence
from games.lists.queries import current_games
from games.log import store
from games.log.access import GameState, sealed_until, state_of
from games.matches.queries import among
from games.matches.shapes import MatchShape, show_matches
from games.models import Game
from games.sharing.readers import Outlook, Reader
from games.streams.listeners import Change
from games.streams.response import message

_LIVE_TURN = 20
_EVENTS_AT_ONCE = 500
_GAMES_AT_ONCE = 25  # so that one reader with many games does not hold up the others


@dataclass
class GameFeed:
    """One game's events, each once and in order."""

    topic: str
    reader: Reader
    site: str
    language: str
    after: int
    with_game: bool
    stay: bool
    as_you: bool
    ended: bool = False
    behind: bool = False
    patience: float = inf
    _outlook: Outlook | None = None
    _told: object = None

    def read(self, changes: list[Change]) -> str:
        self._outlook = outlook = self.reader.find(self.topic)
        game = outlook.game
        presence.note(game, outlook.user)
        turn = _LIVE_TURN if game.rules.live else game.clock["turn_seconds"] if game.clock else inf
        self.patience = inf if game.is_over else turn / 4
        upto = min(game.seq, self.after + _EVENTS_AT_ONCE)
        events = store.events(game, self.after, upto) if upto > self.after else []
        said = self._tell(outlook, events)
        self.behind = upto < game.seq
        if not self.behind:
            self.ended = game.is_over and not self.stay
            if self.with_game and self._told != _version(game, outlook.user):
                said += self._show(outlook, state_of(game))
        return said

    def follow(self, changes: list[Change]) -> str | None:
        outlook, news = self._outlook, [event for change in changes for event in change.events]
        follows_on = all(event.seq == seq for seq, event in enumerate(news, self.after + 1))
        if not (outlook and self.after and follows_on and all(change.events for change in changes)):
            return None
        if any(effect["type"] == "ended" for effect in news[-1].data["effects"]):
            return None
        if not self.with_game:
            return self._tell(outlook, news)
        game = outlook.game
        if (table := store.table_after(game, news)) is None:
            return None
        vars(game).update(store.derived(game, table))
        return self._tell(outlook, news) + self._show(outlook, GameState(game, table))

    def _tell(self, outlook: Outlook, events: list[Event]) -> str:
        viewer = outlook.viewer(self.as_you)
        self.after += len(events)
        return "".join(
            message(viewer.event(event), self.language, id=event.seq) for event in events
        )

    def _show(self, outlook: Outlook, state: GameState) -> str:
        self._told = _version(state.game, outlook.user)
        return message(outlook.show(state, self.site), self.language, event="game")


@dataclass
class MyGamesFeed:
    """Someone's games as they stand, and each again when it changes."""

    user: User
    site: str
    language: str
    brief: bool
    with_matches: bool = False
    topic: str = field(init=False)
    ended: bool = False
    behind: bool = False
    patience: float = inf
    _told: dict[str, object] = field(default_factory=dict)
    _untold: list[Game] = field(default_factory=list)
    _told_of_matches: dict[str, MatchShape] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.topic = self.user.pk

    def follow(self, changes: list[Change]) -> None:
        return None

    def read(self, changes: list[Change]) -> str:
        said = ""
        if not self.behind:  # or these are the same changes, and their games have been read
            games = self._changed(changes)
            self._untold = [g for g in games if self._told.get(g.pk) != _version(g, self.user)]
            said = "".join(self._tell_of_matches(games)) if self.with_matches else ""
        batch, self._untold = self._untold[:_GAMES_AT_ONCE], self._untold[_GAMES_AT_ONCE:]
        self.behind = bool(self._untold)
        return said + "".join(map(self._tell, batch))

    def _changed(self, changes: list[Change]) -> list[Game]:
        if Change() in changes:
            return current_games(self.user)
        found = map(store.load, dict.fromkeys(str(change.game_id) for change in changes))
        return [game for game in found if game and game.seat_of(self.user)]

    def _tell_of_matches(self, games: list[Game]) -> Iterator[str]:
        ids = {game.match_id for game in games if game.match_id}
        for match in show_matches(among(ids, self.user), self.user):
            if self._told_of_matches.get(match["id"]) != match:
                self._told_of_matches[match["id"]] = match
                yield message(match, self.language, event="match")

    def _tell(self, game: Game) -> str:
        self._told[game.pk] = _version(game, self.user)
        if self.brief:
            return message(
                show_listed_game(game, self.user, self.site), self.language, event="game"
            )
        return message(show_game(state_of(game), self.user, self.site), self.language, event="game")


def _version(game: Game, user: User | None) -> object:
    own = game.seat_of(user)
    chat = own and (game.messages, own.chat_read, own.chat_muted)
    aside = own and (game.rematch_id, own.auto_pass, own.note)
    programs = [seat.bot_account for seat in game.seats]
    terms = game.shared, game.match_id, game.season_id, sealed_until(game)
    return game.seq, game.updated_at, terms, chat, aside, programs
