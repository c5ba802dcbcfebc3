"""The application that the web server runs."""

from django.core.wsgi import get_wsgi_application

import config.celery  # noqa: F401 - tasks are sent through it
from config.bridge import Bridge

application = Bridge(get_wsgi_application())
