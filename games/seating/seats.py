"""Before the deal: creating a game, taking a seat, and backing out."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts import blocks, names
from accounts.ids import new_id
from accounts.models import User
from common.facts import publish
from common.messages import isolated, say, sentences
from common.refusals import Invalid, Refusal, unknown
from common.values import Json
from games.catalog import GAMES
from games.clocks import vacations
from games.engine.fairness import digest
from games.engine.options import read_options
from games.engine.rules import WINNABLE
from games.engine.table import Table
from games.lists.people import find_known
from games.log import changes, pipeline, zones
from games.log.access import GameState, find, find_seat, find_user, free_seat, is_member
from games.log.facts import GameCancelled, PlayersInvited
from games.models import ACTIVE, CANCELLED, WAITING, Game, Seat
from games.ratings.terms import check_rated
from games.winnable.dealing import secret_for

MAX_OPEN_GAMES = 500
USUAL_CLOCK = {"turn_seconds": 3 * 24 * 3600, "on_timeout": "claim"}


@dataclass(frozen=True)
class Terms:
    """What the creator of a game asks for."""

    game: str
    options: Json = field(default_factory=dict)
    opponents: Sequence[Json] = ()
    clock: Json | None = field(default_factory=dict)  # None is no clock; empty is the usual one
    vacations: bool = True
    visibility: str = "private"
    seed: str | None = None
    entropy: str = ""
    auto_pass: bool = False
    hints: bool = False
    rules_name: str | None = None
    rated: bool = False
    club: str | None = None


@transaction.atomic
def create(game_id: str, user: User, terms: Terms, match_id: str | None = None) -> GameState:
    if terms.game not in GAMES:
        raise Invalid("game", unknown("game", terms.game, GAMES))
    rules = GAMES[terms.game]
    options = read_options(rules, terms.options, 1 + len(terms.opponents))
    game = Game(
        id=game_id,
        match_id=match_id,
        name=rules.name,
        rules_version=rules.version,
        options=options,
        clock=_clock(terms),
        vacations=terms.vacations,
        hints=terms.hints,
        rules_name=names.read_title(terms.rules_name, "rules_name") if terms.rules_name else "",
        rated=terms.rated,
        club_id=terms.club,
        public=terms.visibility == "public",
        secret=secrets.token_hex(32),
        given_seed=terms.seed,
        host_seen_at=timezone.now(),
    )
    game.seats = [Seat(game=game, number=0)]
    _sit(game.seats[0], user, terms.entropy, terms.auto_pass)
    for opponent in terms.opponents:
        game.seats.append(_offer_seat(game, user, opponent))
    check_rated(game)
    _check_club(game)
    _check_blocks(user, game.seats)
    if options.get(WINNABLE):
        game.secret = secret_for(rules, options, terms.seed, terms.entropy)
    save_new(game)
    publish(PlayersInvited(game))
    return deal_if_full(game)


def save_new(game: Game) -> None:
    """Write a new game with its seats, and list it among its players' changes."""
    game.save(force_insert=True)
    Seat.objects.bulk_create(game.seats)
    changes.add(game.pk, (seat.user_id for seat in game.seats))


@transaction.atomic
def join(
    game_id: str, user: User, code: str = "", entropy: str = "", auto_pass: bool = False
) -> GameState:
    game = find(game_id, user, code, lock=True)
    seat = game.seat_of(user) or free_seat(game, code)
    if game.status == CANCELLED:
        raise Refusal("game_over", say("The game was cancelled."))
    if seat is None:
        raise Refusal("no_free_seat", say("No seat is free, or its invitation code was not given."))
    if seat.joined:
        raise Refusal("already_seated", say("You already have a seat in this game."))
    # Those invited by name come first, so whoever they block cannot take a seat before they do.
    blockers = blocks.blockers_of(user)
    ahead = [s for s in game.seats if seat.invite or s.joined or s.user_id in blockers]
    _check_blocks(user, ahead)
    _sit(seat, user, entropy, auto_pass)
    seat.save()
    changes.add(game.pk, [user.pk])
    return deal_if_full(game)


@transaction.atomic
def decline(game_id: str, user: User) -> GameState:
    game, seat = _undealt(game_id, user)
    if seat.joined:
        raise Refusal("already_seated", say("You have taken this seat. Resign to give it up."))
    return withdraw(game, seat)


@transaction.atomic
def cancel(game_id: str, user: User) -> GameState:
    game, seat = _undealt(game_id, user)
    if seat.number != 0:
        raise Refusal("not_creator", say("Only its creator can cancel a game. Decline, or resign."))
    return withdraw(game, seat)


def withdraw(game: Game, seat: Seat) -> GameState:
    """Back out of a locked, waiting game. It cannot go on without someone who was named."""
    if seat.invite:
        changes.remove(game.pk, seat.user_id)
        seat.user, seat.joined, seat.entropy, seat.auto_pass = None, False, "", False
        seat.bot_account = False
        seat.save()
    else:
        game.status = CANCELLED
        publish(GameCancelled(game, seat.number))
    return _still_undealt(game)


def _undealt(game_id: str, user: User) -> tuple[Game, Seat]:
    game, seat = find_seat(game_id, user)
    if game.status == CANCELLED:
        raise Refusal("game_over", say("The game was cancelled."))
    if game.status != WAITING:
        raise Refusal(
            "already_started", say("The cards have been dealt. To leave the game, resign.")
        )
    return game, seat


def _check_blocks(user: User, seats: Sequence[Seat]) -> None:
    apart = blocks.kept_apart_from(user)
    for seat in seats:
        if seat.user_id in apart:
            raise Refusal(
                "blocked",
                say(
                    "You cannot play {name}: one of you blocks the other.",
                    name=isolated(seat.name or ""),
                ),
            )


def is_among_members(seats: Sequence[Seat], club_id: str) -> bool:
    return len(seats) > 1 and all(is_member(seat.user, club_id) for seat in seats)


def _check_club(game: Game) -> None:
    if game.club_id and not is_among_members(game.seats, game.club_id):
        raise Invalid("club", say("A club's game is between its members, who are named."))


def _clock(terms: Terms) -> Json | None:
    if GAMES[terms.game].live or not terms.opponents:
        if terms.clock:
            raise Invalid("clock", say("This game has no turns, so it cannot have a clock."))
        return None
    people = any("bot" not in opponent for opponent in terms.opponents)
    return (
        USUAL_CLOCK | terms.clock if terms.clock is not None and (terms.clock or people) else None
    )


def _offer_seat(game: Game, host: User, opponent: Json) -> Seat:
    seat = Seat(game=game, number=len(game.seats))
    path = f"opponents.{seat.number - 1}"
    if "bot" in opponent:
        if opponent["bot"] not in game.rules.bots:
            wrong = unknown("bot", opponent["bot"], game.rules.bots)
            raise Invalid(
                f"{path}.bot",
                sentences(wrong, say('A bot with an account is invited as a "user".')),
            )
        seat.bot, seat.joined, seat.entropy = opponent["bot"], True, digest("")
    elif "invite" not in opponent:
        path += ".user" if "user" in opponent else ".player_id"
        seat.user = _person(opponent, host, path)
        if not seat.user.is_active:
            raise Refusal(
                "unknown_user",
                say("{name} no longer plays here.", name=isolated(seat.user.name)),
                path,
            )
        if game.seat_of(seat.user):
            raise Invalid(
                path,
                say("{name} cannot have two seats in one game.", name=isolated(seat.user.name)),
            )
    else:
        seat.invite = opponent["invite"]
        seat.invite_code = new_id() if seat.invite == "link" else ""
    return seat


def _person(opponent: Json, host: User, path: str) -> User:
    if named := opponent.get("user"):  # a rematch gives the person, since guests have no username
        return named if isinstance(named, User) else find_user(named, path)
    if (met := find_known(host, opponent["player_id"])) is None:
        raise Refusal(
            "unknown_user",
            say("Nobody whom you have played, or who is in a club of yours, has that id."),
            path,
        )
    return met


def _sit(seat: Seat, user: User, entropy: str, auto_pass: bool) -> None:
    # Invitations do not count, or others could use up someone's allowance.
    taken = user.seat_set.filter(joined=True, game__status__in=(WAITING, ACTIVE))
    if settings.RATE_LIMITS and taken.count() >= MAX_OPEN_GAMES:
        raise Refusal(
            "too_many_games",
            say(
                "An account may have {most} open games. Finish or resign one first.",
                most=MAX_OPEN_GAMES,
            ),
        )
    seat.user, seat.joined, seat.entropy, seat.auto_pass = user, True, digest(entropy), auto_pass
    seat.bot_account = user.is_bot


def deal_if_full(game: Game) -> GameState:
    if not all(seat.joined for seat in game.seats):
        return _still_undealt(game)
    now = timezone.now()
    table = Table.start(
        game.rules,
        game.options,
        secret=game.secret,
        entropy=[seat.entropy for seat in game.seats],
        at=now,
        seed=game.given_seed,
        bots=[seat.bot or None for seat in game.seats],
        clock=zones.new_clock(game.clock, now) if game.clock else None,
    )
    table = pipeline.with_auto_passes(game, vacations.at_the_deal(game, table), table.at)
    return pipeline.save(game, table)


def _still_undealt(game: Game) -> GameState:
    game.updated_at = timezone.now()
    game.save(update_fields=["status", "updated_at"])
    pipeline.announce(game)
    return GameState(game, None)
