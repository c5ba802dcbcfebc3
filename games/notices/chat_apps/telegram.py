"""Notices from the site's own Telegram bot."""

from django.conf import settings

from common.messages import say
from common.outbox.channel import Outcome
from games.notices.account_letters import Letter
from games.notices.chat_apps import text
from games.notices.chat_apps.service import Service, answered, post_json, with_wait_from
from games.notices.kinds import TELEGRAM
from games.notices.models import ChatChannel, Delivery

BAD_TOKEN = "Telegram refuses this site's bot. Your chat is not at fault."


class Telegram(Service):
    name, title, gone = TELEGRAM, "Telegram", (403,)
    at_once = 8  # a bot may send about 30 messages a second in all
    why_gone = say("The bot is blocked, or is no longer in that chat. Unblock it, and send a test.")

    def words(self, letter: Letter) -> str:
        return text.message(letter, 4096)

    async def post(self, address: str, letter: Letter, words: str) -> Outcome:
        if not settings.TELEGRAM_TOKEN:
            return Outcome("This site no longer has a Telegram bot.", final=True)
        outcome = await call(
            "sendMessage",
            chat_id=int(address),
            text=words,  # with no `parse_mode`, it has no markup
            link_preview_options={"is_disabled": True},
        )
        if _moved_to(outcome):
            return outcome._replace(error="The group has become a supergroup.")
        return outcome

    def is_gone(self, outcome: Outcome) -> bool:
        is_unknown = "chat not found" in str(answered(outcome, "description"))
        return is_unknown or super().is_gone(outcome)

    def record(self, row: Delivery, outcome: Outcome, given_up: bool) -> None:
        super().record(row, outcome, given_up)
        if chat_id := _moved_to(outcome):
            ChatChannel.objects.filter(pk=row.chat_id).update(address=chat_id)


async def call(method: str, **parameters: object) -> Outcome:
    url = f"{settings.TELEGRAM_API}/bot{settings.TELEGRAM_TOKEN}/{method}"
    outcome = await post_json(url, parameters, trusted=True)
    if outcome.status in (401, 404):  # it is tried again, since the operator can mend it
        return outcome._replace(error=BAD_TOKEN)
    return with_wait_from(outcome, "parameters", "retry_after")


def _moved_to(outcome: Outcome) -> str:
    return str(answered(outcome, "parameters", "migrate_to_chat_id") or "")
