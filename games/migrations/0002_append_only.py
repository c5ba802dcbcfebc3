"""Make the database itself refuse to change or remove an event.

SQLite alters a table by rebuilding it, without its triggers: a later migration that alters
`games_event` must create them again.
"""

from typing import Any

from django.db import migrations

_REFUSE = "BEGIN SELECT RAISE(ABORT, 'events cannot be changed or removed'); END"

TRIGGERS = {
    "sqlite": [
        f"CREATE TRIGGER event_no_update BEFORE UPDATE ON games_event {_REFUSE}",
        f"CREATE TRIGGER event_no_delete BEFORE DELETE ON games_event {_REFUSE}",
        # INSERT OR REPLACE removes the row in its way without firing a delete trigger.
        f"""CREATE TRIGGER event_no_replace BEFORE INSERT ON games_event
            WHEN EXISTS (SELECT 1 FROM games_event WHERE game_id = NEW.game_id AND seq = NEW.seq)
              OR EXISTS (SELECT 1 FROM games_event WHERE rowid = NEW.rowid) {_REFUSE}""",
    ],
    "postgresql": [
        """CREATE FUNCTION refuse_event_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
               RAISE integrity_constraint_violation
               USING MESSAGE = 'events cannot be changed or removed';
           END $$""",
        """CREATE TRIGGER event_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON games_event
           FOR EACH STATEMENT EXECUTE FUNCTION refuse_event_change()""",
        # Otherwise a session that calls itself a replica skips it.
        "ALTER TABLE games_event ENABLE ALWAYS TRIGGER event_no_change",
    ],
}


def create_triggers(apps: Any, schema_editor: Any) -> None:
    for statement in TRIGGERS[schema_editor.connection.vendor]:
        schema_editor.execute(statement, params=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(create_triggers)]
