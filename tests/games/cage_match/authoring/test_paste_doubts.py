"""Pasted marks and numbers that could be read in two ways."""

import pytest

from tests.games.cage_match.authoring.test_paste import guessed, left_out, read


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("Lied: twenty-five points", 25),
        ("Lied, forty two pts", 42),
        ("Fifteen points for Lied", 15),
        ("5 point penalty for Lied", -5),
        ("Lied: 5-point penalty", -5),
        ("Lied (5 points off)", -5),
        ("Lied costs 5 points", -5),
        ("Lied: negative 5", -5),
    ],
)
def test_points_and_penalties_may_be_put_in_words(line, points):
    assert read(line) == [f"Lied | {points}"]


@pytest.mark.parametrize("wording", ["Met agent (007)", "Got an A+ 3", "Bet a hundred five points"])
def test_a_number_that_only_looks_like_points_is_listed(wording):
    assert left_out(f"- Sank (2)\n- {wording}") == {2: wording}


@pytest.mark.parametrize("gap", [" ", "\t"])
@pytest.mark.parametrize("bullet", ["🔹", "✅", "▪️", "»", "->", "=>", "Ø", "ü", "~", "⇒"])
def test_a_chats_or_a_symbol_fonts_bullet_is_not_wording(bullet, gap):
    text = f"Deeds\n{bullet}{gap}Rowed +3\n{bullet}{gap}Swam +1"
    assert read(text) == ["Deeds", "  Rowed | 3", "  Swam | 1"]


@pytest.mark.parametrize("mark", ["({}) ", "[{}] ", "#{} ", "{}: ", "{} - "])
def test_numbers_that_count_the_lines_are_neither_wording_nor_points(mark):
    one, two = mark.format(1), mark.format(2)
    assert read(f"{one}Rowed (7)\n{two}Swam +4") == ["Rowed | 7", "Swam | 4"]
    assert read("(1) Rowed\n(2) Swam") == ["Rowed | 1", "Swam | 2"]
    assert read("1 gull +1\n2 gulls +4") == ["1 gull | 1", "2 gulls | 4"]


def test_a_lone_dash_before_leading_points_is_a_minus_and_queried():
    text = "5 pts: Rowed\n2 pts: Swam\n– 3 pts: Wept"
    assert (read(text), guessed(text)) == (["Rowed | 5", "Swam | 2", "Wept | -3"], [3])
    assert read("- 5 pts: Rowed\n- 3 pts: Wept") == ["Rowed | 5", "Wept | 3"]


def test_unsigned_points_under_penalties_are_minus_and_queried():
    text = "Penalties:\n- Swore 5 pts\n- Fled 3 pts"
    assert (read(text)[1:], guessed(text)) == (["  Swore | -5", "  Fled | -3"], [1])
    assert read("Penalties:\n- Swore -5\n- Fled 3 pts")[1:] == ["  Swore | -5", "  Fled | 3"]


def test_among_bare_points_a_likely_name_is_queried_on_its_own_line():
    assert guessed("Rowed 4\nSwam 3\nOpened Cabin 7\nSang 2\nSailed in 912") == [1, 3, 5]


def test_two_columns_of_scoring_lines_are_queried():
    assert guessed("Deeds:\nRowed +4\tSwam +3") == [2]


def test_a_hyphen_in_the_wording_is_no_second_score():
    assert guessed("Won 3-2 +4\nQuoted Catch-22 +1") == []


def test_a_column_of_points_may_be_named_in_another_language():
    assert read("Text;Punkte\nÜberlebt;10") == ["Überlebt | 10"]
