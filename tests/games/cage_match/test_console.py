from random import Random

import pytest

from companion.games.cage_match.scenarios.library import shipped_names
from tests.support.self_play import play_out


@pytest.mark.parametrize("scenario", shipped_names())
def test_every_move_that_is_offered_has_a_place_on_the_console(sit, scenario):
    table, random = sit(scenario, begin=False, starting_beads=8).table, Random(scenario)
    homeless = set()

    for _ in play_out(table, random):
        if random.random() < 0.2 and table.state.preview is None:  # the sheet is put away first
            sheet = table.sheet()
            placed = {name for shelf in (*sheet.shelves, *sheet.more) for name in shelf.moves}
            placed |= {sheet.main, sheet.curtain_move, sheet.checklist and sheet.checklist.move}
            offered = {name for name, action in table.actions().items() if action.offers}
            homeless |= {(name, sheet.main) for name in offered - placed}

    assert homeless == set()
