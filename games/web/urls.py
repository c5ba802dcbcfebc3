from django.urls import path, re_path

from games.web.pages import manifest, page

urlpatterns = [
    path("", page, {"name": "home", "stranger": "front"}),
    path("new", page, {"name": "new_game"}),
    re_path(r"^games/(?P<id>[0-9a-z]{16})$", page, {"name": "game"}),
    path("account", page, {"name": "account", "stranger": "sign_in"}),
    path("sign-in", page, {"name": "sign_in"}),
    path("sign-up", page, {"name": "sign_up"}),
    path("manifest.webmanifest", manifest),
]
