"""Seats, piles, the first player, the cast, and who knows the score sheet."""

import pytest
from pydantic import ValidationError

from companion.errors import Refusal
from companion.games.cage_match.rules.casting import GUEST, Deal, Pick
from companion.games.cage_match.rules.ending import TheEnd
from companion.games.cage_match.rules.pregame import (
    AdmitSeen,
    Begin,
    ChooseFirst,
    PutSheetAway,
    ReadBack,
    ReadOn,
    ReadSheet,
    SkipSetup,
)
from companion.games.cage_match.rules.showdown import RecordChallenge, Rewrite
from companion.rules.seating import AddSeat, Leave, StepAway
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, NAMES, NOOR, RAFA, YUKI

BLIND_ONLY = "Took Cabin 13 its tea"
PENALTY = "Called it all a dream"


def is_blind(table):
    return BLIND_ONLY in [line.text for line in table.state.score_sheet.scoring]


def knowing(campaign):
    return [player.seat for player in campaign.players() if "the-night-ferry" in player.seen]


@pytest.fixture
def casting(sit):
    table = sit(begin=False)
    table.play(HOST, ChooseFirst(first=MICHELLE))
    table.play(HOST, SkipSetup())
    return table


@pytest.mark.parametrize("seats", range(2, 9))
def test_c01_two_to_eight_may_play_with_a_note_outside_three_to_six(sit, seats):
    page = " ".join(sit(names=NAMES[:seats], begin=False).scene.middle.paragraphs)

    assert ("3 to 6" in page) == (seats in (2, 7, 8))


@pytest.mark.parametrize("names", [NAMES[:1], (*NAMES, "Ninth")])
def test_c01_one_is_too_few_and_nine_too_many(sit, names):
    with pytest.raises(Refusal, match="2 to 8 seats"):
        sit(names=names)


def test_c01_seats_beyond_the_cast_are_guests_with_the_common_lines_only(sit):
    table = sit("grave-and-watery", NAMES)
    table.go_on_to("review")
    claim = table.table.actions()["Claim"].offers
    lines = {seat: len(offer.fields["line"].options) for seat, offer in claim.items()}

    assert lines[YUKI] == lines[RAFA] == 37
    assert 37 + 7 <= lines[KATE] <= 37 + 13


def test_c02_each_starts_with_fifty_beads_and_one_of_each_colour(table):
    piles = [(mat.beads, mat.white, mat.black, mat.green) for mat in table.scene.mats]

    assert piles == [(50, 1, 1, 1)] * 4


@pytest.mark.parametrize("beads", [1, 20, 200])
def test_c02_the_house_may_set_the_starting_pile(sit, beads):
    assert sit(starting_beads=beads).beads() == [beads] * 4


@pytest.mark.parametrize("beads", [0, 201])
def test_c02_a_starting_pile_out_of_bounds_is_refused(sit, beads):
    with pytest.raises(ValidationError, match="starting_beads"):
        sit(starting_beads=beads)


def test_c03_a_first_game_asks_for_the_next_birthday_and_the_host_taps_a_seat(sit):
    table = sit(begin=False)
    assert "birthday" in table.scene.prompt
    assert "needs an answer" in table.refusal(HOST, ChooseFirst())

    table.play(HOST, ChooseFirst(first=JOHN))

    assert table.scene.prompt == "John: read this aloud"


def test_c03_the_last_games_lowest_scorer_is_suggested_if_present(sit, review):
    review.claim(MICHELLE, PENALTY)
    review.go_on_to("result")

    assert sit(begin=False).offer(HOST, ChooseFirst).fields["first"].default == MICHELLE
    assert "birthday" in sit(names=NAMES[:2], begin=False).scene.prompt


def test_c03_a_tie_for_lowest_is_drawn_by_lot(sit, review):
    review.claim(JAMES, PENALTY)
    review.claim(JOHN, PENALTY)
    review.go_on_to("result")

    suggested = {sit(begin=False, seed=bytes([n])).scene.prompted.seat for n in range(8)}

    assert suggested == {JAMES, JOHN}


def test_c04_unchosen_cast_are_never_survivors(table):
    table.kill(JAMES, MICHELLE, JOHN)
    table.open_sheet()

    assert table.totals[0] == 12


def test_c04_a_line_that_mentions_unchosen_cast_still_scores(sit):
    table = sit("boardroom-blitz", NAMES[:2])  # nobody plays Becky
    table.go_on_to("review")
    before = table.totals[0]

    table.claim(KATE, "Becky ends with no stock or spin-off")

    assert table.totals[0] == before + 5


def test_c05_a_character_has_one_player_and_the_first_player_picks_first(casting):
    assert casting.scene.prompted.seat == MICHELLE
    casting.play(MICHELLE, Pick(character="Pip"))

    assert casting.scene.prompted.seat == JOHN
    assert casting.refusal(JOHN, Pick(character="Pip")) == "Michelle plays Pip."


def test_picking_out_of_order_is_allowed_and_a_change_of_mind_frees_the_character(casting):
    casting.play(KATE, Pick(character="Pip"))
    casting.play(KATE, Pick(character=GUEST))
    casting.play(JOHN, Pick(character="Pip"))

    assert casting.state.played_by == {"Pip": JOHN}


def test_the_story_waits_until_all_have_a_character_and_dealing_gives_each_another(casting):
    casting.play(KATE, Pick(character="Pip"))
    assert "James, Michelle and John must choose" in casting.refusal(HOST, Begin())

    casting.play(HOST, Deal())

    assert sorted(casting.state.played_by.values()) == [KATE, JAMES, MICHELLE, JOHN]
    assert casting.state.played_by["Pip"] == KATE


def test_leaving_before_the_story_frees_the_character_and_stays_out_of_the_result(casting):
    casting.play(JOHN, Pick(character="Pip"))
    casting.play(JOHN, Leave())
    casting.play(KATE, Pick(character="Pip"))
    casting.play(HOST, Deal())
    casting.play(HOST, Begin())
    casting.play(HOST, Begin())
    casting.go_on_to("result")

    assert [name for name, *_ in casting.result] == ["Kate", "James", "Michelle"]


def test_the_set_up_shows_every_page_and_turns_back(sit):
    table = sit("boardroom-blitz", begin=False)
    table.play(HOST, ChooseFirst(first=KATE))
    assert table.refusal(HOST, ReadBack()) == "This is the first page."
    first = table.scene
    table.play(HOST, ReadOn())
    table.play(HOST, ReadBack())
    assert table.scene == first

    read = []
    while table.state.phase == "setup":
        read += table.scene.middle.paragraphs
        table.play(HOST, ReadOn())

    scenario = table.state.setup.scenario
    assert read[3:] == [*scenario.setup, *scenario.rules.told]


@pytest.mark.parametrize("going", [StepAway(), Leave()])
def test_the_next_seat_reads_for_a_first_player_who_is_not_there(sit, going):
    table = sit(begin=False)
    table.play(HOST, ChooseFirst(first=JAMES))

    table.play(JAMES, going)

    assert table.scene.prompt == "Michelle: read this aloud"


def test_c74_one_who_has_seen_the_sheet_turns_off_blind_lines_for_all(table):
    assert is_blind(table)

    table.play(JAMES, AdmitSeen())

    assert not is_blind(table)


def test_c74_an_admission_can_be_taken_back(table):
    table.play(JAMES, AdmitSeen())
    table.play(JAMES, AdmitSeen())
    table.tell()

    assert is_blind(table)
    assert knowing(table.campaign) == []


def test_c74_it_is_remembered_for_each_person_and_scenario(sit, table):
    table.open_sheet()

    assert is_blind(table)
    assert sit(names=("John", "Noor")).state.seen == [JOHN]
    assert sit(names=("Noor", "Tomas")).state.seen == []
    assert sit("pantheon").state.seen == []


def test_c74_a_latecomer_who_knows_the_sheet_ends_the_blindness(sit):
    sit(names=("Noor", "Tomas")).open_sheet()
    table = sit()

    table.play(HOST, AddSeat(name="Noor"))

    assert not is_blind(table)


def test_c75_a_blind_sheet_cannot_be_read_before_the_end(table):
    assert "sealed" in table.refusal(HOST, ReadSheet())


@pytest.mark.parametrize("begin", [False, True])
def test_c75_once_one_has_seen_the_sheet_all_may_read_it(sit, begin):
    table = sit(begin=begin)
    table.play(JAMES, AdmitSeen())
    assert "Kate, Michelle and John" in table.offer(HOST, ReadSheet).confirm

    table.play(HOST, ReadSheet())
    read = []
    while table.scene.kind == "sheet":
        read += [row.text for row in table.scene.rows if row.points]
        table.play(HOST, ReadSheet())

    assert sorted(read) == sorted(line.text for line in table.state.score_sheet.scoring)
    assert knowing(table.campaign) == [KATE, JAMES, MICHELLE, JOHN]
    assert "has been shown" in table.refusal(KATE, AdmitSeen())


def test_someone_who_sits_down_during_the_reading_has_seen_the_sheet(table):
    table.play(JAMES, AdmitSeen())
    table.play(HOST, ReadSheet())
    table.play(HOST, AddSeat(name="Noor"))
    table.play(HOST, PutSheetAway())

    assert NOOR in knowing(table.campaign) and NOOR in table.state.seen


def test_a_reading_left_open_at_the_end_can_still_be_paged(table):
    table.play(JAMES, AdmitSeen())
    table.end()
    table.play(HOST, ReadSheet())
    table.play(HOST, TheEnd())

    assert table.table.actions()[table.table.sheet().main].offers


def test_a_sheet_stays_seen_after_its_opening_is_undone(table):
    table.open_sheet()
    table.table.undo()
    assert knowing(table.campaign) == [KATE, JAMES, MICHELLE, JOHN]

    table.open_sheet()

    assert is_blind(table), "the story was told blind, and has not changed"


def test_any_play_after_undoing_the_sheets_opening_is_not_blind(told):
    told.play(JOHN, RecordChallenge(price=3))
    rewriting = told.state.step
    told.play(JOHN, Rewrite())
    told.open_sheet()
    told.table.go_to(rewriting)

    told.play(JOHN, Rewrite(text="Venn takes Cabin 13 its tea."))

    assert not is_blind(told)
