"""Why a notice did not go. The message is shown to the one whom it was for."""


class Delayed(Exception):
    """It may work later."""


class Undeliverable(Exception):
    """Trying again would not help."""
