"""Working analyses out. A worker does one at a time, on a thread and in a process of their own."""

import json
import logging
import pickle
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from tempfile import TemporaryFile
from threading import Lock

from django.db import close_old_connections
from django.utils import timezone

from common.failures import logging_failure
from common.stopping import stopping
from common.values import Json
from games.analysis.models import Analysis
from games.arena import children
from games.log import store
from games.models import Game

logger = logging.getLogger(__name__)

MOST_SECONDS: float = 600
MOST_TRIES = 10  # or one that is always killed, as for want of memory, would be tried for ever
LEASE = timedelta(seconds=20)  # it is renewed while the work goes on
_LOOK_UP_SECONDS = 2

_thread, _busy = ThreadPoolExecutor(1, "analysis"), Lock()


def begin() -> None:
    if Analysis.objects.filter(due_at__lte=timezone.now()).exists() and _busy.acquire(False):
        _thread.submit(_work_off)


def do_next() -> bool:
    """Do the one that has waited longest, and say whether there was one."""
    due = Analysis.objects.filter(due_at__lte=timezone.now())
    if (analysis := due.select_related("game").order_by("due_at").first()) is None:
        return False
    if analysis.tries >= MOST_TRIES:
        if due.filter(pk=analysis.pk).update(due_at=None):
            logger.error("The analysis of the game %s was cut short every time.", analysis.pk)
    elif due.filter(pk=analysis.pk).update(due_at=timezone.now() + LEASE, tries=analysis.tries + 1):
        with suppress(InterruptedError):  # it comes due again
            result = _analysed(analysis.game)
            Analysis.objects.filter(pk=analysis.pk).update(result=result, due_at=None)
    return True


def _work_off() -> None:
    with logging_failure("An analysis could not be begun, and will be tried again."):
        while not stopping.is_set() and do_next():
            pass
    close_old_connections()
    _busy.release()


def _analysed(game: Game) -> Json | None:
    """Files and not pipes carry the game and the answer, so neither process waits for the other."""
    asked = (game.name, game.rules_version, store.events(game), game.secret, game.given_seed)
    with TemporaryFile() as question, TemporaryFile() as answer:
        pickle.dump(asked, question)
        question.seek(0)
        with children.start("analyst", stdin=question, stdout=answer) as process:
            try:
                succeeded = _wait_for(process, game)
            finally:
                process.kill()
        if succeeded:
            answer.seek(0)
            return dict(json.load(answer))
    logger.error("The game %s could not be analysed.", game.pk)
    return None


def _wait_for(process: "subprocess.Popen[bytes]", game: Game) -> bool:
    give_up_at = time.monotonic() + MOST_SECONDS
    while time.monotonic() < give_up_at:
        with suppress(subprocess.TimeoutExpired):
            if process.wait(_LOOK_UP_SECONDS) < 0:  # it was killed, which is no fault of the game's
                raise InterruptedError
            return process.returncode == 0
        if stopping.is_set():
            raise InterruptedError
        Analysis.objects.filter(game=game).update(due_at=timezone.now() + LEASE)
    return False
