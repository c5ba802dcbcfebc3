from django.urls import path

from games.notices import api
from games.notices.chat_apps import api as chat_apps
from games.notices.clubs import api as clubs

urlpatterns = [
    path("me/preferences", api.Preferences.as_view()),
    path("me/devices", api.Devices.as_view()),
    path("me/devices/<id:id>", api.OneDevice.as_view()),
    path("me/channels", chat_apps.Channels.as_view()),
    path("me/channels/<id:id>", chat_apps.OneChannel.as_view()),
    path("me/channels/<id:id>/test", chat_apps.TestChannel.as_view()),
    path("me/notices", api.Notices.as_view()),
    path("me/notices/test", api.TestNotice.as_view()),
    path("clubs/<id:id>/channel", clubs.ClubChannel.as_view()),
    path("clubs/<id:id>/channel/test", clubs.TestClubChannel.as_view()),
]
