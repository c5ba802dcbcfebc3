"""What a seat can know of the hidden cards, if it forgets nothing that has been shown."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from common.values import Json
from games.catalog.spite_and_malice.expert.lines import Ranks
from games.catalog.spite_and_malice.house import CENTER_STACKS, House
from games.engine.cards import DECK, Card
from games.engine.rules import Effect

_RANKS = 14  # with the wild


class Odds(NamedTuple):
    """The weight of each rank among some hidden cards, in whole numbers."""

    drawn: Ranks  # in the stock and the rival's hand
    turned: Ranks  # under the tops of the pay-off piles


class Memory:
    """It reads only the fields of effects that are public."""

    def __init__(self, effects: Iterable[Effect]) -> None:
        self._center: dict[str, list[Card]] = {stack: [] for stack in CENTER_STACKS}
        self._aside: list[Card] = []
        self._returned: list[Card] = []  # shuffled into the stock, and not seen since
        self._turned: list[Card] = []
        self.as_left = (0,) * len(CENTER_STACKS)  # the stacks' heights when this turn began
        for effect in effects:
            self._note(effect)

    def odds(self, house: House, view: Json) -> Odds:
        players = view["players"]
        hands = [card for player in players for card in player["hand"] or ()]
        shown = [*hands, *self._aside, *(player["payoff_top"] for player in players)]
        for pile in (*view["center"], *(pile for player in players for pile in player["side"])):
            shown += pile
        hidden = _less(house.pack(len(players)), shown)
        # The family's pay-off piles are dealt from one deck. No card ever goes back into a pile.
        if house.family:
            under = _by_rank(house, _less(DECK, self._turned))
        else:
            under = _by_rank(house, _less(hidden, _less(self._returned, hands)))
        buried, places = sum(player["payoff_count"] - 1 for player in players), max(1, sum(under))
        drawn = (
            max(0, count * places - there * buried)
            for count, there in zip(_by_rank(house, hidden), under, strict=True)
        )
        return Odds(tuple(drawn), under)

    def _note(self, effect: Effect) -> None:
        match effect["type"]:
            case "played":
                self._center[effect["to"]].append(effect["card"])
                if effect["from"] == "hand":
                    self._see_again(effect["card"])
            case "discarded":
                self._see_again(effect["card"])
            case "turn":
                self.as_left = tuple(map(len, self._center.values()))
            case "turned":
                self._turned.append(effect["card"])
            case "cleared":
                goes_to = self._returned if effect["recycled"] else self._aside
                _pour(self._center[effect["stack"]], goes_to)
            case "restocked":
                _pour(self._aside, self._returned)
            case "redealt":
                for pile in (self._aside, *self._center.values()):
                    _pour(pile, self._returned)

    def _see_again(self, card: Card) -> None:
        """It may be the other deck's twin, but then no more is known than this leaves."""
        if card in self._returned:
            self._returned.remove(card)


def _pour(pile: list[Card], onto: list[Card]) -> None:
    onto += pile
    pile.clear()


def _less(cards: Sequence[Card], these: Sequence[Card]) -> list[Card]:
    return list((Counter(cards) - Counter(these)).elements())


def _by_rank(house: House, cards: Iterable[Card]) -> Ranks:
    counts = Counter(map(house.rank.__getitem__, cards))
    return tuple(counts[rank] for rank in range(_RANKS))
