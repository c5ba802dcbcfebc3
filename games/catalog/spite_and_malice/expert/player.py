"""Choosing a line, and saying why."""

from random import Random

from common.messages import either, say, sentences
from games.catalog.spite_and_malice.expert import lines
from games.catalog.spite_and_malice.expert.judge import Judge, stop_of, tuned
from games.catalog.spite_and_malice.expert.lines import Line
from games.catalog.spite_and_malice.house import House
from games.catalog.spite_and_malice.reach import Reach
from games.engine.cards import the_card
from games.engine.rules import Advice, Sight

# The budget of work, which keeps thinking quick and repeatable.
_MOST_LINES = 500
_MOST_TO_FINISH = 10

_WEIGHTS = tuned()


def expert(sight: Sight, rng: Random) -> Advice:
    judge = _judge(sight)
    start = Line.start(judge.house, sight.view, sight.you)
    return explained(sight, max(candidates(judge, start), key=judge.worth))


def explained(sight: Sight, line: Line) -> Advice:
    judge = _judge(sight)
    start = Line.start(judge.house, sight.view, sight.you)
    moves = lines.spelled(judge.house, line, sight.view["players"][sight.you]["hand"])
    return Advice(moves, _reason(sight, judge, start, line))


def candidates(judge: Judge, start: Line) -> list[Line]:
    """Give the lines that reach the pay-off card or, if none does, the likeliest others."""
    house, goals = judge.house, judge.goals
    found = lines.plays(house, start, _MOST_LINES)
    refills = [line for line in found if line.refills]
    others = [line for line in found if not line.refills]
    if scoring := [after for line in others for after in lines.payoffs(house, line, goals)]:
        return scoring
    if opening := [line for line in refills if any(lines.payoffs(house, line, goals))]:
        return opening
    may_end = [line for line in others if lines.may_end(house, line, goals)]
    if len(may_end) > _MOST_TO_FINISH:
        may_end = sorted(may_end, key=judge.worth)[-_MOST_TO_FINISH:]
    ended = [after for line in may_end for after in lines.endings(house, line)]
    return refills + ended or found[-1:]  # forced cards may outlast the budget


def _judge(sight: Sight) -> Judge:
    weights = _WEIGHTS[sight.options["side_order"]]
    return Judge(House.of(sight.options), sight.view, sight.you, weights)


def _reason(sight: Sight, judge: Judge, start: Line, line: Line) -> str:
    cards = Reach.of(judge.house, sight.view, sight.you).payoffs
    if line.scores:
        source = lines.PAYOFFS[line.steps[-1].source]
        card = the_card(cards[source])
        if source == "payoff":
            return say("This gets rid of your pay-off card, {card}.", card=card)
        return say("This gets rid of your partner's pay-off card, {card}.", card=card)
    if stop_of(line) == "refill":
        return say("This empties your hand, so you draw new cards and play on.")
    before, after = judge.their_chance(start), judge.their_chance(line)
    odds = {"their_chance": _odds(after), "your_chance": _odds(judge.my_chance(line))}
    if before > after + 0.1:
        outlook = say(
            "The next player then has {their_chance} of reaching theirs, down from "
            "{earlier_chance}; if the stacks stay as they are, you have {your_chance} next turn.",
            earlier_chance=_odds(before),
            **odds,
        )
    else:
        outlook = say(
            "The next player then has {their_chance} of reaching theirs; if the stacks stay as "
            "they are, you have {your_chance} next turn.",
            **odds,
        )
    why = _about_discard(judge.house, line)
    card = either([the_card(each) for each in cards.values()])
    return sentences(say("You cannot reach {card} now.", card=card), why, outlook)


def _about_discard(house: House, line: Line) -> str:
    last = line.steps[-1]
    if last.verb == "pass" and len(lines.endings(house, line)) > 1:
        return say("Only a wild could be discarded, and it is worth more in your hand.")
    if last.verb != "discard":
        return say("No discard fits.") if last.verb == "pass" else ""
    if any(house.fits(last.rank, height) for height in line.heights):
        return say(
            "The card that you discard would fit the center, but it is worth more held back."
        )
    *under, _ = line.side[last.target]
    if not under:
        return say("The discard starts a pile, so it buries nothing.")
    if under[-1] - last.rank in (0, 1):
        return say("The discard keeps its pile in order.")
    return say("Of the discards, this one costs least.")


def _odds(chance: float) -> str:
    if chance in (0, 1):
        return say("a sure way") if chance else say("almost no chance")
    percent = min(95, max(5, round(chance * 20) * 5))
    if percent in (80, 85):
        return say("about an {percent}% chance", percent=percent)
    return say("about a {percent}% chance", percent=percent)
