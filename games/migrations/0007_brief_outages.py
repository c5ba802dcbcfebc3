from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_hints"),
    ]

    operations = [
        migrations.CreateModel(
            name="WebProcess",
            fields=[
                ("id", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("answered_at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="outage",
            name="brief",
            field=models.BooleanField(db_default=False),
        ),
    ]
