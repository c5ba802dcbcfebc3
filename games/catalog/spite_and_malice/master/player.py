"""The master's moves, and its reasons."""

from collections.abc import Iterator, Sequence
from random import Random

from common.messages import say
from common.values import Json
from games.catalog.spite_and_malice.expert.judge import stop_of
from games.catalog.spite_and_malice.expert.player import expert, explained
from games.catalog.spite_and_malice.house import House
from games.catalog.spite_and_malice.master.memory import Memory
from games.catalog.spite_and_malice.master.search import Search
from games.catalog.spite_and_malice.options import resolve
from games.engine.cards import the_card
from games.engine.rules import Advice, Effect, Sight


def master(sight: Sight, rng: Random) -> Advice:
    """Where the model has not been trained, the expert's judgement is the better one."""
    if not _is_trained_for(sight.options, len(sight.view["players"])):
        return expert(sight, rng)
    memory = Memory(_standing(sight.events(0)))
    search = Search(House.of(sight.options), sight.view, sight.you, memory)
    best = search.best()
    moves, reason = explained(sight, best)
    if search.scoring and stop_of(best) == "end":
        card = the_card(sight.view["players"][sight.you]["payoff_top"])
        reason = say(
            "You could play your pay-off card, {card}, but you are likelier to win if you wait.",
            card=card,
        )
    return Advice(moves, reason)


def _is_trained_for(options: Json, seats: int) -> bool:
    """Say whether this is a preset for two, with pay-off piles of any size."""
    preset = resolve({"rules": options["rules"]}, 2)
    sizes = ("payoff_size", "handicap")
    return seats == 2 and all(
        options[name] == preset.get(name) for name in options if name not in sizes
    )


def _standing(events: Sequence[Json]) -> Iterator[Effect]:
    undone = {event["data"]["seq"] for event in events if event["type"] == "undo"}
    for event in events:
        if event["seq"] not in undone:
            yield from event["data"]["effects"]
