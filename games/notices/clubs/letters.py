"""The messages to a club's channel. Their one link is to a page that only members can open."""

from collections.abc import Callable, Sequence

from django.db import transaction

from common.languages import translated
from common.messages import say
from games.clubs.models import Club
from games.models import CANCELLED
from games.notices import outbox
from games.notices.account_letters import Letter
from games.notices.clubs.news import Line, Reporter, plain
from games.notices.kinds import CLUB_NEWS
from games.notices.models import ChatChannel, Delivery
from games.seasons.models import Season


def write(row: Delivery, channel: ChatChannel, fits: Callable[[Letter], bool]) -> Letter | None:
    """Give as much news as fits, in the active language. The rest becomes the next message."""
    if row.notice.kind != CLUB_NEWS:
        return _test(Club.objects.get(pk=channel.club_id))
    row.notice.refresh_from_db()  # news may have been added just before the lease
    assert row.notice.details
    season = Season.objects.select_related("club").get(pk=row.notice.season_id)
    reporter = Reporter(season)
    if not (lines := list(reporter.lines(row.notice.details["news"]))):
        return None
    has_results = any("began" not in line.news[0] for line in lines)
    top = [reporter.top()] if has_results and season.status != CANCELLED else []
    count = 1
    while count < len(lines) and fits(_letter(season, lines[: count + 1], top)):
        count += 1
    if count == len(lines):
        return _letter(season, lines, top)
    _split(row, channel, lines[:count], lines[count:])
    return _letter(season, lines[:count], [])


def _letter(season: Season, lines: Sequence[Line], top: Sequence[str]) -> Letter:
    subject = say("{season}, in {club}", season=plain(season.name), club=plain(season.club.name))
    said = [*(line.words for line in lines), *top]
    letter = Letter(subject, "", say("See the season"), f"/seasons/{season.pk}", said)
    return Letter._make(map(translated, letter))


@transaction.atomic
def _split(row: Delivery, channel: ChatChannel, now: Sequence[Line], later: Sequence[Line]) -> None:
    """The rest is due from when this was made, so that it goes ahead of any newer news."""
    row.notice.details, rest = (
        {"news": [item for line in lines for item in line.news]} for lines in (now, later)
    )
    row.notice.save(update_fields=["details"])
    outbox.send_to(channel, row.created_at, CLUB_NEWS, row.notice.season_id, rest)


def _test(club: Club) -> Letter:
    lead = say("The results of {club} come here.", club=plain(club.name))
    letter = Letter(say("A test from Cardpost"), lead, say("See the club"), f"/clubs/{club.pk}")
    return Letter._make(map(translated, letter))
