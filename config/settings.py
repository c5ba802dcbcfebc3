"""Django's settings. docs/running.md lists the environment variables behind them."""

from urllib.parse import urlsplit

from config import environment

DEBUG = False
SECRET_KEY = environment.secret_key()
PUBLIC_URL = environment.public_url()
REDIS_URL = environment.url("REDIS_URL", ("redis", "rediss"), "redis://host:6379/0")
RATE_LIMITS = environment.switch("CARDPOST_RATE_LIMITS", default=True)

# With no public URL, players come by whatever name the machine has on their network.
ALLOWED_HOSTS = ["*"]
if _host := urlsplit(PUBLIC_URL).hostname:
    ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]

INSTALLED_APPS = ["django.contrib.contenttypes", "django.contrib.auth", "accounts", "games"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "games.api.middleware.front_door",
]
ROOT_URLCONF = "config.urls"
TIME_ZONE = "UTC"
USE_I18N = False

DATABASES = {"default": environment.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["accounts.passwords.Argon2"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["games.api.authentication.BearerToken"],
    "DEFAULT_PARSER_CLASSES": ["games.api.parsing.StrictJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.api.parsing.AlwaysJSON",
    "DEFAULT_SCHEMA_CLASS": "games.api.openapi.Operation",
    "EXCEPTION_HANDLER": "games.api.problems.handle_exception",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Cardpost",
    "DESCRIPTION": "Card games by turns. Every route answers with or without a trailing slash.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # the caller is told
        "django.request": {"level": "ERROR"},  # a refused move is no news
    },
}
