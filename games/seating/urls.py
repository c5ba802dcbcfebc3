from django.urls import path

from games.seating import api

urlpatterns = [
    path("games", api.Games.as_view()),
    path("games/<id:id>/join", api.JoinGame.as_view()),
    path("games/<id:id>/decline", api.Decline.as_view()),
    path("games/<id:id>/cancel", api.Cancel.as_view()),
    path("games/<id:id>/rematch", api.Rematch.as_view()),
]
