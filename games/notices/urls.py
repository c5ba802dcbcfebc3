from django.urls import path

from games.notices import api

urlpatterns = [
    path("me/preferences", api.Preferences.as_view()),
    path("me/devices", api.Devices.as_view()),
    path("me/devices/<id:id>", api.OneDevice.as_view()),
    path("me/notices", api.Notices.as_view()),
    path("me/notices/test", api.TestNotice.as_view()),
]
