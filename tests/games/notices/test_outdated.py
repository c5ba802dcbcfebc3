from games.notices import channel
from games.notices.models import Delivery
from tests.support.clients import ok
from tests.support.outbox import sweep_outbox
from tests.support.post import DAY, MINUTE
from tests.support.tables import SEED


def test_the_notices_of_brisk_play_go_with_no_letter_written_for_each(
    post, frozen, ann, bob, monkeypatch
):
    post.reach(ann, bob)
    game, written, write = ann.start(bob, seed=SEED), [], channel.write
    monkeypatch.setattr(channel, "write", lambda notice: written.append(notice) or write(notice))
    for player in (ann, bob) * 3:
        frozen.shift(1)  # or every turn would have the same deadline
        player.play_turn(game)
    assert [name for name, _ in post.after(2.5 * DAY)] == ["ann", "ann"]
    assert sorted(notice.kind for notice in written) == ["invitation", "reminder", "your_turn"]


def test_a_delivery_that_goes_stale_while_it_waits_is_dropped_by_the_sweep(post, frozen, ann, bob):
    post.reach(ann)
    game, waiting = ann.start(bob, seed=SEED), Delivery.objects.filter(status=Delivery.WAITING)
    frozen.shift(2 * MINUTE)
    sweep_outbox()
    assert waiting.count() == 1
    ok(ann.move(game, "play As c1"))
    sweep_outbox()
    assert waiting.count() == 0
