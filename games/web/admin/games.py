from django.contrib import admin
from django.utils.html import format_html, format_html_join

from common.values import Json, timestamp
from games.engine.options import open_options
from games.log import access, store
from games.models import Game
from games.web.admin.base import ReadOnly

_LISTED = ("id", "name", "players", "status", "seq", "deadline", "created_at")
_LATEST_EVENTS = 500


class Games(ReadOnly):
    list_display = _LISTED
    list_filter = ["status", "name", "public"]
    lookups = ("seat__user",)
    search_fields = ["id__exact"]
    search_help_text = "A game's id."
    fields = [
        *_LISTED,
        *("public", "rules_version", "house_rules", "clock", "paused", "wake_at", "result"),
        *("revealed_secret", "events"),
    ]

    def players(self, game: Game) -> str:
        return ", ".join(seat.name or "an open seat" for seat in game.seats)

    def house_rules(self, game: Game) -> Json:
        return open_options(game.rules, game.options)  # the others can fix the deal

    @admin.display(description="Secret")
    def revealed_secret(self, game: Game) -> str:
        return game.secret if access.secrets_are_open(game) else "Hidden until the game is finished"

    @admin.display(description=f"Latest {_LATEST_EVENTS} events")
    def events(self, game: Game) -> str:
        viewer = access.viewer(game, None)
        latest = store.events(game, max(game.seq - _LATEST_EVENTS, 0))
        rows = ((e.seq, timestamp(e.at), e.type, viewer.event(e)["text"]) for e in latest)
        row = "<tr><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>"
        return format_html("<table>{}</table>", format_html_join("", row, rows))
