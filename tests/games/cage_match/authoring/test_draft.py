import random
from contextlib import suppress

import pytest

from companion.errors import Refusal
from companion.games.cage_match.authoring.draft import Draft
from companion.games.cage_match.authoring.paste.parser import read_paste
from companion.games.cage_match.authoring.preview import rehearse
from companion.games.cage_match.scenarios.library import load_scenario

SHEET = "Deeds:\n- Rowed +3\n- Swam +1\nScores for Bo:\n- Sang +2\nScores for Cy:\n- Hid +4"


@pytest.fixture
def draft():
    draft = Draft.blank()
    draft.put(("title",), "Ours")
    draft.paste(read_paste(SHEET))
    return draft


def test_a_run_of_typing_is_undone_as_one(draft):
    for text in ("O", "Ou", "Out"):
        draft.put(("pitch",), text, typed=True)
    draft.put(("credit",), "Bo", typed=True)

    assert [draft.undo(), draft.undo()] == [("credit",), ("pitch",)]
    assert (draft.scenario().title, draft.scenario().pitch) == ("Ours", "")
    draft.redo()
    assert draft.scenario().pitch == "Out"


def test_lines_follow_a_character_who_is_renamed_even_through_anothers_name(draft):
    for text in ("", "Cy", "Cyril"):
        draft.put(("cast", 0, "name"), text, typed=True)
    assert [part.who for part in draft.scenario().sheet] == [None, "Cyril", "Cy"]


def test_a_character_who_is_removed_takes_only_their_own_lines(draft):
    draft.remove(("cast", 0))
    assert [part.text for part in draft.scenario().sheet] == ["Deeds", "Scores for Cy"]


def test_a_pasted_section_finds_a_character_who_is_in_the_cast_already(draft):
    draft.put(("cast", 0, "short"), "Bosun")
    draft.paste(read_paste("Scores for BO:\n- Slept +1"), replace=True)
    scenario = draft.scenario()
    assert (len(scenario.cast), [part.who for part in scenario.sheet]) == (2, ["Bosun"])


def test_a_line_goes_no_deeper_than_the_loader_allows(draft):
    spot = ("sheet", 0)
    for _ in range(7):
        spot = draft.append((*spot, "lines"), {"text": "and more", "points": 0})
    before = draft.scenario()
    with pytest.raises(Refusal, match="8 levels"):
        draft.append((*spot, "lines"), {})
    assert draft.scenario() == before


def test_any_run_of_changes_can_be_previewed_and_wholly_undone():
    original, chance = load_scenario("the-night-ferry"), random.Random(6)
    draft = Draft.of(original)
    changes = [
        draft.indent,
        draft.outdent,
        draft.remove,
        lambda spot: draft.shift(spot, chance.choice([-1, 1])),
        lambda spot: draft.insert(spot, {}),
        lambda spot: draft.put((*spot, chance.choice(["text", "points", "theme"])), None),
    ]
    for _ in range(60):
        spot, _ = chance.choice(list(draft.lines()))
        with suppress(Refusal):
            chance.choice(changes)(spot)
        assert rehearse(draft, spot).scene.rows
    assert draft.snapshot() != Draft.of(original).snapshot()
    while draft.can_undo:
        draft.undo()
    assert draft.scenario() == original


def test_the_preview_turns_to_the_page_of_the_line_and_hides_the_sheet_elsewhere(draft):
    assert [row.text for row in rehearse(draft, ("sheet", 2, "lines", 0)).scene.rows] == ["Hid"]
    for spot in [("title",), ("setup", 0), ("opening",), ("cast", 1, "name"), ("rules",)]:
        assert "Rowed" not in rehearse(draft, spot).model_dump_json()
