"""What a club's channel is told."""

import re

import pytest

from accounts.models import User
from common.outbox import tries
from games.clubs.models import Member
from games.notices.chat_apps.channels import SERVICES
from games.seasons.models import Entrant
from tests.support.chat_apps import BROKEN
from tests.support.clients import ok
from tests.support.clubs import League
from tests.support.post import MINUTE


def news(text):
    """Give its lines as Discord shows them."""
    return [re.sub(r"\\(\W)", r"\1", line[2:]) for line in text.splitlines() if line[0] == "•"]


def crowd(league, count, name):
    """Enter many at once, which by the API would take seconds."""
    users = User.objects.bulk_create(User(name=name.format(n)) for n in range(count))
    Member.objects.bulk_create(Member(club_id=league.club["id"], user=user) for user in users)
    Entrant.objects.bulk_create(Entrant(season_id=league.season["id"], user=u) for u in users)
    return users


def test_it_follows_a_season_from_its_start_to_its_champion(set_channel, heard, olga, ann, bob, cy):
    league = League(olga, [ann, bob, cy], start=False)
    set_channel(olga, league.club)
    ok(league.act("start"))
    (began,) = heard()
    assert news(began)[0].startswith("The season has begun, with ")
    league.beat(ann, bob)
    league.beat(ann, cy)
    ok(league.rule(league.between(bob, cy), "award", winner=bob.id))
    (ended,) = heard()
    assert ended.startswith("Winter, in The Tuesday Club\n")
    assert news(ended) == [
        "ann beat bob.",
        "ann beat cy.",
        "An organiser has ruled that bob wins against cy.",
        "The champion is ann.",
        "At the top, with their points: 1. ann (4), 2. bob (2), 3. cy (0)",
    ]
    link = f"http://127.0.0.1:8000/seasons/{league.season['id']}"
    assert re.findall(r"http\S+", began + "\n" + ended) == [link, link]


@pytest.mark.long
def test_what_a_ruling_has_overtaken_is_left_out(set_channel, heard, olga, ann, bob):
    league = League(olga, [ann, bob], format="knockout", until={"wins": 1})
    set_channel(olga, league.club)
    league.beat(ann, bob)
    ok(league.rule(league.between(ann, bob), "replay"))
    ruling, still_in = news(*heard())
    assert ruling.endswith("play again.")
    assert still_in in ("Still in: ann and bob", "Still in: bob and ann")
    league.beat(bob, ann)
    assert news(*heard()) == [
        "bob beat ann, 1–0 in games.",
        "The champion is bob.",
        "At the top: 1. bob, 2. ann",
    ]


@pytest.mark.long
def test_63_forfeits_are_one_line(set_channel, heard, olga, ann):
    league = League(olga, [ann], start=False, games_at_once=1)
    crowd(league, 63, "Player {}")
    ok(league.act("start"))
    set_channel(olga, league.club)
    ok(league.act("withdraw", player_id=ann.id))
    ruling, forfeits, _ = news(*heard())
    assert ruling == "An organiser has withdrawn ann."
    assert re.fullmatch(r"ann forfeits to (Player \d+,? ){3}and 60 more\.", forfeits)


@pytest.mark.long
@pytest.mark.parametrize("kind", ["discord", "ntfy"])
def test_news_that_does_not_fit_goes_on_and_a_dead_worker_loses_none(
    kind, set_channel, heard, post, olga
):
    league = League(olga, [], start=False, format="knockout")
    crowd(league, 64, "{:02}" + "&🂡*" * 10)
    ok(league.act("start"))
    set_channel(olga, league.club, kind)
    pairings = league.active()
    for pairing in pairings:
        ok(league.rule(pairing, "award", winner=pairing["players"][0]["player_id"]))
    post._traveller.shift(2 * MINUTE)
    _, sending = next(tries.take_due(SERVICES[kind]))
    sending.close()  # it has split the message, and dies before it sends the first part
    texts = heard()
    assert len(texts) > 1
    winners = re.findall(r"ruled that (\d\d)", "".join(texts))
    assert sorted(winners) == sorted(each["players"][0]["name"][:2] for each in pairings)
    assert "Still in" in texts[-1]


@pytest.mark.long
@pytest.mark.parametrize("kind", ["discord", "slack", "ntfy"])
def test_names_cannot_ping_link_or_format(kind, set_channel, apps, post, new_client, olga, ann):
    rude = new_client().open_session("/guests", name="@everyone https://evil.example")
    league = League(olga, [ann, rude], name="<!here> **b** /start #x")
    ok(olga.patch(f"/clubs/{league.club['id']}", json={"name": "[a](evil.example) :smile:"}))
    set_channel(olga, league.club, kind)
    league.beat(rude, ann)
    post.wait(2 * MINUTE)
    (said,) = apps.take()
    words = said.text.rpartition("\n")[0]
    assert not re.search(r"@everyone|://|evil\.example|/start|#x|:smile:", words.replace("\\", ""))
    assert "@everyone https://evil.example beat ann." in re.sub("[\\\\\u200b]", "", words)
    assert {"discord": r"\*\*b\*\*", "slack": "&lt;!here&gt;", "ntfy": "**b**"}[kind] in words


@pytest.mark.long
def test_a_name_that_is_deleted_before_a_retry_is_not_sent(
    set_channel, heard, apps, olga, ann, bob
):
    league = League(olga, [ann, bob])
    set_channel(olga, league.club)
    apps.next_answers["discord"].append(BROKEN)
    league.beat(ann, bob)
    assert heard() == []
    assert bob.delete("/me").is_success
    (text,) = heard()
    assert (news(text)[0], "bob" in text) == ("ann beat Former player.", False)


@pytest.mark.long
def test_it_has_its_own_language_and_no_quiet_hours(set_channel, heard, olga, ann, bob):
    league = League(olga, [ann, bob])
    set_channel(olga, league.club, language="fr")
    hers = {"language": "de", "quiet_hours": {"start": "11:00", "end": "20:00"}}
    ok(olga.patch("/me/preferences", json=hers))
    ok(league.act("cancel"))
    (text,) = heard()
    assert news(text) == ["Un responsable a annulé la saison."]
    assert "Voir la saison\u00a0: http" in text
