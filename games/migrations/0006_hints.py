from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_third_parties"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="hints",
            field=models.BooleanField(default=False),
        ),
    ]
