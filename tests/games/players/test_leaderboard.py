from accounts.models import BANNED, User
from games.members import closing
from games.ratings.models import Rating
from tests.support.clients import ok, refused
from tests.support.ratings import beat, id_of

BOARD = "/leaderboard?game=spite_and_malice"


def ask(*players, listed=True):
    for player in players:
        preferences = ok(player.patch("/me/preferences", json={"leaderboards": listed}))
        assert preferences["leaderboards"] is listed


def names(reader, more=""):
    return [each["name"] for each in ok(reader.get(BOARD + more))["results"]]


def test_it_lists_only_those_who_ask_while_they_play_here(ann, bob, cy, nobody):
    beat(bob, ann)
    assert names(nobody) == []
    ask(ann, bob, cy)
    assert (names(nobody), names(nobody, "&preset=family")) == (["bob", "ann"], [])
    ask(ann, listed=False)
    assert names(nobody) == ["bob"]
    closing.close(User.objects.named("bob"), BANNED)
    assert names(nobody) == []


def test_provisional_ratings_come_last_and_ranks_go_on_over_pages(ann, bob):
    beat(bob, ann), ask(ann, bob)
    Rating.objects.filter(user__name="ann").update(games=10)
    first = ok(ann.get(f"{BOARD}&limit=1"))
    rows = [*first["results"], *ok(ann.get(first["next"]))["results"]]
    shown = [(row["rank"], row["name"], row["provisional"]) for row in rows]
    assert shown == [(1, "ann", False), (2, "bob", True)]


def test_a_bot_account_has_its_own_ladder_and_cannot_bring_its_rating_to_the_other(ann, bob):
    ok(bob.patch("/me", json={"bot": True}))
    beat(bob, ann), ask(ann, bob)
    for is_bot in (True, False):
        ok(bob.patch("/me", json={"bot": is_bot}))
        assert (names(ann), names(ann, "&bot_accounts=true")) == (["ann"], ["bob"])


def test_it_gives_an_id_only_to_those_who_may_open_that_player(ann, bob, cy, nobody):
    beat(bob, ann), ask(bob)
    ids = [ok(each.get(BOARD))["results"][0]["player_id"] for each in (ann, bob, cy, nobody)]
    assert ids == [id_of(bob), id_of(bob), None, None]


def test_a_closed_site_shows_it_to_no_stranger(nobody, settings):
    settings.SIGN_UP = "invitation"
    refused(nobody.get(BOARD), 401, "not_authenticated")


def test_the_lobby_shows_the_ratings_that_go_with_a_games_rules(ann, bob, nobody):
    beat(ann, bob)
    ann.create({"invite": "anyone"}, options={"rules": "family"})
    ann.create({"invite": "anyone"}, {"bot": "expert"}, rated=True)
    classic, family = (row["seats"] for row in ok(nobody.get("/lobby"))["results"])
    expert = ok(nobody.get("/ladders"))["results"][0]["bots"][2]["rating"]
    assert [seat.get("rating") for seat in classic] == [
        {"rating": 1599, "provisional": True},
        None,
        {"rating": expert, "provisional": False},
    ]
    assert "rating" not in family[0]
