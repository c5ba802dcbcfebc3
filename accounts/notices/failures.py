"""Why a notice did not go. The message is shown to the one whom it was for."""

UNKNOWN_KIND = "This version of Cardpost cannot write such a notice."


class Delayed(Exception):
    """It may work later."""


class Undeliverable(Exception):
    """Trying again would not help."""


def one_line(reason: str) -> str:
    """Make another server's words fit to keep and to log."""
    return "".join(filter(str.isprintable, " ".join(reason.split())))[:300]
