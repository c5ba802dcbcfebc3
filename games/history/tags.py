"""What the tags of a game in text mean."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count, takewhile
from typing import Any
from urllib.parse import unquote

from common.messages import say
from common.refusals import Refusal, quoted, unknown
from common.values import Json, timestamp
from common.zones import known_zone
from games.catalog import GAMES
from games.engine.clock import MAX_SPARE_SECONDS, POLICIES, Clock
from games.engine.options import read_options
from games.engine.rests import Rests, day_named
from games.engine.rules import Rules
from games.history.parsing import RAW_MAIL, Sheet, at_line
from games.history.schema import MAX_NAME, check_format_version, find_rules

NO_DATE = "1970-01-01"
_DIGEST = "[0-9a-f]{64}"
_KNOWN = re.compile(
    r"cardpost|game|rulesversion|id|date|(player|bot|botaccount)\d+|you|options|clock|result"
    "|spare|rests|seed|secret|entropy|sealed|more"
)


class Tags:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet

    def text(self, name: str, shape: str = ".*", like: str = "") -> str:
        """Give a tag's value in lower case, or "" if there is none."""
        tag = self._sheet.tags.get(name.lower())
        if tag and not re.fullmatch(shape, tag.text.lower(), re.ASCII):
            raise self.fault(
                name,
                say(
                    "{name} should be like {example}, not {given}.",
                    name=name,
                    example=like,
                    given=quoted(tag.text),
                ),
            )
        return tag.text.lower() if tag else ""

    def unknown(self) -> list[tuple[int, str]]:
        """Give the line and the text of each tag that means nothing here."""
        tags = self._sheet.tags.items()
        return [(t.line, f"[{name} {t.text}]") for name, t in tags if not _KNOWN.fullmatch(name)]

    def fault(self, name: str, cause: str, code: str = "bad_file") -> Refusal:
        tag = self._sheet.tags.get(name.lower(), self._sheet)
        return at_line(tag.line, cause, code)

    def game(self) -> Json:
        """Give what the tags say of an export's `game`."""
        version = int(self.text("Cardpost", r"\d{1,9}", '"1"') or 1)
        with self._blaming("Cardpost"):
            check_format_version(version)
        rules, seats = self._rules(), self._seats()
        with self._blaming("Options"):
            options = read_options(rules, self._options(rules), len(seats))
        for seat in seats:
            if seat["bot"] and seat["bot"] not in rules.bots:
                raise self.fault(f"Bot{seat['seat'] + 1}", unknown("bot", seat["bot"], rules.bots))
        players = "|".join(f"p{seat['seat'] + 1}" for seat in seats)
        you, date = self.text("You", players, '"P1"'), timestamp(self._date())
        return {
            "id": self.text("Id", r"[0-9a-z]{0,32}", say("letters and digits")),
            "game": rules.name,
            "rules_version": rules.version,
            "options": options,
            "clock": self._clock(),
            "seats": seats,
            "you": int(you[1:]) - 1 if you else 0 if len(seats) == 1 else None,
            "created_at": date,
        }

    def seed(self) -> str:
        typed = self._sheet.tags["seed"].text if "seed" in self._sheet.tags else ""
        bare = typed.replace(" ", "").lower()
        ours = typed.isupper() or re.search(f"{_DIGEST}|%[0-9a-f]{{2}}", bare)
        try:
            seed = unquote(bare, errors="strict") if ours else typed
        except UnicodeDecodeError:
            raise self.fault("Seed", say("the seed's % codes are not UTF-8.")) from None
        if len(seed) > 1000 or "\0" in seed:
            raise self.fault("Seed", say("a seed has at most 1,000 characters, and no NUL."))
        return seed

    def sealed_until(self) -> str:
        return self.text("Sealed", r"[-0-9]{10}t[0-9:.]{12}z", '"2027-02-01T00:00:00.000Z"').upper()

    def digests(self, name: str, number: int) -> list[str]:
        """A long one may have been wrapped anywhere."""
        text = self.text(name).replace(" ", "")
        if text and not re.fullmatch(f"({_DIGEST}){{{number}}}", text):
            raise self.fault(
                name, say("{name} should have {digits} hex digits.", name=name, digits=64 * number)
            )
        return re.findall(_DIGEST, text)

    def _rules(self) -> Rules[Any]:
        name = self.text("Game").replace(" ", "_")
        if not name:
            raise self.fault(
                "Game", say('the tag that names the game is missing, as in [Game "spider"].')
            )
        if name not in GAMES:
            raise self.fault("Game", unknown("game", name, GAMES))
        version = int(self.text("RulesVersion", r"\d{1,9}", '"1"') or GAMES[name].version)
        with self._blaming("RulesVersion"):
            return find_rules(name, version)

    def _seats(self) -> list[Json]:
        tags, seats = self._sheet.tags, []
        for number in takewhile(lambda number: f"player{number}" in tags, count(1)):
            name = tags[f"player{number}"].text
            if not 1 <= len(name) <= MAX_NAME or re.search(r"[\0-\x1f\x7f-\x9f]", name):
                raise self.fault(
                    f"Player{number}", say("a name is 1 to {most} plain characters.", most=MAX_NAME)
                )
            bot = self.text(f"Bot{number}") or None
            seats.append({"seat": number - 1, "name": name, "bot": bot, "guest": False})
            # Only if it is so: a game with no secret is given one that is made from its tags.
            if self.text(f"BotAccount{number}", "yes|no", '"yes"') == "yes":
                seats[-1]["bot_account"] = True
        if not seats:
            raise self.fault("Player1", say('the players are missing, as in [Player1 "ann"].'))
        return seats

    def _options(self, rules: Rules[Any]) -> Json:
        options: Json = {}
        if "=3d" in self.text("Options"):
            raise Refusal("bad_file", RAW_MAIL)
        for pair in filter(str.strip, self.text("Options").split(";")):
            name, equals, value = (part.strip() for part in pair.partition("="))
            if not equals or name in options:
                raise Refusal(
                    "bad_file",
                    say("{name} should be given once, as name=value.", name=quoted(name)),
                )
            options[name] = _option(rules.options.get(name, {}), value)
        return options

    def _clock(self) -> Json | None:
        shape = rf"\d{{1,7}} ({'|'.join(POLICIES)})"
        if not (clock := self.text("Clock", shape, '"259200 claim"').split()):
            return None
        if not 5 <= int(clock[0]) <= 30 * 86_400:
            raise self.fault("Clock", say("a turn has from 5 seconds to 30 days."))
        spare = int(self.text("Spare", r"\d{1,9}", '"604800"') or 0)
        if spare > MAX_SPARE_SECONDS:
            raise self.fault("Spare", say("spare time is at most 60 days."))
        return Clock(int(clock[0]), clock[1], spare, self._rests()).as_json()

    def _rests(self) -> Rests | None:
        time = r"([01]?\d|2[0-3]):([0-5]\d)"
        shape = rf"([a-z0-9_+/-]{{1,64}})((?:[ ,]+[a-z]+)*)(?:[ ,]+{time} ?\D ?{time})?"
        like = '"Europe/Berlin sat sun 22:00-08:00"'
        if not (found := re.fullmatch(shape, self.text("Rests", shape, like))):
            return None
        zone, words, *numbers = found.groups()
        days = {word: day_named(word) for word in re.findall("[a-z]+", words)}
        for word in (word for word in days if not days[word]):
            raise self.fault("Rests", say("there is no day {date}.", date=quoted(word)))
        start, end = (f"{numbers[at] or '':0>2}:{numbers[at + 1]}" for at in (0, 2))
        hours = numbers[0] and {"start": start, "end": end}
        with self._blaming("Rests"):
            terms = {"time_zone": known_zone(zone) or zone, "days": days.values(), "hours": hours}
            return Rests.of(terms)

    def _date(self) -> datetime:
        shape = r"[12]\d{3}[-./]\d\d?[-./]\d\d?([t ]\d\d?:.*)?"
        typed = re.split("[t ]", self.text("Date", shape, '"2027-01-31"'))[0]  # a time is left out
        year, month, day = map(int, re.split("[-./]", typed or NO_DATE))
        try:
            return datetime(year, month, day, 12, tzinfo=UTC)  # the same day in most zones
        except ValueError:
            raise self.fault("Date", say("there is no day {date}.", date=typed)) from None

    @contextmanager
    def _blaming(self, name: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            code = "bad_file" if refusal.code == "invalid" else refusal.code
            raise self.fault(name, refusal.detail, code) from None


def _option(schema: Json, text: str) -> object:
    if "array" in schema.get("type", ""):
        words = text.upper().replace(",", " ").split()
        return [_option({}, word) for word in words] if "x-each-seat" in schema else words
    if re.fullmatch(r"\d{1,9}", text, re.ASCII):
        return int(text)
    return {"true": True, "false": False}.get(text, text)
