from django.urls import path

from games.archive.api import files, history, imports

urlpatterns = [
    path("games/<id:id>/events", history.Events.as_view()),
    path("games/<id:id>/positions", history.Positions.as_view()),
    path("games/<id:id>/export", files.Export.as_view()),
    path("me/statistics", history.Statistics.as_view()),
    path("me/export", files.MyExport.as_view()),
    path("export.schema.json", files.Schema.as_view()),
    path("imports", imports.Imports.as_view()),
]
