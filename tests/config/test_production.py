"""The commands of docker/compose.yaml, as plain processes."""

import json
import re
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from celery import Celery

from bench.rig.processes import free_port, postgres_programs
from bench.rig.sites import Production, fetch, rig
from tests.support.clients import Client, ok, refused
from tests.support.sites import cardpost, is_open
from tests.support.streams import stream, take
from tests.support.tables import SEED
from tests.support.waiting import wait_for

pytestmark = pytest.mark.needs_services  # it starts its own, but once in a run is enough

THE_CARD = re.compile(r"\b9h\b|9♥|nine of hearts", re.IGNORECASE)  # but not within a random id
NOWHERE = {
    "CARDPOST_SECRET_KEY": "0123456789" * 6,
    "CARDPOST_PUBLIC_URL": "https://cards.example.org",
    "DATABASE_URL": "postgres:///cardpost?host=/nowhere",
    "REDIS_URL": "redis://127.0.0.1:1",
}


@pytest.fixture(scope="module")
def site():
    if not (postgres_programs() and shutil.which("redis-server")):
        pytest.skip("needs the servers of PostgreSQL and Redis")
    with rig() as here:
        postgres, redis = here.services()
        site = Production(here, postgres.create("cardpost"), redis.url, CARDPOST_NOTICE_DELAY="0")
        site.postgres, site.redis = postgres, redis
        yield site


@pytest.fixture
def ann(site):
    with Client(f"http://127.0.0.1:{site.ports[0]}") as client:
        yield client.sign_up()


def page(client, path, **how):
    return client.get(client.base_url.join(path), **how)


def lines(process):
    return [json.loads(line) for line in process.log.read_text().splitlines()]


def metric(site, name, process=0):
    text = fetch(site.metrics_ports[process], "/metrics")
    return float(next(iter(re.findall(rf"^{re.escape(name)} (\S+)", text, re.M)), 0))


@pytest.mark.parametrize(
    ("command", "change", "cause"),
    [
        ("web", {"CARDPOST_SECRET_KEY": ""}, "needs CARDPOST_SECRET_KEY."),
        ("worker", {"CARDPOST_PUBLIC_URL": " "}, "needs CARDPOST_PUBLIC_URL."),
        ("beat", {"DATABASE_URL": "", "REDIS_URL": ""}, "needs DATABASE_URL, REDIS_URL."),
        ("web", {"CARDPOST_SECRET_KEY": "change me"}, "50 or more random characters"),
        ("web", {"DATABASE_URL": "sqlite:///cards"}, "needs PostgreSQL"),
    ],
)
def test_it_refuses_to_start_without_what_it_needs(command, change, cause):
    done = cardpost(command, **NOWHERE | change)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr


def test_it_refuses_a_database_that_is_not_migrated(site):
    done = cardpost("web", **NOWHERE | {"DATABASE_URL": site.postgres.create("bare")})
    assert (done.returncode, "cardpost migrate" in done.stderr) == (1, True)


def test_migrating_with_no_database_says_where_it_looked(tmp_path):
    done = cardpost("migrate", DATABASE_URL="", CARDPOST_DATA=str(tmp_path / "none"))
    assert f"{tmp_path / 'none'}/cardpost.sqlite3, and DATABASE_URL is not set" in done.stderr


def test_the_checks_for_deployment_pass(site):
    assert "no issues" in site.command("check", "--deploy", "--fail-level", "WARNING")


def test_what_a_proxy_got_by_plain_http_is_sent_to_https(ann):
    answer = page(ann, "/lobby", headers={"X-Forwarded-Proto": "http"})
    assert answer.headers["Location"] == "https://cards.example.org/lobby"
    assert "max-age=" in page(ann, "/lobby").headers["Strict-Transport-Security"]


def test_a_request_is_logged_by_its_id_with_no_token_link_or_card(site, ann):
    game = ann.create({"invite": "link"})
    ann.look(game, code=(code := game["seats"][1]["invite_code"]))
    page(ann, "/confirm/a-secret-link")
    ok(ann.patch("/me", json={"email": "ann@example.org"}))
    wait_for(lambda: "This site sends no mail" in site.workers[0].log.read_text())
    game = ann.start({"bot": "easy"}, seed=SEED)
    ann.headers["X-Request-ID"] = "from-the-proxy"
    assert ann.move(game, "play 9h c1").headers["X-Request-ID"] == "from-the-proxy"
    line = lines(site.webs[0])[-1]
    assert (line["request_id"], line["id"], line["status"]) == ("from-the-proxy", game["id"], 422)
    ann.headers["X-Request-ID"] = 'not "an" id'
    assert re.fullmatch("[0-9a-f]{16}", ann.get("/me").headers["X-Request-ID"])
    assert line["user"] == ok(ann.get("/me"))["id"]
    said = "".join(process.log.read_text() for process in site.processes)
    for secret in (code, "a-secret-link", ann.headers["Authorization"][7:], "example.org"):
        assert secret not in said
    assert not THE_CARD.search(said)


def test_a_fault_is_logged_by_its_place_and_not_its_words(site, ann):
    game = ann.start({"bot": "easy"}, seed=SEED)
    site.sql(
        """INSERT INTO games_event (game_id, seq, type, at, seat, "by", data, hash)
        VALUES (%s, 2, 'move', now(), 0, 'player', '{"move": "play 9h c1"}', '')""",
        game["id"],
    )
    site.sql("UPDATE games_game SET seq = 2, wake_at = now() WHERE id = %s", game["id"])
    answer = page(ann, f"/api/v1/games/{game['id']}")
    assert answer.status_code == 500
    for process in (site.webs[0], site.workers[0]):
        (fault,) = wait_for(lambda: [line for line in lines(process) if "error" in line])  # noqa: B023
        assert fault["error"].endswith("BrokenLog")
        assert not THE_CARD.search(str(fault))
        assert (
            fault.get("request_id") == answer.headers["X-Request-ID"]
            or game["id"] in fault["message"]
        )


def test_metrics_are_on_their_own_port_and_count_moves_and_streams(site, ann):
    assert page(ann, "/metrics").status_code == 404
    moves = 'cardpost_moves_total{by="%s",game="spite_and_malice"}'
    answers = 'cardpost_request_seconds_count{method="POST",route="/api/v1/games/<id:id>/moves"}'
    before = [metric(site, name) for name in (moves % "player", answers)]
    game = ann.start({"bot": "easy"}, seed=SEED)
    with stream(ann, f"/games/{game['id']}/stream") as messages:
        ok(ann.move(game, "play As c1", "discard 8c s1"))
        take(messages, 4)
        assert metric(site, "cardpost_open_streams") == 1
    assert [metric(site, name) for name in (moves % "player", answers)] == [
        before[0] + 2,
        before[1] + 1,
    ]
    wait_for(lambda: metric(site, moves % "bot", process=2))
    wait_for(lambda: metric(site, "cardpost_open_streams") == 0)


@pytest.mark.long
def test_with_no_sweep_it_is_healthy_but_not_ready_and_the_metrics_say_so(site, ann):
    wait_for(lambda: page(ann, "/readyz").status_code == 200)
    assert site.workers[0].stop() == 0
    ok(ann.move(ann.start({"bot": "easy"}, seed=SEED), "discard 8c s1"))
    ok(ann.patch("/me", json={"email": "another@example.org"}))
    wait_for(lambda: metric(site, "cardpost_sweep_lag_seconds") > 10, every=0.5)
    assert "sweep has stopped" in refused(page(ann, "/readyz"), 503, "unavailable")
    assert page(ann, "/healthz").status_code == 200
    assert metric(site, "cardpost_sweep_age_seconds") > 10
    assert metric(site, 'cardpost_outbox_age_seconds{queue="notices"}') > 5
    site.workers[0].start()
    wait_for(lambda: page(ann, "/readyz").status_code == 200)


def test_sigterm_ends_the_streams_and_answers_the_move_under_way(site, ann):
    game, web = ann.start({"bot": "easy"}, seed=SEED), site.webs[0]
    with (
        stream(ann, f"/games/{game['id']}/stream?after=1") as messages,
        ThreadPoolExecutor() as thread,
        psycopg.connect(site.database) as in_the_way,
    ):
        in_the_way.execute("SELECT 1 FROM games_game FOR UPDATE")
        answer = thread.submit(ann.move, game, "play As c1")
        wait_for(lambda: site.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
        web.child.send_signal(signal.SIGTERM)
        assert list(messages) == []
        wait_for(lambda: not is_open(site.ports[0]))
        in_the_way.commit()
        assert ok(answer.result())["seq"] == 2
    assert web.child.wait(20) == 0
    web.start()
    web.wait_until_ready()


@pytest.mark.parametrize("service", ["worker", "beat"])
@pytest.mark.long
def test_with_no_redis_it_starts_and_says_so_and_further_sigterms_spoil_no_stop(site, service):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(site.environment, "REDIS_URL", NOWHERE["REDIS_URL"])
        flags = ("--host", "127.0.0.1", "--metrics-port", str(free_port()))
        process = site.start(service, *(flags if service == "worker" else ()))
    process.wait_until_ready()
    process.child.terminate()
    wait_for(lambda: process.child.terminate() or process.child.poll() is not None)
    assert process.child.returncode == 0
    said = [line["message"] for line in lines(process)]
    assert said[0].startswith("Cannot reach Redis at REDIS_URL")
    assert f"The {service} has stopped." in said


def test_the_metrics_say_when_redis_does_not_answer(site):
    assert metric(site, "cardpost_redis_up") == 1
    site.redis.stop()
    assert "cardpost_redis_up 0.0" in fetch(site.metrics_ports[0], "/metrics")
    site.redis.start()
    site.redis.wait_until_ready()


def test_while_the_database_is_away_pages_and_the_api_say_when_to_come_back(site, ann):
    game = ann.start({"bot": "easy"}, seed=SEED)
    site.postgres.stop()
    ann.cookies["cardpost_session"] = "a" * 32
    for answer in (
        ann.move(game, "play As c1", key="a"),
        *(page(ann, path) for path in ("/", "/admin/", "/healthz", "/readyz")),
    ):
        refused(answer, 503, "unavailable")
        assert answer.headers["Retry-After"] == "5"
    assert metric(site, "cardpost_database_up") == 0
    site.postgres.start()
    wait_for(lambda: ann.move(game, "play As c1", key="a").is_success)
    assert site.sql("SELECT seq FROM games_game WHERE id = %s", game["id"]) == [(2,)]
    assert metric(site, "cardpost_database_up") == 1


def test_timeouts_wait_for_a_web_process_from_the_moment_that_it_takes_requests(site):
    ports = ("--port", str(free_port()), "--metrics-port", str(free_port()))
    known = set(site.sql("SELECT id FROM games_webprocess"))
    web = site.start("web", "--host", "127.0.0.1", *ports)
    wait_for(lambda: web.has_said("is running"), every=0.001)
    web.child.send_signal(signal.SIGSTOP)
    waited_for = set(site.sql("SELECT id FROM games_webprocess")) - known
    web.child.send_signal(signal.SIGCONT)
    fetch(int(ports[1]), "/healthz")
    assert (len(waited_for), web.stop()) == (1, 0)


@pytest.mark.long
def test_each_queue_can_have_its_own_worker_and_the_last_releases_tasks_do_no_harm(site, ann):
    def own(queues):
        flags = ("--host", "127.0.0.1", "--metrics-port", str(free_port()), "--queues", queues)
        return site.start("worker", *flags)

    def moved(game):
        return ann.look(game)["to_move"] == [0]

    assert site.workers[0].stop() == 0
    (queue,) = {
        key.decode() for key in wait_for(lambda: site.redis.ask("KEYS", "cardpost.*.turns"))
    }
    with Celery(broker=site.redis.url, set_as_current=False) as released:
        for name, arguments in [("sweep", ()), ("advance", ("a" * 16,)), ("deliver", ("email",))]:
            released.send_task(f"games.{name}", arguments, queue=queue.removesuffix(".turns"))
    easy, expert = (ann.start({"bot": level}, seed=SEED) for level in ("easy", "expert"))
    for game in (expert, easy):
        ok(ann.move(game, "discard 8c s1"))
    ok(ann.patch("/me", json={"email": "queues@example.org"}))
    workers = [own("turns")]
    wait_for(lambda: moved(easy))
    assert (moved(expert), ok(ann.get("/me/notices"))["results"]) == (False, [])
    wait_for(lambda: metric(site, 'cardpost_tasks_waiting{worker_queue="bots"}'))
    workers.append(own("Bots, deliveries"))
    wait_for(lambda: moved(expert) and ok(ann.get("/me/notices"))["results"])
    for worker in workers:
        assert worker.stop() == 0
        assert [line for line in lines(worker) if line["level"] == "error"] == []
    site.workers[0].start()


def test_an_unknown_queue_is_refused():
    done = cardpost("worker", "--queues", "turns,delivery", **NOWHERE)
    assert done.stderr == 'cardpost: There is no queue "delivery". Did you mean "deliveries"?\n'
