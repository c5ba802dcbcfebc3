"""The product's settings, for the tests that run inside the test process."""

import os
import tempfile

from tests.support import services

_environment = {
    "CARDPOST_DATA": tempfile.gettempdir(),  # nothing is written there
    "CARDPOST_SECRET_KEY": "a key for tests",
    "DATABASE_URL": services.POSTGRES,
}
_ours = ("CARDPOST_", "EMAIL_URL", "REDIS_URL")
for _name in [name for name in os.environ if name.startswith(_ours)]:
    del os.environ[_name]
os.environ.update(_environment)

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # real servers keep Argon2
