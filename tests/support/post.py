"""Time and the post, for tests that run Django in their own process."""

from datetime import timedelta

from django.utils import timezone

from games.clocks import due
from games.notices.kinds import CHANNELS, CHAT_APPS
from games.seasons import advancing
from tests.support.clients import ok
from tests.support.mailbox import link_in
from tests.support.outbox import sweep_outbox

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


class Post:
    def __init__(self, mailbox, traveller):
        self.mailbox, self._traveller = mailbox, traveller

    def after(self, wait=timedelta()):
        """Let time pass, do what is then due, and give the mail that went."""
        self.wait(wait)
        return self.mailbox.take()

    def wait(self, wait=timedelta()):
        self._traveller.shift(wait)
        for _ in range(2):  # any task may run twice
            for game_id in due.games_due():
                due.advance(game_id)
            advancing.sweep()
            sweep_outbox(*CHANNELS, *CHAT_APPS)

    def until(self, moment):
        return self.after(moment - timezone.now())

    def reach(self, *players):
        """Give each a confirmed address."""
        for player in players:
            address = f"{player.name}@example.org"
            ok(player.patch("/me", json={"email": address}))
            self.wait()
            link = link_in(self.mailbox.to(address, "Confirm")[-1])
            assert player.post(link).status_code == 200
        self.mailbox.take()
