from django.urls import path

from games.webhooks import api

urlpatterns = [
    path("webhooks", api.MyWebhooks.as_view()),
    path("webhooks/<id:id>", api.OneWebhook.as_view()),
    path("webhooks/<id:id>/secret", api.Secret.as_view()),
    path("webhooks/<id:id>/ping", api.Ping.as_view()),
    path("webhooks/<id:id>/deliveries", api.Deliveries.as_view()),
    path("webhooks/<id:id>/deliveries/<id:delivery_id>/redeliver", api.Redelivery.as_view()),
]
