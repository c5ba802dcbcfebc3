from django.urls import path

from accounts.api import apps, recovery, sessions, tokens

urlpatterns = [
    path("session", sessions.Session.as_view()),
    path("me/password", recovery.MyPassword.as_view()),
    path("me/confirmation", recovery.MyConfirmation.as_view()),
    path("confirmations", recovery.Confirmations.as_view()),
    path("password-resets", recovery.Resets.as_view()),
    path("password", recovery.Password.as_view()),
    path("tokens", tokens.Tokens.as_view()),
    path("tokens/<id:id>", tokens.OneToken.as_view()),
    path("apps", apps.Apps.as_view()),
    path("apps/<id:id>", apps.OneApp.as_view()),
    path("apps/<id:id>/secret", apps.AppSecret.as_view()),
    path("me/authorizations", apps.Authorizations.as_view()),
    path("me/authorizations/<id:id>", apps.OneAuthorization.as_view()),
]
