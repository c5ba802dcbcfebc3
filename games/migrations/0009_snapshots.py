from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0008_hosts_and_leavers")]

    operations = [
        migrations.CreateModel(
            "Snapshot",
            [
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game_id",
                        "span",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.ForeignKey("games.game", models.CASCADE, db_index=False)),
                ("span", models.PositiveIntegerField()),
                ("seq", models.PositiveIntegerField()),
                ("code", models.CharField(max_length=16)),
                ("packed", models.BinaryField()),
            ],
        ),
    ]
