"""A glance at a move labels its button just as all of its offers would."""

from random import Random

import pytest

from companion.games import KINDS
from companion_ui.console.viewpoint import Viewpoint
from tests.support import any_game
from tests.support.sitting import new_campaign


@pytest.mark.parametrize("kind", KINDS)
def test_a_glance_gives_the_same_label_hint_and_refusal(kind, tmp_path):
    with new_campaign(tmp_path / "glance.campaign") as campaign:
        table, random, spared = any_game.start(campaign, kind), Random(3), 0
        for _ in range(25):
            any_game.play_on(table, random, 4)
            viewpoint = Viewpoint(table, lambda act: act(), random.choice([None, 1, 2]))
            for name, whole in viewpoint.actions.items():
                brief = viewpoint.glance(name)
                assert viewpoint.wording(brief) == viewpoint.wording(whole), name
                assert brief.offers.items() <= whole.offers.items()
                assert whole.offers or brief == whole
                assert bool(brief.offers) == bool(whole.offers)
                spared += len(whole.offers) - len(brief.offers)
        assert spared
