from django.urls import path

from games.streams import api

urlpatterns = [
    path("games/<id:id>/stream", api.GameStream.as_view()),
    path("me/stream", api.MyStream.as_view()),
]
