from django.urls import path

from games.clubs import api

urlpatterns = [
    path("clubs", api.Clubs.as_view()),
    path("clubs/<id:id>", api.OneClub.as_view()),
    path("clubs/<id:id>/join", api.JoinClub.as_view()),
    path("clubs/<id:id>/link", api.ClubLink.as_view()),
    path("clubs/<id:id>/qr", api.ClubQrCode.as_view()),
    path("clubs/<id:id>/members/<id:player_id>", api.OneMember.as_view()),
    path("clubs/<id:id>/games", api.ClubGames.as_view()),
    path("clubs/<id:id>/head-to-head", api.HeadToHead.as_view()),
]
