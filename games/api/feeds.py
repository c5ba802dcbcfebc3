"""What the two streams say."""

from dataclasses import dataclass, field

from accounts.models import User
from games import store
from games.api import outputs
from games.api.streaming import message
from games.models import Game
from games.services import finding
from games.services.listing import current_games

_EVENTS_AT_ONCE = 500
_GAMES_AT_ONCE = 25  # so that one reader with many games does not hold up the others


@dataclass
class GameFeed:
    """One game's events, each once and in order."""

    topic: str
    user: User | None
    site: str
    after: int
    with_game: bool
    stay: bool
    ended: bool = False
    behind: bool = False
    _told: object = None

    def read(self, changed: set[str | None]) -> str:
        game = finding.find(self.topic, self.user)
        viewer = finding.viewer(game, self.user)
        upto = min(game.seq, self.after + _EVENTS_AT_ONCE)
        events = store.events(game, self.after, upto) if upto > self.after else []
        said = [message(viewer.event(event), id=event.seq) for event in events]
        self.after = max(self.after, upto)
        self.behind = upto < game.seq
        if not self.behind:
            self.ended = game.is_over and not self.stay
            if self.with_game and self._told != _version(game, self.user):
                self._told = _version(game, self.user)
                shown = outputs.game(finding.standing(game), self.user, self.site)
                said.append(message(shown, event="game"))
        return "".join(said)


@dataclass
class MyGamesFeed:
    """Someone's games as they stand, and each again when it changes."""

    user: User
    site: str
    brief: bool
    topic: str = field(init=False)
    ended: bool = False
    behind: bool = False
    _told: dict[str, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.topic = self.user.pk

    def read(self, changed: set[str | None]) -> str:
        games = current_games(self.user, None if None in changed else changed)
        news = [game for game in games if self._told.get(game.pk) != _version(game, self.user)]
        self.behind = len(news) > _GAMES_AT_ONCE
        return "".join(self._tell(game) for game in news[:_GAMES_AT_ONCE])

    def _tell(self, game: Game) -> str:
        self._told[game.pk] = _version(game, self.user)
        if self.brief:
            return message(outputs.listed_game(game, self.user, self.site), event="game")
        return message(outputs.game(finding.standing(game), self.user, self.site), event="game")


def _version(game: Game, user: User | None) -> object:
    own = game.seat_of(user)
    aside = own and (game.rematch_id, game.messages, own.chat_read, own.chat_muted)
    return game.seq, game.updated_at, aside, [seat.bot_account for seat in game.seats]
