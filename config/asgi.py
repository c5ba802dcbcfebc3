"""The application that the web server runs."""

from django.core.wsgi import get_wsgi_application

import config.celery  # noqa: F401 - tasks are sent through it

_django = get_wsgi_application()

from config.bridge import Bridge  # noqa: E402 - it needs Django set up

application = Bridge(_django)
