import re

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from accounts.models import User
from common.messages import listed
from common.values import Json, timestamp
from games.clocks.terms import extras_in_words
from games.engine.options import open_options
from games.engine.wording import duration, tell_ending
from games.log import access, store
from games.members import lookup
from games.models import Game, Seat
from games.web.admin.base import ReadOnly

_LISTED = ("id", "title", "players", "status", "seq", "deadline", "created_at")
_LATEST_EVENTS = 500
_SEALED = "Hidden until the deal of the day closes"
_IF_LATE = {
    "claim": "then another player may claim",
    "autoplay": "then a bot steps in",
    "forfeit": "then the late player loses",
}


class Games(ReadOnly):
    list_display = _LISTED
    list_filter = ["status", "name", "public"]
    lookups = ("seat__user",)
    search_fields = ["id"]
    search_help_text = "Any part of a player's name, or a game's link or id."
    fields = [
        *_LISTED,
        *("public", "rules_version", "house_rules", "pace", "paused", "wake_at", "outcome"),
        *("revealed_secret", "events"),
    ]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        if not (typed := search_term.strip()):
            return queryset, False
        theirs = Seat.objects.filter(user__in=lookup.containing(User.objects.all(), typed))
        ids = re.findall(r"\b[0-9a-z]{16}\b", typed.lower())
        return queryset.filter(Q(pk__in=ids) | Q(pk__in=theirs.values("game"))), False

    @admin.display(description="Game")
    def title(self, game: Game) -> str:
        return game.rules.title

    def players(self, game: Game) -> str:
        return ", ".join(seat.name or "an open seat" for seat in game.seats)

    @admin.display(description="Options")
    def house_rules(self, game: Game) -> str:
        shown = open_options(game.rules, game.options)  # the others can fix the deal
        lines = (
            (schema["title"], _in_words(schema, shown[name]))
            for name, schema in game.rules.options.items()
            if shown.get(name) is not None
        )
        return format_html_join("", "<div>{}: {}</div>", lines) or "None"

    @admin.display(description="Clock")
    def pace(self, game: Game) -> str:
        if not game.clock:
            return "No time limit"
        turn, policy = duration(game.clock["turn_seconds"]), _IF_LATE[game.clock["on_timeout"]]
        return " ".join([f"{turn} a turn; {policy}.", *extras_in_words(game.clock)])

    @admin.display(description="Result")
    def outcome(self, game: Game) -> str:
        names = [seat.name or "" for seat in game.seats]
        return tell_ending(game.rules, game.result, names) if game.result else "-"

    @admin.display(description="Secret")
    def revealed_secret(self, game: Game) -> str:
        if access.secrets_are_open(game):
            return game.secret
        return _SEALED if access.sealed_until(game) else "Hidden until the game is finished"

    @admin.display(description=f"Latest {_LATEST_EVENTS} events")
    def events(self, game: Game) -> str:
        if access.sealed_until(game):
            return _SEALED
        viewer = access.viewer(game, None)
        latest = store.events(game, max(game.seq - _LATEST_EVENTS, 0))
        rows = ((e.seq, timestamp(e.at), e.type, viewer.event(e)["text"]) for e in latest)
        row = "<tr><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>"
        return format_html("<table>{}</table>", format_html_join("", row, rows))


def _in_words(schema: Json, value: object) -> str:
    if isinstance(value, list):
        return listed([_in_words(schema["items"], each) for each in value]) or "None"
    return str(schema["x-labels"][schema["enum"].index(value)] if "x-labels" in schema else value)
