from django.urls import path

from games.winnable import api

urlpatterns = [path("games/<id:id>/win", api.GameWin.as_view())]
