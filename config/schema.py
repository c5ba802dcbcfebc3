"""Bring the database up to date as `serve` starts."""

from importlib import import_module

from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def migrate() -> None:
    if connection.vendor == "sqlite" and not connection.introspection.table_names():
        _create()
    call_command("migrate", verbosity=0)


def _create() -> None:
    """Make the tables as they are today. Going through every migration takes four seconds."""
    with connection.schema_editor() as editor:
        for model in apps.get_models():
            editor.create_model(model)
        editor.create_model(MigrationRecorder(connection).migration_qs.model)
        import_module("games.migrations.0002_append_only").create_triggers(apps, editor)
        for app, name in MigrationLoader(None).graph.nodes:
            MigrationRecorder(connection).record_applied(app, name)
