import time


def wait_for(condition, seconds=30, every=0.02):
    """Give the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} seconds"
        time.sleep(every)
    return value
