"""Sum up a match."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import median

from rich.console import Console
from rich.table import Table

from common.values import Json
from games.arena.match import Match, Outcome

_Z = 1.96  # 95% of a normal distribution lies within this many deviations
_FAULTS_SHOWN = 10


def interval(wins: int, games: int) -> tuple[float, float]:
    """Give Wilson's 95% interval for a win rate."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return round(max(0, middle - half), 4), round(min(1, middle + half), 4)


def summarize(match: Match, outcomes: Sequence[Outcome]) -> Json:
    places = range(len(match.bots))
    wins = [sum(place in outcome.winners for outcome in outcomes) for place in places]
    turns = [[s for outcome in outcomes for s in outcome.turn_seconds[place]] for place in places]
    return {
        "game": match.game,
        "options": match.options,
        "seed": match.seed,
        "bots": match.bots,
        "games": len(outcomes),
        "wins": wins,
        "draws": sum(not outcome.winners for outcome in outcomes),
        "intervals": [interval(count, len(outcomes)) for count in wins],
        "turn_seconds": [{"median": median(s or [0]), "max": max(s, default=0)} for s in turns],
        "endings": dict(Counter(outcome.reason for outcome in outcomes).most_common()),
        "faults": [
            {"game": number, "bot": place, "reason": reason}
            for number, outcome in enumerate(outcomes, 1)
            for place, reason in outcome.faults.items()
        ],
    }


def show(summary: Json) -> None:
    table = Table("Bot", "Wins", "Rate", "95% interval", "Median turn", "Longest turn", box=None)
    for place, bot in enumerate(summary["bots"]):
        wins, (low, high) = summary["wins"][place], summary["intervals"][place]
        table.add_row(
            bot,
            str(wins),
            f"{wins / summary['games']:.1%}",
            f"{low:.1%} to {high:.1%}",
            *(f"{seconds * 1000:.2f} ms" for seconds in summary["turn_seconds"][place].values()),
        )
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(table)
    endings = ", ".join(f"{count} {reason}" for reason, count in summary["endings"].items())
    console.print(f"{summary['games']} games, {summary['draws']} drawn. Endings: {endings}.")
    for fault in summary["faults"][:_FAULTS_SHOWN]:
        line = f"Game {fault['game']}: {summary['bots'][fault['bot']]} {fault['reason']}"
        console.print(line, soft_wrap=True)
    if (more := len(summary["faults"]) - _FAULTS_SHOWN) > 0:
        console.print(f"{more} more games were lost by a fault; --json lists them all.")
