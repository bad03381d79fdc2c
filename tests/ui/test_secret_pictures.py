"""Two games that differ only in one secret look the same, pixel for pixel, in both windows."""

import pytest
from PySide6.QtCore import QSize

from companion.games.cage_match.rules.turns import Speak
from companion_ui.commands.screenshot import picture
from tests.support.secrets import PAIRS
from tests.support.sitting import KATE, Sitting, new_campaign

SIZES = {"stage": QSize(960, 540), "console": QSize(1366, 768)}


def pictures(folder, build, variant):
    with new_campaign(folder / f"{variant}.campaign") as campaign:
        table, _ = build(campaign, variant)
        campaign.file.db.execute("update steps set at = '2030-01-01T20:00:00+00:00'")
        return {view: picture(table, view, size) for view, size in SIZES.items()}


@pytest.mark.parametrize("name", PAIRS)
def test_a_secret_changes_no_pixel(qapp, tmp_path, name):
    assert pictures(tmp_path, PAIRS[name], 0) == pictures(tmp_path, PAIRS[name], 1)


def test_a_public_difference_does(qapp, tmp_path):
    def build(campaign, variant):
        sitting = Sitting(campaign)
        sitting.play(KATE, Speak(text=("It sinks.", "It swims.")[variant]))
        return sitting.table, None

    one, other = pictures(tmp_path, build, 0), pictures(tmp_path, build, 1)

    assert all(one[view] != other[view] for view in SIZES)
