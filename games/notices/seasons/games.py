"""The letter about the games that a season has dealt, and what later letters say of the season."""

from datetime import timedelta

from django.db.models import Q

from common.messages import isolated, say, say_count, sentences
from games.log import store
from games.log.models import EventRow
from games.models import Game
from games.notices.account_letters import Letter
from games.notices.game_letters import pace_of, time_left
from games.notices.kinds import SEASON_GAME
from games.notices.models import Delivery, Notice
from games.notices.reader import Reader, local_time
from games.seasons import outcomes
from games.seasons.models import PairedGame, Season

_TIME_TO_SEND = timedelta(minutes=1)  # a letter may have been written this long before it went


def dealt(notice: Notice, season: Season) -> Letter | None:
    """It leaves out any game in which she has moved, or which is over or set aside."""
    assert notice.details
    counting = outcomes.counting(season).filter(game__in=notice.details["games"])
    readers = [
        Reader(notice, game, seat)
        for game in (store.load(each.game_id) for each in counting)
        if game and not game.is_over and (seat := game.seat_of(notice.user))
    ]
    if not (new := [reader for reader in readers if not reader.has_moved]):
        return None
    title, first = isolated(season.name), new[0]
    club, terms = whose(season), pace_of(first.game)
    if len(new) == 1:
        subject = say("Your next game in {season}, against {name}", season=title, name=first.others)
        return first.letter(subject, sentences(_state(first), club), terms)
    subject = say_count(
        "{count} new game in {season}", "{count} new games in {season}", len(new), season=title
    )
    lines = [(_state(reader), f"/games/{reader.game.pk}") for reader in new]
    return Letter(subject, club, say("See the season"), f"/seasons/{season.pk}", terms, lines)


def tells_of_turn(delivery: Delivery) -> bool:
    """Say whether the letter of a game's deal has said, or will say there, that it is her turn."""
    turn = delivery.notice
    if turn.kind != "your_turn":
        return False
    same_place = Delivery.objects.filter(
        Q(status=Delivery.WAITING)
        | Q(status=Delivery.SENT, created_at__gt=turn.caused_at)
        | Q(sent_at__gt=turn.caused_at + _TIME_TO_SEND),
        notice__user=turn.user_id,
        notice__kind=SEASON_GAME,
        channel=delivery.channel,
        device=delivery.device_id,
        chat=delivery.chat_id,
    )
    told = same_place.values_list("notice__details", flat=True)
    if not any(details and turn.topic in details["games"] for details in told):
        return False
    # That letter leaves out a game in which she has moved.
    seat = turn.user.seat_set.get(game=turn.topic).number
    return not EventRow.objects.filter(
        game=turn.topic, seat=seat, type="move", by="player"
    ).exists()


def whose(season: Season) -> str:
    return say("{season} is a season of {club}.", **_names(season))


def part_of(game: Game) -> str:
    """Give a sentence that names a game's season, if it has one."""
    paired = PairedGame.objects.select_related("pairing__season__club").filter(game=game)
    if not (game.club_id and (found := paired.first())):
        return ""
    names = _names(found.pairing.season)
    if found.attempt != found.pairing.attempt:
        return say("This game no longer counts in {season}, a season of {club}.", **names)
    return say("This game is part of {season}, a season of {club}.", **names)


def _state(reader: Reader) -> str:
    table = reader.table
    which = say("You play {game} against {name}.", game=reader.title, name=reader.others)
    if reader.seat.number in table.to_move:
        return sentences(which, say("It is your turn."), time_left(reader))
    if not table.deadline:
        return sentences(which, say("Your opponent is to move."))
    time = local_time(reader.notice.user, table.deadline)
    return sentences(which, say("Your opponent is to move, and has until {time}.", time=time))


def _names(season: Season) -> dict[str, str]:
    return {"season": isolated(season.name), "club": isolated(season.club.name)}
