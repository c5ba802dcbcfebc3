from tests.support.clients import ok
from tests.support.daily import SPITE, begin, give_up, play_spider, today, win
from tests.support.post import DAY


def pasted(player, name="spider"):
    return today(player, name)["my_try"]["share_text"]


def test_a_result_to_paste_has_no_card_no_move_and_no_way_to_the_game(ann, frozen):
    win(ann), give_up(ann, SPITE)
    assert pasted(ann).split("\n") == [
        "Spider, the deal of 2027-03-08",
        "🟩🟩🟩🟩🟩🟩🟩🟩 Won with 1197 points",
        "http://testserver/daily",
    ]
    assert "\n⬜⬜⬜⬜⬜⬜⬜⬜ 10 cards left\n" in pasted(ann, SPITE)
    frozen.shift(DAY)
    game = play_spider(begin(ann), until=lambda table: len(table.state.removed) == 2)
    assert pasted(ann) is None
    ok(ann.act(game, "resign"))
    assert pasted(ann).split("\n")[1:3] == [
        "🟩🟩⬜⬜⬜⬜⬜⬜ 78 cards left",
        "Played 2 days in a row",
    ]


def test_it_is_in_the_readers_language(ann):
    give_up(ann)
    ann.headers["Accept-Language"] = "de"
    assert "Noch 104 Karten" in pasted(ann)
