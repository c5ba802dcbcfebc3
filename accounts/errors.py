class AccountError(Exception):
    """A request about an account that cannot be granted: a stable code, and a sentence."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


class Throttled(AccountError):
    def __init__(self, what: str, seconds: int) -> None:
        count, unit = (seconds, "second") if seconds < 60 else (-(-seconds // 60), "minute")
        wait = f"a {unit}" if count == 1 else f"{count} {unit}s"
        super().__init__("rate_limited", f"Too many {what}. Try again in {wait}.")
        self.seconds = seconds
