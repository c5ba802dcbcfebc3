import pytest

from tests.support.clients import ok
from tests.support.post import MINUTE


@pytest.mark.parametrize("broken", ["mail._compose", "smtp._bare"])
def test_a_fault_of_our_own_is_tried_again_and_its_words_are_not_shown(post, ann, broken):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(f"games.notices.{broken}", lambda *_: {}["a secret"])
        ok(ann.patch("/me", json={"email": "ann@example.org"}))
        assert post.after() == []
    (notice,) = ok(ann.get("/me/notices"))["results"]
    assert (notice["status"], notice["error"]) == ("waiting", "Something went wrong on the server.")
    assert len(post.after(MINUTE)) == 1
