import pytest

from games.daily import deals
from games.daily.models import Deal
from games.engine.fairness import digest
from tests.support.clients import ok, refused
from tests.support.daily import CLOSE, SPIDER, SPITE, TODAY, ranking, today
from tests.support.post import DAY, HOUR


@pytest.mark.parametrize("name", [SPIDER, SPITE])
def test_everyone_gets_the_deal_whose_commitment_was_published_first(name, nobody, ann, gran):
    published = today(nobody, name)
    assert (published["date"], published["closes_at"]) == (TODAY, CLOSE)
    assert (published["my_try"], published["streaks"]) == (None, None)
    hers, grans = (ok(player.post(f"/daily/{name}"), 201) for player in (ann, gran))
    assert hers["id"] != grans["id"]
    assert hers["view"] == grans["view"]
    for game in (hers, grans):
        assert (game["commitment"], game["options"]) == (
            published["commitment"],
            published["options"],
        )
        assert (game["daily"], game["sealed_until"]) == (TODAY, CLOSE)
        assert not any([game["seeded"], game["rated"], game["hints"], game["clock"]])
    assert [seat["bot"] for seat in hers["seats"]][1:] == ["expert"] * (name == SPITE)


def test_each_game_and_day_has_a_secret_that_is_shown_from_midnight_in_utc(nobody, frozen):
    first = ok(nobody.get("/daily"))["results"]
    assert {each["game"] for each in first} == {SPIDER, SPITE}
    frozen.shift(12 * HOUR.total_seconds() - 0.001)
    assert ok(nobody.get("/daily"))["results"] == first
    assert [ranking(nobody)[key] for key in ("closed", "secret", "seed")] == [False, None, None]
    frozen.shift(0.001)
    second = ok(nobody.get("/daily"))["results"]
    assert len({each["commitment"] for each in first + second}) == 4
    past = ranking(nobody)
    assert (past["closed"], digest(past["secret"])) == (True, past["commitment"])


def test_tomorrows_deal_does_not_exist_and_nothing_that_a_backup_holds_decides_it(ann, frozen):
    assert TODAY in refused(ann.get("/daily/spider/2027-03-09"), 404, "not_found")
    refused(ann.post("/daily/spider", json={"date": "2027-03-09"}), 422, "invalid")
    refused(ann.get("/daily?date=2027-03-09"), 422, "invalid")
    assert not Deal.objects.exists()
    frozen.shift(DAY)
    before = today(ann)["commitment"]
    Deal.objects.all().delete()  # as yesterday's backup has it
    assert today(ann)["commitment"] != before


def test_an_upgrade_in_the_middle_of_a_day_changes_no_card(ann, bob, monkeypatch):
    hers = ok(ann.post("/daily/spider"), 201)
    monkeypatch.setattr(deals.DAILY[SPIDER], "daily_options", {"suits": 4})
    assert ok(bob.post("/daily/spider"), 201)["view"] == hers["view"]


def test_each_day_leads_to_the_nearest_that_has_a_deal(nobody, frozen):
    today(nobody), frozen.shift(2 * DAY), today(nobody), frozen.shift(2 * DAY)
    around = [ranking(nobody, day=f"2027-03-{day}") for day in ("08", "10", "12")]
    assert [(each["earlier"], each["later"]) for each in around] == [
        (None, "2027-03-10"),
        (TODAY, "2027-03-12"),
        ("2027-03-10", None),
    ]


def test_a_wrong_game_or_day_is_named(ann):
    assert 'Did you mean "spider"?' in refused(ann.post("/daily/spyder"), 404, "not_found")
    assert "Speed has no deal" in refused(ann.post("/daily/speed"), 404, "not_found")
    assert "Nobody asked" in refused(ann.get("/daily/spider/0001-01-01"), 404, "not_found")
    for day in ("today", "2027-02-30", "20270308", "2027-W10-1"):
        assert f'not "{day}"' in refused(ann.get(f"/daily/spider/{day}"), 404, "not_found")
