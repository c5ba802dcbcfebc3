"""The part of a position that a seat's own plays do not change, as that seat sees it."""

from typing import NamedTuple

from common.values import Json
from games.catalog.spite_and_malice.expert.lines import Ranks
from games.catalog.spite_and_malice.house import House

UNKNOWN = 14  # the rank of a pay-off card that is still to be turned


class Scene(NamedTuple):
    house: House
    goal: int  # the rank of the pay-off card
    left: int  # the cards in its pile
    their_goal: int
    their_left: int
    their_hand: int
    their_side: tuple[Ranks, ...]
    cards: int  # in the stock, set aside, in the center, and in the seat's hand and side piles
    shares: Ranks  # of each rank among the cards to be drawn, in hundredths
    as_left: Ranks  # the heights at which the rival left the stacks

    @classmethod
    def of(cls, house: House, view: Json, seat: int, drawn: Ranks, as_left: Ranks) -> "Scene":
        own, rival = view["players"][seat], view["players"][1 - seat]
        face_up = sum(map(len, (*view["center"], *own["side"])))
        total = max(1, sum(drawn))
        return cls(
            house=house,
            goal=house.rank[own["payoff_top"]],
            left=own["payoff_count"],
            their_goal=house.rank[rival["payoff_top"]],
            their_left=rival["payoff_count"],
            their_hand=rival["hand_count"],
            their_side=tuple(tuple(house.rank[card] for card in pile) for pile in rival["side"]),
            cards=view["stock_count"] + view["set_aside_count"] + own["hand_count"] + face_up,
            shares=tuple(100 * weight // total for weight in drawn),
            as_left=as_left[: len(view["center"])],
        )

    def after_scoring(self, turned: int = UNKNOWN) -> "Scene":
        return self._replace(goal=turned, left=self.left - 1, cards=self.cards + 1)
