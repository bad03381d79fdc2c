import pytest

from companion.errors import Refusal
from companion.rules.offers import Text
from companion.rules.seats import Place, called, names_in, same_name

ALIKE = [
    ("Zoë", "Zoe\u0308"),
    ("Sam", "Sam\u200e"),
    ("Sam", "S\u200bam\ufe0f"),
    ("Sam", "ｓａｍ"),
    ("Sam", "Sam \u3164"),
    ("O'Neil", "O’Neil"),
    ("Anna", "\u0410nna"),
    ("Вера", "ВЕРА"),
    ("한", "\u1112\u1161\u11ab"),
]


@pytest.mark.parametrize(("seated", "typed"), ALIKE)
def test_a_name_that_looks_like_one_at_the_table_is_refused(seated, typed):
    with pytest.raises(Refusal, match="is taken"):
        Text(ask="Name", taken=(seated,)).checked(typed)


@pytest.mark.parametrize("names", [("Zoë", "Zoe"), ("राम", "रमा"), ("Jo Ann", "Joann")])
def test_names_that_look_different_are(names):
    assert not same_name(*names)


@pytest.mark.parametrize("blank", ["\u200b", "\u3164", "\u2800 \u2060", "\ufeff", "\uffff"])
def test_a_name_that_looks_blank_is_refused(blank):
    with pytest.raises(Refusal, match="cannot be left empty"):
        Text(ask="Name").checked(blank)


def test_a_name_keeps_the_joiners_that_spell_it():
    assert Text(ask="Name").checked("علی\u200cرضا") == "علی\u200cرضا"


@pytest.mark.parametrize("stored", ["Sam\u200e", "\u200b"])
def test_a_stored_name_may_be_left_as_it_is(stored):
    assert Text(ask="Name", default=stored, taken=("Sam",)).checked(stored) == stored


def test_of_two_stored_names_that_look_alike_each_finds_its_own_seat():
    names = ["Zoë", "Zoe\u0308"]
    places = [Place(seat=n + 1, name=name, colour=n) for n, name in enumerate(names)]
    assert [called(name, places).seat for name in (*names, "zoë\u200b")] == [1, 2, 1]


@pytest.mark.parametrize("between", [",", "\n", "\r\n", "\t", ",\n\u200b\n", "\u2028", "、"])
def test_names_given_at_once_are_told_apart(between):
    assert names_in(between.join(["Ana", "Jo Ann", "Ben", ""])) == ["Ana", "Jo Ann", "Ben"]


@pytest.mark.parametrize("typed", ["Ana,Sandy and Ben", "Ana,Sandy, and Ben", "Ana,Sandy & Ben"])
def test_a_list_may_end_as_it_is_spoken(typed):
    assert names_in(typed) == ["Ana", "Sandy", "Ben"]


def test_two_who_share_a_seat_keep_their_one_name():
    assert names_in("Ana and Ben") == ["Ana and Ben"]
    assert names_in("Ana and Ben,Cy") == ["Ana and Ben", "Cy"]
