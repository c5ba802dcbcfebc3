from django.urls import path, register_converter
from django.urls.converters import StringConverter

from games.api.routes import (
    accounts,
    blocks,
    chat,
    files,
    games,
    history,
    notices,
    playing,
    recovery,
    reference,
    seating,
    sessions,
    streams,
    vacations,
)


class Id(StringConverter):
    regex = "[0-9a-z]{16}"


register_converter(Id, "id")

urlpatterns = [
    path("accounts", accounts.Accounts.as_view()),
    path("me", accounts.Me.as_view()),
    path("me/stream", streams.MyStream.as_view()),
    path("me/export", files.MyExport.as_view()),
    path("me/statistics", history.Statistics.as_view()),
    path("me/password", recovery.MyPassword.as_view()),
    path("me/confirmation", recovery.MyConfirmation.as_view()),
    path("me/preferences", notices.Preferences.as_view()),
    path("me/devices", notices.Devices.as_view()),
    path("me/devices/<id:id>", notices.OneDevice.as_view()),
    path("me/notices", notices.Notices.as_view()),
    path("me/notices/test", notices.TestNotice.as_view()),
    path("me/vacation", vacations.Vacation.as_view()),
    path("me/blocks", blocks.Blocks.as_view()),
    path("me/blocks/<id:id>", blocks.OneBlock.as_view()),
    path("me/house-rules", seating.HouseRules.as_view()),
    path("confirmations", recovery.Confirmations.as_view()),
    path("password-resets", recovery.Resets.as_view()),
    path("password", recovery.Password.as_view()),
    path("guests", sessions.Guests.as_view()),
    path("session", sessions.Session.as_view()),
    path("tokens", accounts.Tokens.as_view()),
    path("tokens/<id:id>", accounts.OneToken.as_view()),
    path("site", reference.Site.as_view()),
    path("catalog", reference.Catalog.as_view()),
    path("export.schema.json", files.Schema.as_view()),
    path("openapi.json", reference.OpenAPI.as_view()),
    path("lobby", games.Lobby.as_view()),
    path("games", games.Games.as_view()),
    path("games/<id:id>", games.OneGame.as_view()),
    path("games/<id:id>/join", seating.Join.as_view()),
    path("games/<id:id>/decline", seating.Decline.as_view()),
    path("games/<id:id>/cancel", seating.Cancel.as_view()),
    path("games/<id:id>/rematch", seating.Rematch.as_view()),
    path("games/<id:id>/moves", playing.Moves.as_view()),
    path("games/<id:id>/undo", playing.Undo.as_view()),
    path("games/<id:id>/resign", playing.Resign.as_view()),
    path("games/<id:id>/claim", playing.Claim.as_view()),
    path("games/<id:id>/draw", playing.Draw.as_view()),
    path("games/<id:id>/pause", playing.Pause.as_view()),
    path("games/<id:id>/resume", playing.Resume.as_view()),
    path("games/<id:id>/extend", playing.Extend.as_view()),
    path("games/<id:id>/chat", chat.Chat.as_view()),
    path("games/<id:id>/events", history.Events.as_view()),
    path("games/<id:id>/stream", streams.GameStream.as_view()),
    path("games/<id:id>/export", files.Export.as_view()),
    path("games/<id:id>/positions", history.Positions.as_view()),
    path("imports", files.Imports.as_view()),
]
