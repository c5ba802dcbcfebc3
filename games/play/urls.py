from django.urls import path

from games.play import api

urlpatterns = [
    path("games/<id:id>/moves", api.MakeMoves.as_view()),
    path("games/<id:id>", api.OneGame.as_view()),
    path("games/<id:id>/undo", api.UndoMove.as_view()),
    path("games/<id:id>/resign", api.Resign.as_view()),
    path("games/<id:id>/claim", api.Claim.as_view()),
    path("games/<id:id>/draw", api.Draw.as_view()),
    path("games/<id:id>/pause", api.Pause.as_view()),
    path("games/<id:id>/resume", api.Resume.as_view()),
    path("games/<id:id>/extend", api.Extend.as_view()),
    path("games/<id:id>/seat", api.MySeat.as_view()),
]
