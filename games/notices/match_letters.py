"""What a notice about a game adds if that is a game of a match."""

from common.messages import listed, say, say_count, sentences
from games.matches import queries, scoring
from games.matches.models import Match
from games.models import FINISHED
from games.notices.account_letters import Letter
from games.notices.reader import Reader

_OF_THE_MATCH = ("invitation", "your_turn", "timeout", "game_over")


def with_match(letter: Letter, reader: Reader) -> Letter:
    game = reader.game
    if not game.match_id or reader.notice.kind not in _OF_THE_MATCH:
        return letter
    match = queries.load(game.match_id)
    score = scoring.score_of(match)
    told = [_score(match, score, reader)] if score.played else []
    if reader.notice.kind == "invitation":
        return letter._replace(recap=[_goal(match), *told, *letter.recap])
    if match.status == FINISHED and game.result:
        subject = _verdict(scoring.winners(match, score), reader)
        lead = sentences(letter.lead, say("The match is over."), *told)
        return letter._replace(subject=subject, lead=lead)
    if game.result:
        lead = sentences(letter.lead, say("The next game has been dealt."), *told)
        return letter._replace(lead=lead, path=f"/games/{match.latest_id}")
    return letter._replace(lead=sentences(letter.lead, *told))


def _goal(match: Match) -> str:
    match match.until:
        case {"wins": goal}:
            return say_count("A match to {count} win", "A match to {count} wins", goal)
        case {"points": goal}:
            return say_count("A match to {count} point", "A match to {count} points", goal)
        case {"games": goal}:
            return say_count("A match of {count} game", "A match of {count} games", goal)
    return say("A series with no end")


def _score(match: Match, score: scoring.Score, reader: Reader) -> str:
    each = [
        say("{number} for you", number=count)
        if seat == reader.seat.number
        else say("{number} for {name}", name=reader.names[seat], number=count)
        for seat, count in enumerate(scoring.counts(match, score))
    ]
    return say("The score: {scores}.", scores=listed(each))


def _verdict(winners: list[int], reader: Reader) -> str:
    if reader.seat.number in winners:
        return say("You won the match against {names}", names=reader.others)
    if winners:
        return say("You lost the match against {names}", names=reader.others)
    return say("Nobody won the match against {names}", names=reader.others)
