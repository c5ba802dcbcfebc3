from django.urls import path

from games.seasons import api

urlpatterns = [
    path("clubs/<id:id>/seasons", api.ClubSeasons.as_view()),
    path("clubs/<id:id>/stream", api.ClubStream.as_view()),
    path("me/seasons", api.MySeasons.as_view()),
    path("seasons/<id:id>", api.OneSeason.as_view()),
    path("seasons/<id:id>/join", api.JoinSeason.as_view()),
    path("seasons/<id:id>/withdraw", api.Withdraw.as_view()),
    path("seasons/<id:id>/start", api.StartSeason.as_view()),
    path("seasons/<id:id>/cancel", api.CancelSeason.as_view()),
    path("seasons/<id:id>/pairings/<id:pairing_id>/award", api.AwardPairing.as_view()),
    path("seasons/<id:id>/pairings/<id:pairing_id>/replay", api.ReplayPairing.as_view()),
    path("seasons/<id:id>/csv", api.SeasonSheet.as_view()),
    path("seasons/<id:id>/export", api.SeasonExport.as_view()),
]
