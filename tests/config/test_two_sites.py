"""A site and a restored copy of it, on one Redis."""

import pytest
import redis

from tests.support import services
from tests.support.clients import ok
from tests.support.sites import cardpost, running_site
from tests.support.streams import stream, take
from tests.support.tables import SEED
from tests.support.waiting import wait_for

pytestmark = pytest.mark.long


@pytest.mark.needs_services
def test_neither_hears_the_other_even_if_their_channels_are_crossed(tmp_path):
    for name in ("first", "copy"):
        (tmp_path / name).mkdir()
    with (
        running_site(tmp_path / "first", "", services.REDIS) as first,
        redis.Redis.from_url(services.REDIS) as client,
        client.pubsub(ignore_subscribe_messages=True) as overheard,
    ):
        ann = first.player()
        game = ann.start(first.player(), seed=SEED)
        cardpost("backup", str(tmp_path / "copy" / "data"), **first.environment)
        with running_site(tmp_path / "copy", "", services.REDIS) as copy:
            twin, channels = copy.client(), [channel_of(each) for each in (first, copy)]
            twin.headers = ann.headers
            overheard.subscribe(channels[1])
            with stream(ann, f"/games/{game['id']}/stream?game=true") as messages:
                take(messages, 2)
                wait_for(lambda: client.pubsub_numsub(channels[0])[0][1])
                ok(twin.move(game, "play Ks c2"))
                nudge = wait_for(lambda: overheard.get_message(timeout=1))["data"]
                client.publish(channels[0], nudge)
                made = ok(ann.move(game, "play As c1"))
                event, shown = take(messages, 2)
            assert (event["data"]["move"], shown["view"]) == ("play As c1", made["view"])
            assert ann.look(game)["view"]["center"][:2] == [["As"], []]
            assert (b"Ks" in nudge, channels[0] == channels[1]) == (False, False)


def channel_of(site):
    code = "from django.conf import settings; print(settings.CHANNEL)"
    return cardpost("shell", "-v", "0", "-c", code, **site.environment).stdout.strip()
