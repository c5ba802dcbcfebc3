"""What there is to be told, and who wants it."""

from accounts.models import User
from accounts.owners import may_hear_of_account
from games.notices.models import Delivery

EMAIL, PUSH = CHANNELS = ("email", "push")
TELEGRAM, DISCORD, SLACK, NTFY = CHAT_APPS = ("telegram", "discord", "slack", "ntfy")
KINDS = ("invitation", "your_turn", "reminder", "timeout", "offer", "game_over", "chat")
# Someone is waiting for these, so neither choices nor quiet hours hold them back.
ASKED_FOR = ("confirmation", "reset", "test")
# These are too rare and too important to be a choice.
ALWAYS = ("webhook_off", "channel_ended", "restored", "site_trouble")
WEBHOOK_OFF, CHANNEL_ENDED, RESTORED, TROUBLE = ALWAYS
DIGEST = "digest"
OF_SEASONS = ("season_open", "season_game", "season_ruling", "season_off", "season_over")
SEASON_OPEN, SEASON_GAME, SEASON_RULING, SEASON_OFF, SEASON_OVER = OF_SEASONS
CLUB_NEWS = "club_news"  # it goes to a club's channel, and to no person
# These have no switch of their own, so nobody misses them for having chosen before they existed.
_GOES_WITH = {
    DIGEST: "your_turn",
    **dict.fromkeys((SEASON_OPEN, SEASON_GAME), "invitation"),
    **dict.fromkeys((SEASON_RULING, SEASON_OFF, SEASON_OVER), "game_over"),
}


def chosen(user: User, channel: str) -> list[str]:
    return list(user.wants.get(channel, KINDS))


def is_wanted(delivery: Delivery, kind: str) -> bool:
    """Say whether a kind of notice goes where this delivery does."""
    user, chat, by_mail = delivery.notice.user, delivery.chat, delivery.channel == EMAIL
    if not user.is_active:
        return False
    if kind == "confirmation":
        return by_mail and bool(user.email) and not user.email_confirmed
    place = chat or delivery.device
    if not (user.mail_to if by_mail else place):
        return False
    if kind == "reset":
        return by_mail
    is_of_account = kind in (WEBHOOK_OFF, CHANNEL_ENDED, TROUBLE)
    if is_of_account and place and not may_hear_of_account(place, user):
        return False
    choices = chat.notices if chat else chosen(user, delivery.channel)
    return kind in ("test", *ALWAYS) or _GOES_WITH.get(kind, kind) in choices
