"""What there is to be told, and who wants it."""

from accounts.models import User

EMAIL, PUSH = CHANNELS = ("email", "push")
KINDS = ("invitation", "your_turn", "reminder", "timeout", "offer", "game_over", "chat")
# Someone is waiting for these, so neither choices nor quiet hours hold them back.
ASKED_FOR = ("confirmation", "reset", "test")
WEBHOOK_OFF = "webhook_off"  # too rare and too important to be a choice


def chosen(user: User, channel: str) -> list[str]:
    return list(user.wants.get(channel, KINDS))


def goes_by(channel: str, user: User, kind: str) -> bool:
    if kind == "confirmation":
        return channel == EMAIL and bool(user.email) and not user.email_confirmed
    if channel == EMAIL and not user.mail_to:
        return False
    if kind == "reset":
        return channel == EMAIL
    return kind in ("test", WEBHOOK_OFF) or kind in chosen(user, channel)
