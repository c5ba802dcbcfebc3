"""Failures of work that nobody waits for, and that something else will try again."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import InterfaceError, OperationalError
from kombu.exceptions import OperationalError as BrokerError

logger = logging.getLogger(__name__)


@contextmanager
def logging_failure(fault: str, *values: object) -> Iterator[None]:
    """Raise nothing. An outage is only a warning, and anything else is logged as `fault`."""
    try:
        yield
    except (OperationalError, InterfaceError) as error:
        logger.warning("Work waits for the database: %s", error)
    except BrokerError as error:
        logger.warning("Work waits for Redis: %s", error)
    except Exception:
        logger.exception(fault, *values)
