from django.urls import path

from games.clocks import api

urlpatterns = [
    path("me/vacation", api.MyVacation.as_view()),
]
