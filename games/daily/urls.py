from django.urls import path

from games.daily import api

urlpatterns = [
    path("daily", api.Today.as_view()),
    path("daily/<str:game>", api.MyTry.as_view()),
    path("daily/<str:game>/<str:date>", api.Day.as_view()),
]
