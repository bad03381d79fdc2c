"""Fold-and-pass, the unfolding and the deal."""

import pytest

from companion.chronicle import export_text
from companion.games.thoth.rules import folds
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, NAMES


def write_districts(trip):
    """Each entry says who wrote it."""
    trip.host("UsePaper", part="explorers")
    while waiting := [s for s in folds.unfinished(trip.state) if not folds.at_map(s)]:
        trip.play(waiting[0].holder, "Write", text=trip.state.name(waiting[0].holder))


def write_one(trip, seat):
    armour = trip.offer(seat, "Write").fields["text"].kind == "choice"
    trip.play(seat, "Write", **({"text": "11"} if armour else {}))


@pytest.mark.parametrize(
    ("players", "writers", "drawer"),
    [
        (2, ["Kate", "James", "Kate", "James"], "Kate"),
        (3, ["Kate", "James", "Michelle", "Kate"], "James"),
        (4, ["Kate", "James", "Michelle", "John"], "Kate"),
        (5, ["Kate", "James", "Michelle", "John"], "Noor"),
    ],
)
def test_a_district_always_passes_left(folding, players, writers, drawer):
    trip = folding(NAMES[:players])
    write_districts(trip)

    district = trip.state.districts[0]
    assert (district.entries, trip.state.name(district.holder)) == (writers, drawer)


def test_one_die_and_the_head_count_make_the_explorers_dealt_round(folding):
    trip = folding(NAMES[:3], extra=4)

    assert [sheet.holder for sheet in trip.state.sheets] == [1, 2, 3, 1, 2, 3, 1]


def test_a_sheet_moves_on_without_waiting_for_the_round(folding):
    trip = folding()
    trip.host("UsePaper", part="explorers")
    for seat in (KATE, JAMES, JAMES):
        trip.play(seat, "Write", text=f"By {seat}")

    assert [district.step for district in trip.state.districts] == [2, 1, 0, 0]


def test_a_sheet_that_arrives_waits_behind_the_one_in_hand(folding):
    trip = folding()
    in_hand = trip.offer(JAMES, "Write")
    trip.play(KATE, "Write")

    assert trip.offer(JAMES, "Write") == in_hand


def test_a_sheet_that_arrives_leaves_a_drawer_at_a_map_that_is_begun(folding):
    trip = folding()
    trip.host("QuickFill", part="districts")
    while not folds.at_map(folds.queue(trip.state, JAMES)[0]):
        write_one(trip, JAMES)
    trip.play(JAMES, "UseMap", map=trip.table.new_map().number)
    write_one(trip, KATE)

    assert trip.table.sheet(JAMES).main == "FinishMap" and trip.offer(JAMES, "Write")


def test_a_writer_sees_the_prompt_and_nothing_written_before(folding):
    trip = folding()
    trip.host("UsePaper", part="explorers")
    trip.play(KATE, "Write", text="The Secret Stairs")
    trip.play(JAMES, "Write")

    seen = repr((trip.table.view(JAMES), trip.table.sheet(JAMES), trip.table.actions(JAMES)))
    assert "before the city sank" in seen and "Secret Stairs" not in seen


def test_only_the_drawer_reads_the_sheet(folding):
    trip = folding(NAMES[:5])
    write_districts(trip)

    screen = trip.table.view(trip.state.districts[0].holder).screen
    assert (screen.title, [text for _, text in screen.entries]) == ("Kate", list(NAMES[1:4]))
    assert trip.table.view().screen is None


def test_an_entry_can_be_changed_until_the_next_is_written(folding):
    trip = folding()
    trip.host("UsePaper", part="explorers")
    trip.play(JAMES, "Write")
    trip.play(KATE, "Write", text="Tpyo Town")
    trip.play(KATE, "Amend", text="Typo Town")
    trip.play(JAMES, "Write")

    assert trip.state.districts[0].entries[0] == "Typo Town"
    assert "is fixed" in trip.refusal(KATE, "Amend", text="Too late")


def test_a_blank_line_takes_the_first_idea_offered(folding):
    trip = folding()
    ideas = trip.offer(KATE, "Write").fields["text"].suggestions
    trip.play(KATE, "Write")

    assert len(set(ideas)) == 3 and trip.state.districts[0].entries == [ideas[0]]


def test_coins_and_dice_are_done_for_you_and_amending_flips_nothing_again(folding):
    trip = folding(extra=6)
    trip.host("UsePaper", part="districts")
    while waiting := folds.unfinished(trip.state):
        write_one(trip, waiting[0].holder)
    last = trip.state.sheets[-1]
    trip.play(last.last_writer, "Amend", sheet="explorer 10", text="A", second="B", third="C")

    sheets = trip.state.sheets
    assert [item.lost for item in sheets[-1].items] == [item.lost for item in last.items]
    assert [item.name for item in sheets[-1].items[3:]] == ["A", "B", "C"]
    assert 15 < sum(item.lost for sheet in sheets for item in sheet.items) < 45
    for sheet in sheets:
        assert len(sheet.items) == 6 and sheet.armour == 11
        assert 2 <= sheet.hp == sheet.most_hp <= 12 and 3 <= sheet.status <= 18


@pytest.mark.parametrize(
    ("seat", "move", "answers", "holder", "step"),
    [
        (HOST, "SkipWriter", {"writer": KATE}, JAMES, 1),
        (HOST, "Reassign", {"writer": KATE, "to": JOHN}, JOHN, 0),
        (KATE, "StepAway", {}, JAMES, 0),
        (KATE, "Leave", {}, JAMES, 0),
    ],
)
def test_an_absent_writer_stalls_nothing(folding, seat, move, answers, holder, step):
    trip = folding()
    trip.play(seat, move, **answers)

    assert folds.queue(trip.state, KATE) == []
    assert (trip.state.districts[0].holder, trip.state.districts[0].step) == (holder, step)


def test_quick_fill_keeps_what_was_written_and_can_leave_the_maps_to_draw(folding):
    trip = folding()
    trip.play(KATE, "Write", text="Mine")
    trip.host("QuickFill", part="districts")

    names = [district.entries[0] for district in trip.state.districts]
    assert names[0] == "Mine" and len(set(names)) == 4
    assert [writer.doing for writer in trip.scene.writers].count("Done") == 0
    assert all(map(folds.at_map, trip.state.districts))


def test_on_paper_the_app_only_draws_whose_district_is_next(folding):
    trip = folding()
    trip.host("UsePaper", part="everything")
    trip.host("Unfold")
    trip.host("RollParty")
    trip.host("SetOut")

    assert trip.scene.title == f"{trip.state.name(trip.state.gm)}’s district"
    assert trip.scene.chart.notice == "This level is on paper"


def test_explorers_are_unfolded_one_at_a_time_and_go_by_their_feature_until_named(folding):
    trip = folding()
    assert "still to be finished" in trip.refusal(HOST, "Unfold")
    trip.host("QuickFill", part="explorers")
    trip.host("Unfold")
    trip.host("NoteAnswer", answer="Owes everyone money")
    assert trip.scene.sheet.answers == ("Owes everyone money",)
    trip.host("NextExplorer", name="Bartholomew")

    first, second, *_ = trip.scene.party
    assert (first.name, second.name) == ("Bartholomew", trip.explorer(2).feature)
    assert (trip.scene.count, len(trip.scene.questions)) == ("2 of 6", 3)
    assert trip.refusal(HOST, "SetOut") == "No map is finished yet."


@pytest.mark.parametrize("players", range(2, 9))
def test_the_namer_is_gm_and_the_rest_share_the_explorers_evenly(folding, players):
    trip = folding(NAMES[:players], extra=6)
    trip.host("QuickFill", part="everything")
    trip.host("Unfold")
    trip.host("SetOut")

    state = trip.state
    hands = [len(state.held_by(seat)) for seat in state.players]
    assert state.gm == state.level.namer and not state.held_by(state.gm)
    assert sum(hands) == players + 6 and max(hands) - min(hands) <= 1
    assert len({explorer.name for explorer in state.explorers} - {""}) == players + 6


def test_explorers_swap_hands_and_equal_status_leads_jointly(trip):
    owners = trip.explorer(1).owner, trip.explorer(2).owner
    trip.host("Swap", explorer=1, other=2)
    trip.host("CorrectExplorer", explorer=2, what="status", number=14)

    assert (trip.explorer(2).owner, trip.explorer(1).owner) == owners
    assert [tile.lead for tile in trip.scene.party] == [True, True, False, False]


def test_the_strip_shows_an_explorer_only_once_they_are_unfolded(folding):
    trip = folding()
    trip.host("QuickFill", part="explorers")
    trip.host("Unfold")
    for met in range(1, 7):
        assert (len(trip.scene.party), trip.scene.folded) == (met, 6 - met)
        told = export_text(trip.table.campaign)
        assert sum(explorer.feature in told for explorer in trip.state.explorers) == met
        assert any(tile.lead for tile in trip.scene.party) == (met == 6)
        trip.host("NextExplorer")


def test_quick_fill_offers_no_districts_once_only_their_maps_are_left(folding):
    trip = folding()
    trip.host("QuickFill", part="districts")

    parts = trip.offer(HOST, "QuickFill").fields["part"]
    assert [option.value for option in parts.options] == ["explorers", "everything", "words"]


def test_the_curtain_calls_for_a_map_only_while_one_is_left_to_draw(folding):
    trip = folding()
    trip.host("UsePaper", part="explorers")
    trip.host("Unfold")
    assert trip.table.sheet().curtain_hint
    trip.host("QuickFill", part="words")
    assert not trip.table.sheet().curtain_hint


def test_the_key_that_a_writer_presses_at_the_curtain_does_nothing_before_it(folding):
    table = folding().table
    moves = [move for shelf in table.sheet().shelves for move in shelf.moves]
    assert "K" not in [table.game.moves[move].key for move in moves]
