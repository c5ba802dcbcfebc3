"""django-oauth-toolkit's migrations, and a squash of them that saves a new site three seconds."""

from oauth2_provider import migrations

__path__ += migrations.__path__
