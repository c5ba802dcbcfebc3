from django.urls import path

from games.analysis import api

urlpatterns = [path("games/<id:id>/analysis", api.GameAnalysis.as_view())]
