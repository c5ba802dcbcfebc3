"""What all channels of notices share. A letter is written as it is sent, if it is still true."""

import logging
from abc import abstractmethod
from collections.abc import Awaitable
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone, translation

from common.languages import ENGLISH, known, translated
from common.messages import sentences
from common.outbox.channel import Channel, Outcome, Undeliverable
from games.log import store
from games.notices import (
    account_letters,
    digest,
    digest_letter,
    game_letters,
    match_letters,
    outdated,
    quiet,
    site_letters,
)
from games.notices.account_letters import Letter
from games.notices.kinds import ASKED_FOR, DIGEST, OF_SEASONS, is_wanted
from games.notices.models import Delivery, Notice
from games.notices.reader import Reader
from games.notices.seasons import games as season_games
from games.notices.seasons import letters as season_letters

logger = logging.getLogger(__name__)


class NoticeChannel(Channel[Delivery]):
    lease = timedelta(minutes=2)
    waits = [timedelta(seconds=seconds) for seconds in (5, 10, 20, 40, 80, 160, 320, 600)]
    longest_trying = timedelta(days=3)

    @abstractmethod
    def send(self, delivery: Delivery, letter: Letter) -> Awaitable[Outcome]:
        """Give the sending of a letter, or raise Undeliverable."""

    def rows(self) -> QuerySet[Delivery]:
        mine = Delivery.objects.filter(channel=self.name)
        return mine.select_related("notice__user", "device", "chat")

    def drop_stale(self) -> None:
        due = Delivery.objects.filter(channel=self.name, due_at__lte=timezone.now())
        due.filter(outdated.notices("notice__")).delete()

    def held_until(self, row: Delivery) -> datetime | None:
        if row.notice.kind in ASKED_FOR or digest.ignores_quiet_hours(row.notice):
            return None
        return quiet.held_until(row.notice.user, timezone.now(), row.notice.act_by)

    def prepare(self, row: Delivery) -> Awaitable[Outcome] | None:
        with translation.override(known(row.notice.user.language) or ENGLISH, deactivate=True):
            return self._prepare(row)

    def _prepare(self, row: Delivery) -> Awaitable[Outcome] | None:
        notice, stored = row.notice, Delivery.objects.filter(pk=row.pk)
        is_news = is_wanted(row, notice.kind) and not season_games.tells_of_turn(row)
        letter = is_news and write(notice)
        is_for_digest = letter and digest.stands_in_for(row)
        if not letter or (is_for_digest and digest.has_listed(notice)):
            stored.delete()
        elif is_for_digest:
            stored.update(due_at=None, tries=row.tries - 1)
        elif later := self.held_until(row):
            stored.update(due_at=later, tries=row.tries - 1)
        else:
            return self.send(row, Letter._make(map(translated, letter)))
        return None

    def record(self, row: Delivery, outcome: Outcome, given_up: bool) -> None:
        if outcome.error:
            logger.warning("A notice by %s did not go. %s", self.name, outcome.error)


def write(notice: Notice) -> Letter | None:
    if notice.kind == DIGEST:
        return digest_letter.write(notice)
    if notice.kind in OF_SEASONS:
        return season_letters.write(notice)
    if notice.kind in site_letters.WRITERS:
        return site_letters.WRITERS[notice.kind](notice)
    if notice.kind not in (game_letters.WRITERS if notice.topic else account_letters.WRITERS):
        raise Undeliverable("This version of Cardpost cannot write such a notice.")
    if not notice.topic:
        return account_letters.WRITERS[notice.kind](notice.user)
    game = store.load(notice.topic)
    assert game
    if (seat := game.seat_of(notice.user)) is None:
        return None
    reader = Reader(notice, game, seat)
    if (letter := game_letters.WRITERS[notice.kind](reader)) is None:
        return None
    letter = match_letters.with_match(letter, reader)
    if notice.kind == "chat":  # its lead runs on into what was said
        return letter._replace(lead=sentences(season_games.part_of(game), letter.lead))
    return letter._replace(lead=sentences(letter.lead, season_games.part_of(game)))
