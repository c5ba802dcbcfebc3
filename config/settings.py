"""Django's settings. docs/deploy/settings.md lists the environment variables behind them."""

import gc
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

import django
import rest_framework

from config import environment, services

gc.set_threshold(20_000)  # here, since every process reads this. Most objects go by themselves

DEBUG = False
SECRET_KEY = environment.secret_key()
PUBLIC_URL = environment.public_url()
HTTPS = PUBLIC_URL.startswith("https:")
REDIS_URL = services.redis_url()
RATE_LIMITS = environment.switch("CARDPOST_RATE_LIMITS", default=True)
WINNABLE_STOCK = environment.count("CARDPOST_WINNABLE_STOCK", default=10, most=1000)
PRIVATE_WEBHOOKS = environment.switch("CARDPOST_PRIVATE_WEBHOOKS", default=False)
# The server speaks no TLS, so an https address means a proxy, most likely on this machine.
PROXIES = environment.networks("CARDPOST_PROXIES", default="127.0.0.1, ::1" if HTTPS else "")
SIGN_UP = environment.choice("CARDPOST_SIGN_UP", ("open", "invited"))
NOTICE_DELAY = environment.seconds("CARDPOST_NOTICE_DELAY", default=120, most=86_400)
BACKUP_DIR = environment.backup_folder()
HEARTBEAT_URL = environment.web_address("CARDPOST_HEARTBEAT_URL", "https://example.org/ping")
TELEGRAM_TOKEN = environment.telegram_token()
TELEGRAM_API = (
    environment.web_address("CARDPOST_TELEGRAM_API", "http://127.0.0.1:8081").rstrip("/")
    or "https://api.telegram.org"
)
# For links in notices. Never a request's host, or a stranger could aim a reset link at his own.
SITE_URL = PUBLIC_URL or "http://127.0.0.1:8000"

_mail = services.mail_server()
EMAIL_HOST, EMAIL_PORT, EMAIL_HOST_USER, EMAIL_HOST_PASSWORD, EMAIL_USE_TLS, EMAIL_USE_SSL = _mail
# Only when there is no server to send it by. Its links sign in whoever reads them.
PRINTS_MAIL = environment.switch("CARDPOST_PRINT_MAIL", default=False)
DEFAULT_FROM_EMAIL = environment.mail_sender(_mail.user)

# With no public URL, players come by whatever name the machine has on their network.
ALLOWED_HOSTS = ["*"]
if _host := urlsplit(PUBLIC_URL).hostname:
    ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]

# Each is a Django app. Its urls.py is served under /api/v1/, and a worker loads its tasks.py.
FEATURES = [
    "games.play",  # first, since routes are tried in order and moves are the most common
    "games.analysis",
    "games.archive",
    "games.bots",
    "games.chat",
    "games.clocks",
    "games.clubs",
    "games.daily",
    "games.lists",
    "games.matches",
    "games.members",
    "games.notices",
    "games.players",
    "games.ratings",
    "games.rulebooks",
    "games.seasons",
    "games.seating",
    "games.sharing",
    "games.site",
    "games.streams",
    "games.sync",
    "games.webhooks",
    "games.winnable",
]
SUBSCRIBERS = "config.subscribers.SUBSCRIBERS"
INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "oauth2_provider",
    "accounts",
    "games",
    "games.log",
    *FEATURES,
    "games.upkeep",
    "games.web",
    "django.contrib.admin.apps.SimpleAdminConfig",  # last, so that our templates come first
]
MIDDLEWARE = [
    "config.observing.observe",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "config.middleware.front_door",
    "config.middleware.in_callers_language",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.middleware.CompressReads",
    "config.middleware.straight_to_games",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "config.middleware.AdminMessages",
]
ROOT_URLCONF = "config.urls"
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
# English is first, and has no catalog. docs/develop/languages.md says how to add another.
LANGUAGES = [
    ("en", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
]
# REST framework is no installed app, so its own catalogs have to be named.
LOCALE_PATHS = [Path(file).with_name("locale") for file in (__file__, rest_framework.__file__)]
LANGUAGE_COOKIE_NAME = "cardpost_language"

DATABASE_FILE, KEY_FILE = environment.DATABASE_FILE, environment.KEY_FILE  # in a data folder
NOTE_FILE, DATA_FOLDER = environment.NOTE_FILE, environment.data_folder()
DATABASES = {"default": services.database()}
MIGRATION_MODULES = {"oauth2_provider": "accounts.oauth.migrations"}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL = f"cardpost.{services.site_name()}"  # so that two sites can share a Redis

_FOR_THE_ADMIN = [
    "django.contrib.auth.context_processors.auth",
    "django.contrib.messages.context_processors.messages",
    "django.template.context_processors.request",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {"context_processors": _FOR_THE_ADMIN},
    }
]
# One digest in the prefix names all the files' version, so scripts can import each other by
# plain names with no build step, and browsers can still keep them for good.
STATIC_ROOT = Path(__file__).parents[1] / "games" / "web" / "static"
_files = sorted(path for path in STATIC_ROOT.rglob("*") if path.is_file())
_contents = b"".join([django.__version__.encode(), *map(Path.read_bytes, _files)])
STATIC_URL = f"/static/{sha256(_contents).hexdigest()[:12]}/"
WHITENOISE_USE_FINDERS = True  # for the admin's files, with no step that collects them
WHITENOISE_IMMUTABLE_FILE_TEST = "."

SESSION_COOKIE_NAME = "cardpost_session"
SESSION_COOKIE_AGE = CSRF_COOKIE_AGE = 400 * 24 * 3600  # the longest that browsers allow
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
SILENCED_SYSTEM_CHECKS = [
    *("security.W005", "security.W021"),  # HSTS for the owner's other hosts is not ours to decide
    "oauth2_provider.W008",  # native apps need plain HTTP, and `registry` keeps it to loopback
]
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")  # a lie misleads only its teller
CSRF_FAILURE_VIEW = "games.web.pages.stale_form"
CSRF_COOKIE_NAME = "cardpost_csrf"
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

# Any page may call the API with a token. Browsers let none send cookies to an origin of "*".
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/(api/|\.well-known/|oauth/(token|revoke))"
CORS_ALLOW_HEADERS = [
    *("authorization", "cache-control", "content-type"),
    *("idempotency-key", "if-none-match", "last-event-id", "x-request-id"),
]
CORS_EXPOSE_HEADERS = [
    *("Content-Disposition", "ETag", "Location", "WWW-Authenticate"),
    *("RateLimit-Limit", "RateLimit-Remaining", "Retry-After", "X-Request-ID", "X-Server-Time"),
]

OAUTH2_PROVIDER_APPLICATION_MODEL = "oauth2_provider.Application"  # migrations ask for it by name
OAUTH2_PROVIDER = {
    "SCOPES_BACKEND_CLASS": "accounts.oauth.server.Scopes",
    "ACCESS_TOKEN_EXPIRE_SECONDS": 8 * 3600,
    "REFRESH_TOKEN_EXPIRE_SECONDS": 180 * 24 * 3600,
    "REFRESH_TOKEN_REUSE_PROTECTION": True,
    "COMPLIANT_BCP_RFC9700_TOKEN_STORAGE": True,  # only digests are kept
    **{
        f"COMPLIANT_BCP_RFC9700_{rule}": True
        for rule in (
            "ACCESS_TOKEN_TRANSPORT",
            "AUTHZ_RESPONSE_ISS",
            "IMPLICIT_GRANT",
            "PASSWORD_GRANT",
            "PKCE_METHOD",
        )
    },
    "ALLOW_LOCALHOST_LOOPBACK": True,
}

AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["accounts.passwords.Argon2"]
PASSWORD_RESET_TIMEOUT = 3600

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.api.authentication.BearerToken",
        "accounts.api.authentication.BrowserSession",
    ],
    "DEFAULT_PARSER_CLASSES": ["common.api.parsing.StrictJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["common.api.parsing.QuickJSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "common.api.parsing.AlwaysJSON",
    "DEFAULT_SCHEMA_CLASS": "games.site.openapi.operation.OperationSchema",
    "EXCEPTION_HANDLER": "common.api.problems.handle_exception",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Cardpost",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "POSTPROCESSING_HOOKS": [],
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
}

_logs = environment.choice("CARDPOST_LOGS", ("text", "json"))
_NOISY_IN_AN_OUTAGE = (
    *("common.api.problems", "common.nudges", "common.outbox.courier", "common.tasks"),
    *("celery.beat", "celery.worker.consumer.consumer", "celery.worker.request"),
    *("games.bots.experts", "games.notices.channel", "games.notices.smtp"),
    "games.notices.chat_apps.linking",
)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "text": {
            "()": "config.logs.Plain",
            "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        },
        "json": {"()": "config.logs.JsonLines"},
    },
    "filters": {"brief": {"()": "config.logs.Brief"}, "discreet": {"()": "config.logs.Discreet"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": _logs, "filters": ["discreet"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        **{name: {"filters": ["brief"]} for name in _NOISY_IN_AN_OUTAGE},
        "config.observing": {"level": "INFO" if _logs == "json" else "WARNING"},
        "config.production": {"level": "INFO"},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # a refused move is no news
    },
}
