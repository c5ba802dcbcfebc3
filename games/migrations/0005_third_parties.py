from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_histories"),
    ]

    operations = [
        migrations.CreateModel(
            name="Lineup",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("game_ids", models.JSONField()),
                ("read_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name="seat",
            name="bot_account",
            field=models.BooleanField(default=False),
        ),
    ]
