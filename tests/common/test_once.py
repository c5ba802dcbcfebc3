from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError

from common.once import once


def test_threads_that_come_together_get_the_same_one():
    both_inside = Barrier(2)

    @once
    def make():
        with suppress(BrokenBarrierError):
            both_inside.wait(0.2)
        return object()

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: make(), range(2))
    assert first is second
