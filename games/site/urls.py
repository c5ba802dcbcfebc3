from django.urls import path

from games.site import api

urlpatterns = [
    path("site", api.Site.as_view()),
    path("catalog", api.Catalog.as_view()),
    path("openapi.json", api.OpenAPI.as_view()),
]
