from typing import Any

from django.db import migrations, models


def mark_leavers(apps: Any, schema_editor: Any) -> None:
    """Only a game of three or more goes on without a seat, and only these events put one out."""
    database = schema_editor.connection.alias
    games = apps.get_model("games", "Game").objects.using(database)
    running = games.filter(status="active", seat__number=2)
    events = apps.get_model("games", "EventRow").objects.using(database)
    leavings = events.filter(game__in=running, type__in=("resign", "claim", "timeout"))
    for game, kind, seat, data in list(leavings.values_list("game", "type", "seat", "data")):
        if kind != "timeout" or data["policy"] == "forfeit":
            bit = 1 << data.get("late_seat", seat)
            games.filter(pk=game).update(out=models.F("out").bitor(bit))


class Migration(migrations.Migration):
    dependencies = [("games", "0007_brief_outages")]

    operations = [
        migrations.AddField("game", "host_seen_at", models.DateTimeField(null=True)),
        migrations.AddField("game", "out", models.PositiveIntegerField(default=0)),
        migrations.RunPython(mark_leavers, migrations.RunPython.noop),
    ]
