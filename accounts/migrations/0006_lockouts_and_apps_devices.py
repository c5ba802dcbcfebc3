from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def delete_leftover_webhooks(apps: Any, schema_editor: Any) -> None:
    """An app that had signed out kept its webhooks."""
    tokens = apps.get_model("oauth2_provider", "AccessToken").objects
    access = tokens.filter(user=models.OuterRef("user"), application=models.OuterRef("app"))
    webhooks = apps.get_model("accounts", "Webhook").objects
    webhooks.filter(~models.Exists(access), app__isnull=False).delete()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_staff")]

    operations = [
        migrations.AddField(
            model_name="device",
            name="app",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                to=settings.OAUTH2_PROVIDER_APPLICATION_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="locked_out_at",
            field=models.DateTimeField(db_index=True, null=True),
        ),
        migrations.RunPython(delete_leftover_webhooks, migrations.RunPython.noop),
    ]
