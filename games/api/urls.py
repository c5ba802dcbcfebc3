from django.urls import path, register_converter
from django.urls.converters import StringConverter

from games.api.routes import accounts, games, history, playing, reference, sessions, streams


class Id(StringConverter):
    regex = "[0-9a-z]{16}"


register_converter(Id, "id")

urlpatterns = [
    path("accounts", accounts.Accounts.as_view()),
    path("me", accounts.Me.as_view()),
    path("me/stream", streams.MyStream.as_view()),
    path("guests", sessions.Guests.as_view()),
    path("session", sessions.Session.as_view()),
    path("tokens", accounts.Tokens.as_view()),
    path("tokens/<id:id>", accounts.OneToken.as_view()),
    path("catalog", reference.Catalog.as_view()),
    path("openapi.json", reference.OpenAPI.as_view()),
    path("games", games.Games.as_view()),
    path("games/<id:id>", games.OneGame.as_view()),
    path("games/<id:id>/join", playing.Join.as_view()),
    path("games/<id:id>/moves", playing.Moves.as_view()),
    path("games/<id:id>/undo", playing.Undo.as_view()),
    path("games/<id:id>/resign", playing.Resign.as_view()),
    path("games/<id:id>/claim", playing.Claim.as_view()),
    path("games/<id:id>/events", history.Events.as_view()),
    path("games/<id:id>/stream", streams.GameStream.as_view()),
    path("games/<id:id>/export", history.Export.as_view()),
]
