"""A saga of many quests is no heavier to play than a short one, and forgets nothing."""

import pytest

from companion.games.gods.game import GAME
from companion.games.gods.rules.archive import KEPT, KEPT_RETIRED
from companion.games.gods.rules.heroes import Retire
from companion.games.gods.views import history as saga_history
from tests.support.gods import ANA, Gods
from tests.support.sitting import new_campaign

QUESTS = 3 * KEPT


def weights(table):
    hand = GAME.hand(table.state, ANA, table.journal(ANA), "")
    return [len(one.model_dump_json()) for one in (table.state, table.view(), table.sheet(), hand)]


@pytest.fixture(scope="module")
def saga(tmp_path_factory):
    """Its table at the end, and how heavy it was after each quest."""
    with new_campaign(tmp_path_factory.mktemp("gods") / "long.campaign") as campaign:
        gods, history = Gods(campaign, 1), []
        for quest in range(QUESTS):
            gods.begin().weave("QD", "JD", ("Ally", "Enemy")[quest % 2])
            gods.weave("KC", "QS", ("Owing", "Neutral")[quest % 2]).finish()
            history.append(weights(gods.table))
        yield gods.table, history


def test_nothing_that_a_move_touches_grows_with_the_quests(saga):
    _, history = saga
    for early, late in zip(history[KEPT + 1], history[-1], strict=True):
        assert late <= early * 1.05


def test_every_quest_and_deed_is_still_in_the_annals_and_the_chronicle(saga):
    table, _ = saga
    past = saga_history.whole(table.state, table.journal())
    assert [tale.number for tale in past.tales] == list(range(1, QUESTS + 1))
    assert (table.view().era, table.view().won) == (QUESTS, QUESTS)
    assert [past.cloths[era].link("QD", "JD") for era in range(3)] == ["Neutral", "Ally", "Enemy"]

    outline = GAME.outline(table.state, table.journal(), score_lines=False, secrets=False)
    assert [section.heading for section in outline.after] == [
        f"Quest {tale.number}: {tale.title} (won)" for tale in past.tales
    ]
    (sheet,) = (section for section in outline.before if section.heading == "Ana")
    deeds = "; ".join(tale.goal.replace("Find", "Found") for tale in past.tales)
    assert sheet.paragraphs[-1] == f"Deeds: {deeds}."


def test_heroes_who_retired_long_ago_leave_the_state_and_stay_in_the_chronicle(gods):
    names = ["Ana", *(f"Heir {number}" for number in range(2 * KEPT_RETIRED))]
    gods.begin().finish()
    for name in names[1:]:
        gods.play(ANA, Retire()).make_hero(ANA, name)
    gods.begin().finish()

    assert len(gods.state.retired) == KEPT_RETIRED
    outline = GAME.outline(gods.state, gods.table.journal(), score_lines=False, secrets=False)
    sheets = [section for section in outline.before if section.heading.endswith(", retired")]
    assert [sheet.heading for sheet in sheets] == [f"{name}, retired" for name in names[:-1]]
    assert sheets[0].paragraphs[-1].startswith("Deeds: Found")
