import pytest

from tests.support.clients import ok, refused
from tests.support.clubs import League, appoint, join, remove
from tests.support.upkeep import run


@pytest.mark.long
def test_after_a_restore_the_removed_stay_out_and_an_old_link_stays_ended(site, tmp_path):
    olga, ann, bob, cy, dee = (site.player() for _ in range(5))
    league = League(olga, [ann, bob, cy])
    old = league.club
    run(site, "backup", tmp_path / "backup")
    new = ok(olga.post(f"/clubs/{old['id']}/link"))
    remove(olga, old, bob)
    ok(appoint(olga, old, ann))
    site.stop()
    run(site, "restore", tmp_path / "backup", "--yes")
    site.start()

    refused(join(dee, old), 404, "not_found")
    refused(join(bob, new), 403, "removed_from_club")
    assert ok(ann.get(f"/clubs/{old['id']}"))["role"] == "organiser"
    assert [league.sides(each) for each in league.active()] in ([[ann, cy]], [[cy, ann]])
