import logging

_QUIET_SECONDS = 60


class Brief(logging.Filter):
    """Keep a broker's outage to a line a minute, in place of several tracebacks a second."""

    def __init__(self) -> None:
        self._said_at: dict[object, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.created - self._said_at.get(record.msg, 0) < _QUIET_SECONDS:
            return False
        self._said_at[record.msg] = record.created
        record.msg, record.args = record.getMessage().strip().partition("\n")[0], None
        record.exc_info = None
        return True
