"""Fill a site by SQL. A game's hashes do not cover its id, so a copy replays as its model does."""

import secrets
from collections.abc import Sequence

from bench.rig.players import Player
from bench.rig.sites import Production


def people(site: Production, count: int, with_mail: bool = False) -> list[Player]:
    """Each has her name for an id, and a token for everything."""
    family = secrets.token_hex(3)
    names = [f"p{family}{number:09}" for number in range(count)]
    site.sql(
        """
        WITH made AS (
            INSERT INTO accounts_user (id, name, username_key, password, email, mail_to, time_zone,
                wants, is_bot, is_staff, created_at)
            SELECT name, name, name, '!', '', CASE WHEN %s THEN name || '@example.org' ELSE '' END,
                'UTC', '{}', false, false, now()
            FROM unnest(%s::text[]) AS name RETURNING id
        )
        INSERT INTO accounts_token (id, user_id, digest, name, scopes, created_at, last_used_at)
        SELECT id, id, encode(sha256(('cp_' || reverse(id))::bytea), 'hex'), '',
            '["read", "play", "export"]', now(), now()
        FROM made
        """,
        with_mail,
        names,
    )
    return list(map(player, names))


def player(name: str) -> Player:
    return Player(name, f"cp_{name[::-1]}")


def copies(site: Production, model: str, count: int, players: Sequence[Player]) -> list[str]:
    """Copy a game for two. Copy n seats players 2n and 2n + 1, starting again when they run out."""
    ids = [secrets.token_hex(8) for _ in range(count)]

    def others(table: str, *but: str) -> str:
        query = "SELECT column_name FROM information_schema.columns WHERE table_name = %s"
        return ", ".join(f'"{name}"' for (name,) in site.sql(query, table) if name not in but)

    game, event = others("games_game", "id"), others("games_event", "game_id")
    seat = others("games_seat", "id", "game_id", "user_id")
    snapshot = others("games_snapshot", "game_id")
    site.sql(
        f"""
        WITH copies AS (SELECT * FROM unnest(%s::text[]) WITH ORDINALITY AS c(copy, n)),
        model AS (SELECT %s::text AS model),
        people AS (SELECT * FROM unnest(%s::text[]) WITH ORDINALITY AS p(person, place)),
        games AS (
            INSERT INTO games_game (id, {game})
            SELECT copy, {game} FROM copies, model JOIN games_game ON id = model
        ), seats AS (
            INSERT INTO games_seat (game_id, user_id, {seat})
            SELECT copy, person, {seat}
            FROM copies, people, model JOIN games_seat ON game_id = model
            WHERE place = mod(2 * (n - 1) + number, %s) + 1
        ), snapshots AS (
            INSERT INTO games_snapshot (game_id, {snapshot})
            SELECT copy, {snapshot} FROM copies, model JOIN games_snapshot ON game_id = model
        )
        INSERT INTO games_event (game_id, {event})
        SELECT copy, {event} FROM copies, model JOIN games_event ON game_id = model ORDER BY n, seq
        """,
        ids,
        model,
        [player.name for player in players],
        len(players),
    )
    return ids
