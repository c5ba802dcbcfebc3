"""What a club's channel is told. News is kept as ids, and put into words as it is sent."""

from collections.abc import Sequence

from common.values import Json, timestamp_or_none
from games.notices import outbox
from games.notices.kinds import CLUB_NEWS
from games.notices.models import ChatChannel
from games.seasons.facts import (
    PairingsDecided,
    RulingMade,
    SeasonBegan,
    SeasonCancelled,
    SeasonFinished,
)
from games.seasons.models import AWARDED, Season


def season_began(fact: SeasonBegan) -> None:
    _add(fact.season, [{"began": True}])


def pairings_decided(fact: PairingsDecided) -> None:
    """One that was awarded is told as a ruling."""
    played = [each for each in fact.pairings if each.reason != AWARDED]
    _add(fact.season, [{"pairing": each.pk, "attempt": each.attempt} for each in played])


def ruling_made(fact: RulingMade) -> None:
    pairing = fact.ruling.pairing
    _add(fact.season, [{"ruling": fact.ruling.pk, "players": pairing.players if pairing else []}])


def season_ended(fact: SeasonFinished | SeasonCancelled) -> None:
    _add(fact.season, [{"ended_at": timestamp_or_none(fact.season.finished_at)}])


def _add(season: Season, news: Sequence[Json]) -> None:
    """It joins a message that has not been tried. The channel's lock keeps a try from beginning."""
    locked = ChatChannel.objects.select_for_update(no_key=True).filter(club_id=season.club_id)
    if not (news and (channel := locked.first()) and channel.is_on):
        return
    untried = channel.deliveries.filter(tries=0, notice__season_id=season.pk)
    if waiting := untried.select_related("notice").order_by("notice").last():
        assert waiting.notice.details
        waiting.notice.details["news"] += news
        waiting.notice.save(update_fields=["details"])
    else:
        details = {"news": news}
        outbox.send_to(channel, outbox.after_delay(), CLUB_NEWS, season.pk, details)
