"""A copy of the site gains a made-up language in Greek letters. Latin ones are then English."""

import re
import shutil
import subprocess
import sys
from string import ascii_letters
from urllib.parse import urlencode

import polib
import pytest

from bench.rig.processes import plain_environment
from games.catalog import GAMES
from tests.support.apps import asking, register
from tests.support.browsers import DESKTOP
from tests.support.clients import ok
from tests.support.clubs import every_page
from tests.support.daily import finish_both, next_day
from tests.support.mailbox import link_in, running_mailbox, text_of
from tests.support.matches import begin, lose, offer
from tests.support.sites import ROOT, running_site
from tests.support.staff import do
from tests.support.upkeep import run
from tests.support.waiting import wait_for
from tools.extracting import SOURCES

pytestmark = pytest.mark.long

_SMALL = "αβψδεφγηιξκλμνοπϙρστθωςχυζ"
_TO_GREEK = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
_KEPT = re.compile(r"(\{[^{}]*\}|%\(\w+\)s|%%|</?\w[^<>]*>|&\w+;)")
# The site's name, addresses, ids, digests, time zones, the languages' own names, and the API's.
_NOT_ENGLISH = re.compile(
    r"Cardpost|https?://\S+|\S+@\S+|\b\w*\d\w*\b|\b[a-z]{16}\b|\bUTC\b|\w+/[\w/+-]+"
    "|English|Deutsch|Español|Français|JSON|CSV|client_id|read, play, export, account"
    "|Parquet|Telegram|Discord|Slack|ntfy"
)
_GATHER = """
window.seen = new Set();
const look = (root) => {
  for (const each of root.querySelectorAll("*")) {
    if (each.closest("script, style, code, pre, noscript, [lang=en], [translate=no]")) continue;
    if (each.content?.querySelectorAll) look(each.content);
    for (const node of each.childNodes) if (node.nodeType === 3) seen.add(node.data);
    for (const name of ["aria-label", "title", "placeholder", "alt", "aria-valuetext"]) {
      seen.add(each.getAttribute(name) ?? "");
    }
    for (const part of each.isConnected ? ["::before", "::after"] : []) {
      seen.add(getComputedStyle(each, part).content.match(/^"(.*)"$/)?.[1] ?? "");
    }
  }
};
window.gathered = () => (look(document), [...seen]);
setInterval(gathered, 250);
"""


def greek(text):
    parts = _KEPT.split(text)
    return "".join(part if n % 2 else part.translate(_TO_GREEK) for n, part in enumerate(parts))


def english_in(*texts):
    return {text.strip() for text in texts if re.search("[A-Za-z]{2}", _NOT_ENGLISH.sub("", text))}


@pytest.fixture(scope="module")
def mailbox():
    with running_mailbox() as mailbox:
        yield mailbox


@pytest.fixture(scope="module")
def site(tmp_path_factory, mailbox):
    """It is added as the docs say: by one line and one catalog."""
    copy = tmp_path_factory.mktemp("source")
    for folder in (*SOURCES, "tools"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copy(ROOT / "manage.py", copy)
    last = '    ("fr", "Français"),\n'
    settings = copy / "config" / "settings.py"
    settings.write_text(settings.read_text().replace(last, f'{last}    ("el", "Ψευδο"),\n'))

    def make_messages():
        command, environment = [sys.executable, "-m", "tools.messages"], plain_environment()
        return subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True)

    assert "locale/el/LC_MESSAGES/django.po lacks" in make_messages().stderr
    catalog = polib.pofile(str(copy / "config/locale/el/LC_MESSAGES/django.po"))
    for entry in catalog:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: greek(entry.msgid), 1: greek(entry.msgid_plural)}
        else:
            entry.msgstr = greek(entry.msgid)
    catalog.save()
    assert "locale/el/" not in make_messages().stderr
    given = {"EMAIL_URL": mailbox.url, "CARDPOST_NOTICE_DELAY": "0", "CARDPOST_RATE_LIMITS": "off"}
    command = (sys.executable, str(copy / "manage.py"))
    with running_site(tmp_path_factory.mktemp("site"), settings=given, command=command) as site:
        yield site


@pytest.fixture(scope="module")
def players(site):
    clients = [site.client() for _ in range(3)]
    for client, name in zip(clients, ("Άννα", "Βάσω", "Γιώτα"), strict=True):
        client.headers["Accept-Language"] = "el"
        client.sign_up(name)
    return clients


@pytest.fixture
def watch(visit):
    """Give a browser that notes all that it ever shows. The test fails on any English in that."""
    left, visitors = set(), []

    def note(visitor):
        left.update(english_in(*visitor.page.evaluate("window.gathered?.() ?? []")))

    def new_visitor(player=None):
        visitor = visit(**DESKTOP, locale="el")
        visitor.context.add_init_script(_GATHER)

        def go(path):
            note(visitor)
            visitor.page.goto(path)
            visitor.page.wait_for_function("() => seen.size > 5")
            visitor.page.wait_for_timeout(500)  # no one condition says that every page is drawn

        visitor.go = go
        visitors.append(visitor)
        return visitor.sign_in_as(player) if player else visitor

    yield new_visitor
    for visitor in visitors:
        note(visitor)
        visitor.forgive("Failed to load resource")
    assert not left, "\n".join(sorted(left))


def test_the_check_would_see_english(watch):
    assert english_in("Your turn", greek("Your turn, {name}").format(name="Άννα")) == {"Your turn"}
    (visitor := watch()).go("/")
    assert greek("Sign in") in visitor.page.evaluate("gathered()")


def test_the_pages(watch, site, players):
    me, friend, _ = players
    waiting, invited = me.create({"invite": "link"}, {"invite": "anyone"}), friend.create(me)
    cancelled = ok(me.act(me.create(friend), "resign"))
    rated = ok(me.act(me.start(friend, rated=True), "resign"))
    ok(friend.patch("/me/preferences", json={"leaderboards": True}))
    me.start(friend)
    app = register(me, name="Τσέπη", confidential=True)
    stranger, member = watch(), watch(me)
    guest = watch(site.client().open_session("/guests", name="Δάφνη"))
    ok(me.patch("/me/preferences", json={"language": "el"}))
    games = [f"/games/{game['id']}" for game in (waiting, invited, cancelled)]
    forms = [f"/new?game={name}" for name in GAMES]
    for visitor, paths in (
        (stranger, ["/", "/sign-in", "/sign-up", "/reset", "/nothing", "/confirm/x", "/lobby"]),
        (stranger, [games[0], waiting["seats"][1]["invite_url"], *forms]),
        (guest, ["/", "/account", "/history"]),
        (member, ["/", "/account", "/notices", "/developers", "/history", *games]),
        (member, ["/leaderboard", *(f"/players/{seat['player_id']}" for seat in rated["seats"])]),
        (member, [f"/oauth/authorize?{urlencode(asking(app))}", "/learn"]),
    ):
        for path in paths:
            visitor.go(path)


def test_the_deal_of_the_day(watch, site, players):
    me = players[2]
    tries = finish_both(me)
    watch().go("/daily")
    (visitor := watch(me)).go("/daily")
    for item in ("Share result", "Rules", "Menu"):
        visitor.go(f"/games/{tries[0]['id']}")
        visitor.control(greek(item)).click()
        visitor.page.locator("dialog").wait_for()
    visitor.control(greek("Was this deal fair?")).click()
    visitor.page.get_by_label(greek("Commitment")).wait_for()
    next_day(site)
    visitor.go("/daily")
    visitor.control(greek("Earlier day")).click()
    visitor.page.get_by_text(greek("Seed"), exact=True).wait_for(state="attached")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_its_dialogs_its_refusals_and_its_replay(watch, players, name):
    seated = players[: max(GAMES[name].seats[0], min(GAMES[name].seats[-1], 2))]
    me, said = seated[0], []
    game = me.start(*seated[1:], game=name, hints=True, seed="a-deal")
    (visitor := watch(me)).go(path := f"/games/{game['id']}")
    for button in ("#show-rules", "#show-menu"):
        visitor.page.click(button)
        visitor.page.get_by_role("dialog").wait_for()
        visitor.page.evaluate("gathered()")
        visitor.page.keyboard.press("Escape")
    for step in range(60):
        player = seated[step % len(seated)]
        if legal := (now := player.look(game))["legal_moves"]:
            said.append(player.move(game, "play 9h c1").json().get("detail", ""))
            said.append(player.get(f"{path}/hint").json().get("reason", "") if step < 6 else "")
            player.move(game, legal[step % len(legal)])
            visitor.page.evaluate("gathered()")
        if now["result"]:
            break
    for player in reversed(seated):
        player.act(game, "resign")
    visitor.go(path)
    visitor.go(f"{path}/replay")
    said += [event["text"] for event in me.events(game)]
    notation = re.compile(r'"[^"]*"|\b[AKQJT][cdhs]\b|\bJk\b')
    assert not english_in(*(notation.sub("", text) for text in said))


def test_a_match(watch, players):
    me, friend, _ = players
    invited, match = offer(friend, me), begin(me, friend, until={"wins": 2})
    (visitor := watch(me)).go(f"/games/{invited['current_game']}")
    games = lose(match, friend, friend)["games"]
    single = ok(me.act(me.start(friend), "resign"))["id"]
    visitor.go(f"/games/{games[0]}")
    for game, controls in ((single, ["Keep score"]), (games[-1], ["Menu", "The match"])):
        visitor.go(f"/games/{game}")
        for name in controls:
            visitor.control(greek(name)).click()
        visitor.page.locator("#series, .scores").wait_for()
        visitor.page.evaluate("gathered()")
        visitor.page.keyboard.press("Escape")
    visitor.go(f"/history?match={match['id']}")


def test_a_club_and_its_seasons(watch, site):
    me, *others = (site.client().open_session("/guests", name=name) for name in "ΔΖΘΛ")
    link, club, form, coming, running, over = every_page(me, *others, name="Χειμώνας")
    organiser, player = watch(me), watch(others[0])
    watch().go(link)
    game = ok(others[0].get("/games?status=active"))["results"][0]
    challenge = f"/new?club={game['club']}&member={me.id}"
    for path in ("/", "/clubs", coming, running, challenge, f"/games/{game['id']}"):
        player.go(path)
    organiser.go(form)
    for path, buttons in (
        (club, ["#members button", "#replace-link", "#leave"]),
        (coming, ["#entering .primary", "#entering .actions :last-child", "#leaving button"]),
        (running, ["#standings button", "#cross-table button", "#bracket button"]),
        (over, ["#bracket button"]),
    ):
        organiser.go(path)
        for button in buttons:
            organiser.page.locator(button).first.click()
            organiser.page.get_by_role("dialog").wait_for()
            organiser.page.evaluate("gathered()")
            organiser.page.keyboard.press("Escape")


def test_each_notice(site, players, mailbox):
    me, friend, leaver = players

    def wait_for_mail(count):
        wait_for(lambda: len(mailbox.messages) >= count, 30)

    def then(*_):
        wait_for_mail(len(seen) + 1)
        seen.extend(mailbox.messages[len(seen) :])

    seen = []
    then(me.patch("/me", json={"email": "anna@example.org"}))
    me.post(link_in(seen[0]))
    then(me.post("/me/notices/test"))
    then(me.post("/password-resets", json={"account": me.name}))
    then(game := friend.create(me))
    then(friend.act(game, "cancel"))
    game = friend.start(me, seed="deal-43132")
    then(friend.move(game, "discard 8c s1"))
    then(friend.act(game, "draw"))
    then(friend.act(game, "chat", text="Γεια"))
    then(friend.act(game, "resign"))
    me.start(friend, seed="deal-43132", clock={"turn_seconds": 5, "on_timeout": "forfeit"})
    wait_for(lambda: mailbox.to("anna@example.org", greek("lost on time")), 60)
    run(site, "staff", friend.name)
    me.start(leaver)
    do(friend.open_session(), "retire", leaver)
    wait_for(lambda: mailbox.to("anna@example.org", greek("called off")))
    texts = [part for each in mailbox.messages for part in (each["Subject"], text_of(each))]
    assert not english_in(*(line for text in texts for line in text.splitlines()))
