import shutil
from random import Random

import pytest

from companion.games import KINDS
from companion.rules.seats import HOST
from companion.store.campaign import Campaign
from companion.table.passages import notes_page
from companion.table.table import Table
from tests.durability.kill import Lost, Shown, check, fresh, kill_often
from tests.durability.victim import SKETCH
from tests.support.any_game import play_on
from tests.support.marks import ANA, line


@pytest.mark.parametrize("kind", [*KINDS, SKETCH])
def test_a_killed_app_loses_nothing_that_it_showed(kind, tmp_path):
    tally = kill_often(kind, 9, tmp_path, Random(kind))

    assert tally["changes shown"] >= 9


def reshuffle_a_face(campaign):
    portraits = Table.open(campaign).portraits
    portraits.reshuffle(min(portraits.busts(None)), HOST)


@pytest.mark.parametrize("begun", ["", "move", "draw"])
@pytest.mark.parametrize(
    "change",
    [
        lambda campaign: play_on(Table.open(campaign), Random(1)),
        lambda campaign: campaign.maps.open(1).add(ANA, "shared", line((0, 0), (9, 9))),
        reshuffle_a_face,
        lambda campaign: Table.open(campaign).passages(ANA).write(notes_page(ANA), "k", "Tide."),
    ],
    ids=["move", "stroke", "face", "passage"],
)
def test_the_check_notices_a_change_that_was_shown_and_not_saved(tmp_path, change, begun):
    path, _ = fresh("thoth", tmp_path)
    before = shutil.copy(path, tmp_path / "before.campaign")
    with Campaign.open(path) as campaign:
        change(campaign)
        shown = Shown.of(campaign)
    shown.begun = begun

    check(path, shown, tmp_path)
    with pytest.raises(Lost):
        check(before, shown, tmp_path)


def test_a_kill_between_the_showing_of_a_steps_ink_and_of_the_step_is_no_loss(tmp_path):
    path, _ = fresh("thoth", tmp_path)
    before, inked = tmp_path / "before.campaign", []
    with Campaign.open(path) as campaign:
        table, after = Table.open(campaign), Shown.of(campaign)
        while not inked:  # back to the sample's last step that uncovered a map
            shown = after
            shutil.copy(path, before)
            table.undo()
            after = Shown.of(campaign)
            inked = [n for n, seen in shown.maps.items() if after.maps[n] != seen]
    shown.hear(("about to", "undo"))
    shown.hear(("map", inked[0], after.maps[inked[0]]))

    check(path, shown, tmp_path)
    with pytest.raises(Lost, match="Map"):
        check(before, shown, tmp_path)
