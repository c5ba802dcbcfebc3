"""Make the tables as the library's first 22 migrations would leave them, in one step."""

from importlib import import_module
from pkgutil import iter_modules

from django.conf import settings
from django.db import migrations
from django.db.migrations.state import ProjectState
from oauth2_provider import migrations as originals

APP = "oauth2_provider"
NAMES = sorted(module.name for module in iter_modules(originals.__path__))[:22]
MODELS = ("application", "devicegrant", "grant", "idtoken", "accesstoken", "refreshtoken")

state = ProjectState()
for name in NAMES:
    module = import_module(f"{originals.__name__}.{name}")
    module.Migration(name, APP).mutate_state(state, preserve=False)
tables = [state.models[APP, name] for name in MODELS]
# Access tokens and refresh tokens refer to each other, so one of the two fields has to wait.
late = state.models[APP, "accesstoken"].fields.pop("source_refresh_token")


class Migration(migrations.Migration):
    initial = True
    replaces = [(APP, name) for name in NAMES]
    dependencies = [migrations.swappable_dependency(settings.AUTH_USER_MODEL)]
    operations = [
        *(migrations.CreateModel(t.name, list(t.fields.items()), t.options) for t in tables),
        migrations.AddField("accesstoken", "source_refresh_token", late),
    ]
