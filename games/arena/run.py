"""Check a match's terms, and play it on every core."""

import json
import os
import shlex
import shutil
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import BinaryIO

from rich.console import Console
from rich.progress import track

from common.refusals import Refusal, unknown
from common.values import Json
from games.arena.match import Match, Outcome, play
from games.catalog import GAMES
from games.engine.options import read_options
from games.engine.rules import WINNABLE
from games.history.formats import MANY_GAMES


def read_match(game: str, bots: list[str], options: str, seed: str, patience: float) -> Match:
    if game not in GAMES:
        raise Refusal("invalid", unknown("game", game, GAMES))
    rules = GAMES[game]
    for bot in bots:
        if bot.startswith("cmd:"):
            _check_command(bot.removeprefix("cmd:"))
        elif bot not in rules.bots:
            raise Refusal("invalid", unknown("bot", bot, [*rules.bots, "cmd:COMMAND"]))
    try:
        chosen = json.loads(options)
    except (ValueError, RecursionError) as error:
        raise Refusal("invalid", f"--options is not JSON: {error}.") from None
    if not isinstance(chosen, dict):
        raise Refusal("invalid", '--options must be a JSON object, such as {"rules": "family"}.')
    if chosen.get(WINNABLE):
        raise Refusal("invalid", "The arena deals from --seed, so it has no winnable deals.")
    return Match(game, bots, read_options(rules, chosen, len(bots)), seed, patience)


def run(match: Match, games: int, save: Path | None) -> list[Outcome]:
    console = Console(stderr=True)
    with (
        _new_file(save) if save else nullcontext() as file,
        Pool(min(games, os.cpu_count() or 1), _leave_interrupts_to_parent) as pool,
        _unwinding_on_sigterm(),  # which stops the pool
    ):
        outcomes = pool.imap(partial(_play, match, bool(save)), range(games))
        hidden = not console.is_terminal
        shown = track(outcomes, "Playing", games, console=console, transient=True, disable=hidden)
        return _saving(shown, file) if file else list(shown)


def _play(match: Match, with_export: bool, number: int) -> Outcome:
    with _unwinding_on_sigterm():  # which stops any `cmd:` bots
        return play(match, number, with_export)


@contextmanager
def _unwinding_on_sigterm() -> Iterator[None]:
    """An idle worker has no handler, since one that is just beginning to wait can miss it."""
    before = signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _new_file(path: Path) -> BinaryIO:
    try:
        return path.open("xb")
    except OSError as error:
        raise Refusal("bad_file", f"{path} cannot be written: {error.strerror}.") from None


def _saving(outcomes: Iterable[Outcome], file: BinaryIO) -> list[Outcome]:
    """Write each game as it ends, and keep only its outcome."""
    played = []

    def exports() -> Iterator[Json]:
        for outcome in outcomes:
            assert outcome.export
            played.append(outcome._replace(export=None))
            yield outcome.export

    file.writelines(MANY_GAMES["json"].write(exports()))
    return played


def _check_command(command: str) -> None:
    try:
        program = shlex.split(command)[0]
    except (ValueError, IndexError):
        raise Refusal("invalid", f'"cmd:{command}" is not a command: check its quotes.') from None
    if not shutil.which(program):
        raise Refusal("invalid", f'There is no program "{program}" that can be run.')


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, lambda *_: None)
