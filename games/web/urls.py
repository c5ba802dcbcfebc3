from django.urls import path

from games.web import consent, links, reference
from games.web.club_page import club_page
from games.web.game_pages import game_page
from games.web.pages import developers, manifest, page, service_worker

urlpatterns = [
    path("", page, {"name": "home", "stranger": "front"}),
    path("new", page, {"name": "new_game"}),
    path("learn", page, {"name": "learn"}),
    path("games/<id:id>", game_page, {"name": "game"}),
    path("games/<id:id>/replay", game_page, {"name": "replay"}),
    path("clubs", page, {"name": "clubs"}),
    path("clubs/<id:id>", club_page),
    path("clubs/<id:id>/new-season", page, {"name": "new_season", "stranger": "sign_in"}),
    path("seasons/<id:id>", page, {"name": "season"}),
    path("history", page, {"name": "history", "stranger": "sign_in"}),
    path("account", page, {"name": "account", "stranger": "sign_in"}),
    path("notices", page, {"name": "notices", "stranger": "sign_in"}),
    path("developers", developers),
    path("oauth/authorize", consent.authorize),
    path("reference", reference.page),
    path("reference/oauth", reference.oauth_return),
    path("reference/<version>/<name>", reference.viewer_file),
    path("lobby", page, {"name": "lobby"}),
    path("daily", page, {"name": "daily"}),
    path("leaderboard", page, {"name": "leaderboard"}),
    path("players/<id:id>", page, {"name": "player", "stranger": "sign_in"}),
    path("reset", page, {"name": "reset"}),
    path("confirm/<code>", links.confirm),
    path("unsubscribe/<code>", links.unsubscribe),
    path("sign-in", page, {"name": "sign_in"}),
    path("sign-up", page, {"name": "sign_up"}),
    path("service-worker.js", service_worker),
    path("manifest.webmanifest", manifest),
]
