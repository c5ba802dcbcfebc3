from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import BANNED, User
from games.daily.models import Try
from games.members import closing
from tests.support.clients import ok, refused
from tests.support.clubs import found
from tests.support.daily import TODAY, begin, give_up, play_spider, ranking, win
from tests.support.post import MINUTE
from tests.support.ratings import id_of


def places(reader, **query):
    return [(each["rank"], each["name"]) for each in ranking(reader, **query)["results"]]


def list_everyone():
    User.objects.update(on_leaderboards=True)


def test_wins_come_first_by_points_and_the_rest_by_cards_left(new_client, frozen, nobody):
    quitter, slow, close, best, equal, busy = players = [
        new_client().sign_up(name) for name in ("quitter", "slow", "close", "best", "equal", "busy")
    ]
    give_up(quitter), begin(busy)
    Try.objects.filter(game=win(slow)["id"]).update(points=-20)
    ok(close.act(play_spider(begin(close), lambda table: table.state.removed), "resign"))
    win(best), frozen.shift(MINUTE), win(equal)
    list_everyone()
    assert places(nobody) == [(1, "best"), (1, "equal"), (3, "slow"), (4, "close"), (5, "quitter")]
    own = [ranking(player, limit=1)["my_place"] for player in players]
    assert [each and each["rank"] for each in own] == [5, 3, 4, 1, 1, None]


def test_ranks_go_on_over_pages_that_take_the_same_queries(ann, bob, cy, gran, frozen):
    def queries():
        with CaptureQueriesContext(connection) as made:
            ranking(ann)
        return len(made)

    list_everyone(), win(ann)
    alone = queries()
    for player in (bob, cy, gran):
        frozen.shift(MINUTE), give_up(player)
    assert queries() == alone
    first = ranking(ann, limit=2)
    second = ok(ann.get(first["next"]))
    rows = [
        (row["rank"], row["name"], row["guest"]) for row in first["results"] + second["results"]
    ]
    assert rows == [(1, "ann", False), (2, "bob", False), (2, "cy", False), (2, "Gran Jo", True)]
    assert (second["next"], second["ranked"]) == (None, 4)


def test_it_lists_every_try_and_names_a_stranger_only_if_she_asks(ann, bob, cy, gran, nobody):
    win(ann), give_up(bob)
    assert places(nobody) == places(cy) == [(1, "A player"), (2, "A player")]
    assert places(ann) == [(1, "ann"), (2, "A player")]
    found(gran, ann), cy.start(ann)
    assert places(gran) == places(cy) == [(1, "ann"), (2, "A player")]
    ok(bob.patch("/me/preferences", json={"leaderboards": True}))
    assert places(nobody) == [(1, "A player"), (2, "bob")]


def test_a_block_hides_each_from_the_other_and_a_ban_takes_the_place_away(ann, bob, cy):
    win(ann), give_up(bob), list_everyone()
    ok(bob.post("/me/blocks", json={"user": "ann"}), 201)
    assert (places(ann), places(bob)) == ([(1, "ann")], [(2, "bob")])
    assert places(cy) == [(1, "ann"), (2, "bob")]
    closing.close(User.objects.named("ann"), BANNED)
    assert places(cy) == [(1, "bob")]


def test_a_bot_account_is_ranked_apart_even_once_it_says_that_it_is_none(ann, bob):
    ok(ann.patch("/me", json={"bot": True}))
    win(ann), give_up(bob), list_everyone()
    ok(ann.patch("/me", json={"bot": False}))
    assert (places(bob), places(bob, bot_accounts=True)) == ([(1, "bob")], [(1, "ann")])


def test_only_those_who_have_met_get_each_others_ids(game, ann, bob, cy, frozen):
    for player in (ann, bob, cy):
        frozen.shift(MINUTE), give_up(player)
    list_everyone()
    assert [row["player_id"] for row in ranking(ann)["results"]] == [id_of(ann), id_of(bob), None]


def test_a_closed_site_shows_strangers_no_ranking(ann, nobody, settings):
    give_up(ann), list_everyone()
    settings.SIGN_UP = "invited"
    refused(nobody.get(f"/daily/spider/{TODAY}"), 401, "not_authenticated")
    assert places(ann) == [(1, "ann")]


def test_a_club_ranks_and_names_all_its_members_for_them_alone(ann, bob, cy, nobody, frozen):
    club = found(bob, cy)["id"]
    win(ann), give_up(bob), frozen.shift(MINUTE)
    try_of_cy = give_up(cy)
    assert places(bob, club=club) == [(1, "bob"), (1, "cy")]
    assert [ranking(bob, **among)["my_place"]["rank"] for among in ({"club": club}, {})] == [1, 2]
    refused(bob.get(f"/games/{try_of_cy['id']}"), 404, "not_found")
    for outsider in (ann, nobody):
        refused(outsider.get(f"/daily/spider/{TODAY}?club={club}"), 404, "not_found")
