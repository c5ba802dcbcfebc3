from django.urls import path

from games.bots import api

urlpatterns = [
    path("games/<id:id>/hint", api.Hint.as_view()),
    path("games/<id:id>/review", api.Review.as_view()),
]
