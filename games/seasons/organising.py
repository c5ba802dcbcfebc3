"""Setting a season up, starting it and calling it off."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts import names
from accounts.models import User
from common.facts import publish
from common.messages import say
from common.refusals import Invalid, Refusal, unknown
from common.values import Json
from games.catalog import GAMES
from games.clubs.facts import ClubChanged
from games.clubs.queries import check_organiser, find_to_organise
from games.engine.options import fixes_deal, read_options
from games.engine.rules import Rules
from games.models import ACTIVE, CANCELLED, FINISHED, WAITING
from games.seasons import advancing, queries, starting
from games.seasons.facts import SeasonCancelled, SeasonOpened
from games.seasons.models import KNOCKOUT, Season
from games.seating.seats import USUAL_CLOCK

MOST_OPEN = 10  # seasons of one club
MOST_SEASONS = 1000
FURTHEST_START = timedelta(days=366)


@dataclass(frozen=True)
class Terms:
    name: str
    format: str
    game: str
    options: Json = field(default_factory=dict)
    clock: Json | None = field(default_factory=dict)  # empty is the usual one
    vacations: bool = True
    until: Json | None = None
    playoff: int | None = None
    games_at_once: int = 3
    starts_at: datetime | None = None


@transaction.atomic
def create(club_id: str, user: User, terms: Terms) -> Season:
    club = find_to_organise(club_id, user)
    rules = _rules(terms.game)
    if terms.playoff and terms.format == KNOCKOUT:
        raise Invalid("playoff", say("Only a round robin has a playoff."))
    now = timezone.now()
    if terms.starts_at and not now < terms.starts_at <= now + FURTHEST_START:
        raise Invalid("starts_at", say("The start must be in the future, and within a year."))
    still_open = club.seasons.filter(status__in=(WAITING, ACTIVE))
    if still_open.count() >= MOST_OPEN or club.seasons.count() >= MOST_SEASONS:
        raise Refusal(
            "too_many_seasons",
            say(
                "A club may have {open} seasons that are not over, and {most:,} in all.",
                open=MOST_OPEN,
                most=MOST_SEASONS,
            ),
        )
    checked = {
        "name": names.read_title(terms.name),
        "options": _options(rules, terms.options),
        "clock": _clock(terms.clock),
    }
    season = club.seasons.create(**vars(terms) | checked, rules_version=rules.version)
    if season.starts_at:
        advancing.wake_at(season.pk, season.starts_at)
    publish(SeasonOpened(season, user), ClubChanged(club_id))
    return season


@transaction.atomic
def start(season_id: str, user: User) -> None:
    """To start it again changes nothing."""
    season = find_open(season_id, user)
    check_organiser(season.club_id, user)
    if season.status == ACTIVE:
        return
    if not starting.begin(season):
        raise Refusal("too_few_players", say("A season needs at least two players."))
    queries.save(season)
    advancing.wake(season.pk)


@transaction.atomic
def cancel(season_id: str, user: User) -> None:
    """Its running games are set aside, and their players may finish them."""
    season = find_open(season_id, user)
    check_organiser(season.club_id, user)
    season.pairings.filter(status=ACTIVE).update(status=WAITING, attempt=F("attempt") + 1)
    season.status, season.finished_at = CANCELLED, timezone.now()
    queries.save(season)
    advancing.wake(season.pk)
    publish(SeasonCancelled(season, user))


def find_open(season_id: str, user: User) -> Season:
    season = queries.find(season_id, user, lock=True)
    if season.status in (FINISHED, CANCELLED):
        raise Refusal("season_over", say("The season is over."))
    return season


def _rules(game: str) -> Rules[Any]:
    if game not in GAMES:
        raise Invalid("game", unknown("game", game, GAMES))
    rules = GAMES[game]
    if rules.live or 2 not in rules.seats:
        raise Invalid(
            "game",
            say("{game} is not a game that two can play by turns.", game=rules.title),
        )
    return rules


def _options(rules: Rules[Any], chosen: Json) -> Json:
    options = read_options(rules, chosen, 2)
    if fixes_deal(rules, options):
        raise Invalid("options", say("A season's games cannot have a fixed deal."))
    for name, value in options.items():
        if "x-each-seat" in rules.options[name] and len(set(value)) > 1:
            raise Invalid(
                f"options.{name}",
                say("A season gives out the seats, so both must have the same terms."),
            )
    return options


def _clock(chosen: Json | None) -> Json:
    if chosen is None:
        raise Invalid("clock", say("A season needs a clock, so that it ends."))
    if chosen.get("on_timeout") == "claim":
        raise Invalid(
            "clock.on_timeout",
            say('A season waits for no claim. Choose "forfeit" or "autoplay".'),
        )
    return USUAL_CLOCK | {"on_timeout": "forfeit"} | chosen
