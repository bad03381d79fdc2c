"""Told lines and stars hang on happenings, outside the steps."""

import pytest

from companion.errors import Refusal
from companion.games.cage_match.rules.beads import Black
from companion.games.cage_match.rules.turns import FixSentence, Speak
from companion.games.gods.rules.rulings import ChangeTrait
from companion.rules.seats import HOST, Seat
from companion.rules.told import most_starred
from companion.table.table import Table
from companion.table.verify import verify
from tests.support.gods import ANA, BEN, Gods
from tests.support.sitting import Sitting


@pytest.fixture
def gods(campaign):
    return Gods(campaign).begin().roll(5)


@pytest.fixture
def match(campaign):
    return Sitting(campaign).table


def last(table):
    return table.told.occasions(1)[0]


def speak(table, text=""):
    table.play(table.state.turn, Speak(text=text))
    return last(table)


def test_a_line_is_no_move_and_is_there_the_next_morning(gods):
    table, heard = gods.table, []
    table.told.watch(lambda: heard.append(last(table).words))
    step, label = table.state.step, table.undo_label
    table.told.write(last(table).key, ANA, "  She swims\nit. ")
    table.told.write(last(table).key, BEN, "Ben holds the rope.")

    assert heard == ["She swims it.", "She swims it. Ben holds the rope."]
    assert (table.state.step, table.undo_label) == (step, label)
    again = Table.open(gods.campaign)
    again.told.write(last(again).key, ANA, "She wades.")
    assert last(again).words == "She wades. Ben holds the rope."
    verify(gods.campaign)


def test_undo_hides_a_line_redo_brings_it_back_and_its_words_stay_on_offer(gods):
    table, key = gods.table, last(gods.table).key
    table.told.write(key, ANA, "She swims it.")
    table.undo()
    assert [one.words for one in table.told.occasions()] == ["", ""]
    assert (table.told.spare(ANA), table.told.spare(BEN)) == (["She swims it."], [])
    table.redo()
    assert (last(table).words, table.told.spare(ANA)) == ("She swims it.", [])

    table.undo()
    gods.roll(2)
    assert (last(table).words, table.told.spare(ANA)) == ("", ["She swims it."])
    with pytest.raises(Refusal, match="Your words are kept"):
        table.told.write(key, BEN, "Too late.")
    assert (last(table).words, table.told.spare(BEN)) == ("", ["Too late."])
    table.told.write(last(table).key, ANA, "She swims it.")
    assert table.told.spare(ANA) == []


def test_a_result_that_is_worked_out_again_keeps_its_line(gods):
    table = gods.table
    table.told.write(last(table).key, ANA, "She swims it.")
    gods.host(ChangeTrait(trait="Warfare"))
    _, _, result = table.told.occasions()
    assert (result.happening.text, result.words) == ("Ana: Mortal success (7).", "She swims it.")


def test_the_teller_writes_a_sentence_and_others_note_and_star_it(match):
    first, second = speak(match), speak(match, "Typed at once.")
    match.told.write(first.key, first.teller, "The ferry lists.")
    match.told.write(first.key, second.teller, "first to panic")
    for seat in (HOST, second.teller, second.teller):
        match.told.star(first.key, seat)
    match.told.star(second.key, HOST)

    best = most_starred(match.told.occasions())
    assert (best.words, best.stars) == ("The ferry lists.", 2)
    assert [note.text for note in best.notes] == ["first to panic"]
    assert last(match).words == "Typed at once."


def test_a_reworded_sentence_keeps_its_star_and_a_struck_one_is_gone(match):
    told = speak(match)
    match.told.write(told.key, told.teller, "Teh ferry")
    match.told.star(told.key, told.teller)
    match.play(HOST, FixSentence(text="The ferry lists."))
    assert (last(match).words, last(match).stars) == ("The ferry lists.", 1)
    match.play(match.state.turn, Black())
    assert match.told.occasions() == []


@pytest.mark.parametrize(
    ("key", "author", "text", "why"),
    [(None, ANA, "x" * 2001, "2000 is the most"), (None, Seat(9), "Hi", "no seat")]
    + [(key, ANA, "Hi", "taken back") for key in ("", "0-0", "-1", "9" * 30 + "-1")],
)
def test_what_cannot_be_told_is_refused(gods, key, author, text, why):
    table = gods.table
    with pytest.raises(Refusal, match=why):
        table.told.write(last(table).key if key is None else key, author, text)
    assert not any(one.lines for one in table.told.occasions())
