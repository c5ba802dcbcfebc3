"""A letter as one message of plain text, within a service's limit."""

import re
from collections.abc import Callable

from django.conf import settings

from common.languages import translated
from common.messages import say
from games.notices.account_letters import Letter

_CUT = "…"
_LONGEST_LINE = 300  # characters, so that one line fits any service however it is escaped
_LINKING = re.compile(r"[.:/#$](?=\S)")  # in an address, a command, a tag or an emoji's name


def message(
    letter: Letter, most: int, *, escape: Callable[[str], str] = str, encoding: str = "utf-16-le"
) -> str:
    """Keep the most urgent games and the latest news that fit. `most` is in code units."""

    def plain(line: str) -> str:
        return escape(one_line(line))

    def fits(lines: list[str]) -> bool:
        return len("\n".join(lines).encode(encoding)) <= most * len(" ".encode(encoding))

    site = settings.SITE_URL
    head = [plain(line) for line in (letter.subject, letter.lead) if line]
    games = [f"• {plain(line)}\n{site}{path}" for line, path in letter.games]
    news = [f"• {plain(line)}" for line in letter.recap]
    foot = translated(say("{label}: {text}", label=plain(letter.button), text=site + letter.path))
    lines = [*head, *games, *news, foot]
    while not fits(lines) and (games or news):
        games, news = games[:-1], news[1:]
        lines = [*head, *games, _CUT, *news, foot]
    return "\n".join(lines)


def is_whole(message: str) -> bool:
    return _CUT not in message.split("\n")


def unlinked(name: str) -> str:
    """Apps find links even in plain text, but not across a space of no width."""
    return _LINKING.sub("\\g<0>\u200b", name) if _LINKING.search(name) else name


def one_line(words: str) -> str:
    """A space of no width after "@" keeps any service from finding a mention there."""
    line = " ".join(words.splitlines())
    line = line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + _CUT
    return line.replace("@", "@\u200b")
