"""What a notice about a game says when it is sent. A writer gives None if it has gone stale."""

from collections.abc import Callable
from datetime import datetime

from django.utils import timezone

from common.languages import translated
from common.messages import isolated, joined, say, sentences
from games.chat import messages
from games.clocks.terms import extras_in_words
from games.engine.clock import Clock
from games.engine.events import Event
from games.engine.wording import duration, tell_ending
from games.log import store
from games.models import CANCELLED, WAITING, Game
from games.notices.account_letters import Letter
from games.notices.models import Delivery
from games.notices.reader import Reader, local_time

_IF_LATE = {
    "claim": say("After that, another player may put you out of the game."),
    "autoplay": say("After that, your turn is played for you."),
    "forfeit": say("After that, you lose."),
}
_NOW_LATE = {
    "claim": say("You can still take your turn. Do it now, before another player claims."),
    "autoplay": say("Your turn was played for you. Missing three in a row loses the game."),
    "forfeit": say("You are out of the game."),
}


def _invitation(reader: Reader) -> Letter | None:
    if reader.game.status != WAITING or reader.seat.joined:
        return None
    who = {"name": reader.names[0], "game": reader.title}
    if reader.game.seats[0].bot_account:
        subject = say("{name}, a bot, invites you to {game}", **who)
    else:
        subject = say("{name} invites you to {game}", **who)
    lead = sentences(joined("", [subject, "."]), say("Accept or decline at the table."))
    return reader.letter(subject, lead, pace_of(reader.game))


def pace_of(game: Game) -> list[str]:
    if not (clock := game.clock):
        return []
    pace = say("Each turn may take {duration}.", duration=duration(clock["turn_seconds"]))
    terms = [sentences(pace, _IF_LATE[clock["on_timeout"]]), *extras_in_words(clock)]
    return terms + [say("A vacation does not stop the clock.")] * (not game.vacations)


def _your_turn(reader: Reader) -> Letter | None:
    table = reader.table
    if table.result or table.turn_began != reader.notice.mark or reader.has_moved:
        return None
    if reader.game.rules.live:
        subject = say("{game} with {names} can begin", game=reader.title, names=reader.others)
        return reader.letter(subject, say("The cards are dealt when everyone is at the table."), [])
    if table.late_seat is not None:
        return None  # the timeout's notice says it
    subject = say("Your turn against {names} in {game}", names=reader.others, game=reader.title)
    return reader.letter(subject, sentences(say("It is your turn."), time_left(reader)))


def _reminder(reader: Reader) -> Letter | None:
    table, deadline, now = reader.table, reader.notice.deadline, timezone.now()
    same = (table.turn_began, table.deadline) == (reader.notice.mark, deadline)
    if not (same and table.clock and deadline and now < deadline):
        return None
    if reader.notice.spare_from:
        return _before_spare_time(reader, table.clock, reader.notice.spare_from)
    if table.rules.idle_move(table.state, reader.seat.number):
        return None  # the turn will be passed for her, at no cost
    left = duration(round((deadline - now).total_seconds()))
    lead = sentences(time_left(reader), _IF_LATE[table.clock.penalty(reader.seat.number)])
    subject = say("{duration} left to move against {names}", duration=left, names=reader.others)
    return reader.letter(subject, lead)


def _before_spare_time(reader: Reader, clock: Clock, spare_from: datetime) -> Letter | None:
    if (seconds := (spare_from - timezone.now()).total_seconds()) <= 0:
        return None
    left, spare = duration(round(seconds)), duration(clock.reserve.total_seconds())
    subject = say("{duration} left to move against {names}", duration=left, names=reader.others)
    after = say("After that you use your spare time, of which you have {duration}.", duration=spare)
    return reader.letter(subject, sentences(_until(reader, spare_from), after))


def _timeout(reader: Reader) -> Letter | None:
    table, event = reader.table, reader.event
    if event.data.get("policy") == "claim":
        if table.late_seat is None or table.turn_began > event.seq:
            return None
        if event.seat != reader.seat.number:
            late = reader.names[table.late_seat]
            subject = say("{name} has run out of time in {game}", name=late, game=reader.title)
            return reader.letter(subject, say("You may wait, give more time, or claim."))
    if reader.has_moved:
        return None
    policy = event.data.get("policy", "forfeit")
    if policy == "forfeit":
        subject = say("You lost on time against {names}", names=reader.others)
    else:
        subject = say("You ran out of time against {names}", names=reader.others)
    return reader.letter(subject, _NOW_LATE[policy])


def _offer(reader: Reader) -> Letter | None:
    table, event = reader.table, reader.event
    if event.type == "resume":
        stands = table.deadline and table.turn_began < event.seq and not reader.has_moved
        lead = time_left(reader)
    else:
        agreed = table.offers.get(event.data["offer"], ())
        latest = not any(_repeats(event, later) for later in reader.missed)
        stands = latest and event.seat in agreed and reader.seat.number not in agreed
        stands = stands and event.seat not in reader.blocked
        lead = say("Accept or decline at the table, in your game of {game}.", game=reader.title)
    return reader.letter(translated(reader.told(event)).rstrip("."), lead) if stands else None


def _game_over(reader: Reader) -> Letter | None:
    game, which = reader.game, {"game": reader.title, "names": reader.others}
    if game.status == CANCELLED:
        invited = {"kind": "invitation", "topic": game.pk, "deliveries__status": Delivery.SENT}
        if not (reader.seat.joined or reader.notice.user.notices.filter(**invited).exists()):
            return None
        lead = say("{name} will not be playing.", name=reader.names[reader.notice.mark])
        return reader.letter(say("{game} is off", game=reader.title), lead, [])
    if not game.result or _has_played_on(reader):
        return None
    if game.result["reason"] == "retired":
        last = store.events(game, game.seq - 1)[0]
        return reader.letter(say("{game} is called off", game=reader.title), reader.told(last), [])
    if reader.seat.number in game.result["winners"]:
        subject = say("You won {game} against {names}", **which)
    elif game.result["winners"]:
        subject = say("You lost {game} against {names}", **which)
    else:
        subject = say("A draw in {game} against {names}", **which)
    return reader.letter(subject, tell_ending(game.rules, game.result, reader.names))


def _chat(reader: Reader) -> Letter | None:
    seat = reader.seat
    unread = [m for m in messages.heard_by(seat, seat.chat_read) if m.user_id != seat.user_id]
    if seat.chat_read >= reader.notice.mark or not unread:
        return None
    lines = [
        say("{label}: {text}", label=isolated(each.user.name), text=isolated(each.text))
        for each in unread
    ]
    writer = isolated(unread[0].user.name)
    subject = say("{name} wrote to you in {game}", name=writer, game=reader.title)
    return reader.letter(subject, say("At the table:"), lines)


def _has_played_on(reader: Reader) -> bool:
    """In a match she is seated again unasked, so only a move shows that she knows of it."""
    again = reader.game.rematch
    if not (again and (seat := again.seat_of(reader.notice.user))):
        return False
    if again.match_id and again.match_id == reader.game.match_id:
        return again.is_over or again.eventrow_set.filter(seat=seat.number, by="player").exists()
    return seat.joined


def _repeats(event: Event, later: Event) -> bool:
    same = (later.type, later.seat, later.data) == (event.type, event.seat, event.data)
    return same and later.seq > event.seq


def time_left(reader: Reader) -> str:
    if reader.table.paused:
        return say("The game is paused, so there is no hurry.")
    clock = reader.table.clock
    if clock and (spare_from := clock.spare_from) and spare_from > timezone.now():
        time = local_time(reader.notice.user, spare_from)
        return say("You have until {time}, and then your spare time.", time=time)
    return _until(reader, clock.deadline) if clock and clock.deadline else ""


def _until(reader: Reader, moment: datetime) -> str:
    return say("You have until {time}.", time=local_time(reader.notice.user, moment))


WRITERS: dict[str, Callable[[Reader], Letter | None]] = {
    "invitation": _invitation,
    "your_turn": _your_turn,
    "reminder": _reminder,
    "timeout": _timeout,
    "offer": _offer,
    "game_over": _game_over,
    "chat": _chat,
}
