from django.urls import path

from games.chat import api

urlpatterns = [
    path("games/<id:id>/chat", api.Chat.as_view()),
]
