"""What must hold afterwards."""

import json
import re
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import UTC

from bench.rig.sites import fetch
from tests.faults.players import ASLEEP, PUNCTUAL, QUICK, until
from tests.support.mailbox import link_in
from tests.support.waiting import wait_for


async def moves_and_streams(site, club):
    """Each acknowledged move is in the log once and no other is; each stream had the whole log."""
    latest = dict(site.sql("SELECT id, seq FROM games_game"))
    await until(lambda: all(seat.game["seq"] >= latest[seat.id] for seat in club.seats))
    heard, logs = [list(seat.heard) for seat in club.seats], defaultdict(list)
    for game, *event in site.sql(
        """SELECT game_id, seq, hash, type, seat, "by", data ->> 'move'
        FROM games_event ORDER BY seq"""
    ):
        logs[game].append(tuple(event))
    for seat, events in zip(club.seats, heard, strict=True):
        log, own = logs[seat.id], ("move", seat.number, "player")
        assert [event[-1] for event in log if event[2:5] == own] == seat.acknowledged, seat.id
        assert events == [event[:2] for event in log[: max(len(events), latest[seat.id])]], seat.id


async def matches(site, club):
    """No match lost or doubled a game, and each score is the sum of its games' standings."""
    made = site.sql(
        "SELECT match_id FROM matches_match JOIN games_game game ON game.id = latest_id"
        " WHERE season_id IS NULL"
    )
    assert {pk for (pk,) in made} == club.matches.keys()
    found = {}
    for pk, (host, played) in club.matches.items():
        match = found[pk] = (await club.ask(host, f"/matches/{pk}")).body
        rows = site.sql("SELECT id FROM games_game WHERE match_id = %s ORDER BY created_at", pk)
        assert match["games"] == [game for (game,) in rows], match
        assert match["games"][: len(played)] == played, match
        games = [(await club.ask(host, f"/games/{game}")).body for game in match["games"]]
        over = games if match["status"] == "finished" else games[:-1]
        assert all(game["result"] for game in over), match
        wins, points = Counter(), Counter()
        for count, game in enumerate(over, 1):
            wins.update(game["result"]["winners"])
            points.update({each["seat"]: each["points"] for each in game["standings"]})
            winners = _match_winners(match["until"], count, wins, points)
            assert winners == (match["winners"] if game is games[-1] else []), match
        for score in match["scores"]:
            seat = score["seat"]
            assert (score["wins"], score["points"]) == (wins[seat], points[seat]), match
        assert bool(match["winners"]) == (match["status"] == "finished"), match
    assert any(match["winners"] and len(match["games"]) > 1 for match in found.values())
    return f"{len(found)} matches of {sum(len(each['games']) for each in found.values())} games"


def _match_winners(until, played, wins, points):
    if until is None:
        return []
    ((kind, goal),) = until.items()
    counts = points if kind == "points" else wins
    best = max(counts.values(), default=0)
    ahead = [seat for seat, count in counts.items() if count == best]
    return ahead if len(ahead) == 1 and (played if kind == "games" else best) >= goal else []


def clocks(site, club, faults):
    """Those who moved, or tried to, never ran out of time, and sleepers did."""
    query = "SELECT game_id FROM games_event WHERE type = %s AND at < %s"
    late, credited = (
        {game for (game,) in site.sql(query, kind, club.stopped_at)}
        for kind in ("timeout", "outage")
    )
    overslept = {seat.id for seat in club.seats if seat.overslept}
    lost = late & {seat.id for seat in club.seats if seat.clock in (QUICK, PUNCTUAL)} - overslept
    assert not lost, _story(site, faults, lost)
    assert late & {seat.id for seat in club.seats if seat.clock is ASLEEP}
    assert credited & {seat.id for seat in club.seats if seat.clock is PUNCTUAL}
    return len(late & overslept)


def notices(site, mailbox, faults):
    """Whoever is waited for, and whoever another's move has beaten, has a mail that says so."""
    owed = site.sql(
        """
        SELECT game.id, mail_to,
            CASE status WHEN 'active' THEN 'Your turn' ELSE 'You (won|lost)|A draw' END,
            date_trunc('second', event.at)
        FROM games_game game
        JOIN games_event event ON (event.game_id, event.seq) = (game.id, (
            SELECT max(seq) FROM games_event WHERE game_id = game.id AND type <> 'outage'))
        JOIN games_seat seat ON seat.game_id = game.id AND seat.number <> event.seat
        JOIN accounts_user ON accounts_user.id = seat.user_id
        WHERE game.name = 'spite_and_malice' AND "by" = 'player' AND clock IS NOT NULL
            AND rematch_id IS NULL  -- one who plays on in a match needs no mail
            AND (status = 'finished' OR to_move = 1 << number AND deadline > now() + '1 hour')
        """
    )
    assert len(owed) > 10

    def unsent():
        # A killed courier's lease has two minutes to run, and this stands for them.
        site.sql("UPDATE accounts_delivery SET due_at = now() WHERE due_at > now()")
        had = defaultdict(list)
        for mail in list(mailbox.messages):
            had[link_in(mail)[-16:], mail["To"]].append(mail)
        return {
            game
            for game, address, subject, at in owed
            if not any(
                re.match(subject, mail["Subject"])
                and mail["Date"].datetime.replace(tzinfo=UTC) >= at
                for mail in had[game, address]
            )
        }

    with suppress(AssertionError):
        wait_for(lambda: not unsent(), 90, every=2)
    assert not (untold := unsent()), _story(site, faults, untold)
    sent = {id for (id,) in site.sql("SELECT id FROM accounts_delivery WHERE status = 'sent'")}
    assert sent <= {mail["Message-ID"][1:17] for mail in mailbox.messages}
    assert not site.sql("SELECT error FROM accounts_delivery WHERE status = 'failed'")
    overdue = r"\ncardpost_(?:outbox_age|sweep_lag)_seconds\S* (\S+)"
    port = site.metrics_ports[0]
    wait_for(lambda: max(map(float, re.findall(overdue, fetch(port, "/metrics")))) < 3, every=1)
    return len(sent)


def mails_waiting(site):
    return site.sql("SELECT count(*) FROM accounts_delivery WHERE due_at < now()")[0][0]


def logs_verify(site, folder):
    *corrections, total, ratings = site.command("rebuild").splitlines()
    assert total.endswith("Broken: 0."), total
    assert site.sql("SELECT count(*) FROM ratings_entry")[0][0], "no game was rated"
    assert ratings == "Ratings corrected: 0.", ratings
    assert all(line.endswith("corrected wake_at") for line in corrections), corrections  # a lease
    site.command("export", str(folder / "all.jsonl"))
    site.command("verify", str(folder / "all.jsonl"))


def output(site, club):
    """The logs are JSON, with no secret, no card and no traceback."""
    secrets = [secret for (secret,) in site.sql("SELECT secret FROM games_game")]
    secrets += [site.environment["CARDPOST_SECRET_KEY"], *(each.token for each in club.people)]
    for process in site.processes:
        assert process.child.poll() is None
        text = process.log.read_text()
        assert not [secret for secret in secrets if secret in text]
        assert not re.search(r"\b[2-9TJQKA][cdhs]\b", text)
        lines = text.splitlines()
        faults = [line for line in lines if line[:1] != "{" or "error" in json.loads(line)]
        assert not faults, "\n".join(faults)


def _story(site, faults, games):
    """Set some of these games' last events and notices among the faults and the outages."""
    lines = site.sql(
        """
        WITH game AS (SELECT id, seq FROM games_game WHERE id = ANY(%s) LIMIT 5)
        SELECT at, concat_ws(' ', id, event.seq, type, seat, data) FROM games_event event
        JOIN game ON id = game_id AND event.seq > game.seq - 4
        UNION SELECT not_before, concat_ws(' ', topic, kind, mark, notice.due_at, status, tries)
        FROM accounts_notice notice JOIN game ON game.id = topic AND not mark BETWEEN 1 AND seq - 4
        LEFT JOIN accounts_delivery ON notice_id = notice.id
        UNION SELECT since, 'an outage of ' || (until - since) FROM games_outage
        UNION SELECT well_at, 'last seen well' FROM games_pulse
        UNION SELECT now(), count(*) || ' mails wait' FROM accounts_delivery WHERE due_at < now()
        """,
        list(games),
    )
    story = sorted((at.astimezone(UTC), what) for at, what in lines + faults.story)
    return "".join(f"\n{at:%T.%f} {what}" for at, what in story)
