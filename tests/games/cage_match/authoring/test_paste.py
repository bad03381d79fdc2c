"""Reading a score sheet from text as people really have it."""

import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.errors import CompanionError
from companion.games.cage_match.authoring.paste.parser import read_paste
from companion.games.cage_match.authoring.toml_writer import as_toml
from companion.games.cage_match.scenarios.validation import checked_scenario

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=250)


def drawn(nodes, depth=0):
    """The tree as text: two spaces a level, then points, mode and owner after a bar."""
    lines = []
    for node in nodes:
        facts = " ".join(str(f) for f in (node.points, node.mode, node.who) if f is not None)
        lines += ["  " * depth + node.text + f" | {facts}" * bool(facts)]
        lines += drawn(node.lines, depth + 1)
    return lines


def read(text):
    return drawn(read_paste(text).sheet)


def left_out(text):
    return {query.line: query.left_out for query in read_paste(text).queries if query.left_out}


def guessed(text):
    return [query.line for query in read_paste(text).queries if not query.left_out]


@pytest.mark.parametrize(
    ("points", "ways"),
    [
        (
            5,
            [
                " +5",
                "+5",
                " + 5",
                " (+5)",
                " [+5]",
                " (5)",
                " [5]",
                ": 5",
                " = 5",
                " => 5",
                " ＋５",
            ],
        ),
        (5, [" 5 points", " 5pts", " (5 pts.)", ", 5 points.", " +5 Points", " five points"]),
        (5, ["\t5", "\t\t+5", "\t5.0", "\t5,00", "     5", " ....... 5", " . . . . 5", "…5"]),
        (5, [" - +5", " – 5 points", " — 5", "—5", ": gain 5", " (worth 5 points)", "\xa0+5 "]),
        (5, [" **+5**", " plus 5", " 5", "\n+5", "\n   5 points", "\t'+5", "\t=+5"]),
        (-5, [" -5", " −5", " –5", " ‑5", " (-5)", " (− 5)", ": -5", ": - 5", "\t-5", "\t- 5"]),
        (-5, [" minus 5", " -5 points", ", lose 5 points", " (lose 5)", " – −5", " ..... -5"]),
    ],
)
def test_points_are_read_however_they_follow_the_wording(points, ways):
    for way in ways:
        assert read(f"Lost a hat{way}") == [f"Lost a hat | {points}"], way


@pytest.mark.parametrize(
    "way", ["+5 ", "(+5) ", "[5] ", "5 points: ", "5 pts - ", "5\t", "+5\t", "• +5 ", "5.0\t"]
)
def test_points_may_come_first(way):
    assert read(f"{way}Opened Cabin 13") == ["Opened Cabin 13 | 5"]
    assert read(f"{way}Lost a hat") == ["Lost a hat | 5"]


@pytest.mark.parametrize(
    "wording",
    [
        "Opened Cabin 13",
        "Owns 51% of the line",
        "Quoted Catch-22",
        "Lost the match 3-1",
        "Woke at 10:30",
        "Cooled the soup to -40 degrees",
        "Scored 3 points at darts",
        "3 gulls landed on you",
        "Paid $5",
        "2.5 tons of cod fell on you",
        "A. N. Other boarded",
        "Dialled 999 (twice)",
        "Sailed in 1912",
    ],
)
def test_a_number_in_the_wording_is_not_the_score(wording):
    assert read(f"- {wording} +2\n- Swam +1")[0] == f"{wording} | 2"
    assert left_out(f"- Sank +2\n- {wording}\n- Swam +1") == {2: wording}


@pytest.mark.parametrize(
    ("line", "reading"),
    [
        ("Sneezed +1 each", "Sneezed | 1 each"),
        ("Sneezed (2 points every time)", "Sneezed | 2 each"),
        ("Hold shares +1per %age point held", "Hold shares (per %age point held) | 1 each"),
        ("Sold shares -1/point lost", "Sold shares (per point lost) | -1 each"),
        ("Hold 51% or more +30 (on top of that)", "Hold 51% or more (on top of that) | 30"),
        ("Sneezed +1 (up to 3)", "Sneezed (up to 3) | 1"),
        ("In the lifeboat 12 points shared", "In the lifeboat | 12 pool"),
        ("Sneezed\t1\teach", "Sneezed | 1 each"),
    ],
)
def test_what_follows_a_score_gives_its_mode_and_is_kept(line, reading):
    assert read(line) == [reading]


SHEET = [
    "Deeds",
    "  Rowed, badly | 3",
    "    with one oar | 2",
    "      in circles | -1",
    "  Opened Cabin 13 | 4",
    "Words",
    "  Said “aye” | 1",
]
SOURCES = {
    "notepad": "Deeds\nRowed, badly +3\n  with one oar +2\n    in circles -1\n"
    "Opened Cabin 13 +4\n\nWords\nSaid “aye” +1",
    "tabs and bare numbers": "Deeds\n\tRowed, badly 3\n\t\twith one oar 2\n\t\t\tin circles -1\n"
    "\tOpened Cabin 13 4\nWords\n\tSaid “aye” 1",
    "word's bullets": "Deeds\n•\tRowed, badly (3 pts)\no\twith one oar (2 pts)\n"
    "\uf0a7\tin circles (–1 pt)\n•\tOpened Cabin 13 (4 pts)\nWords\n\uf0b7\tSaid “aye” (1 pt)",
    "word's numbering": "Deeds:\n1.\tRowed, badly – 3\na.\twith one oar – 2\ni.\tin circles – -1\n"
    "2.\tOpened Cabin 13 – 4\nWords:\n1)\tSaid “aye” – 1",
    "legal numbering": "1. Deeds\n1.1 Rowed, badly +3\n1.1.1 with one oar +2\n"
    "1.1.1.1 in circles −1\n1.2 Opened Cabin 13 +4\n2. Words\n2.1 Said “aye” +1",
    "markdown": "# Ferry\n\n## Deeds\n* **Rowed**, badly: +3\n  * with one oar: +2\n"
    "    * in circles: -1\n* Opened Cabin 13: +4\n\n---\n## Words\n- [ ] Said “aye”: +1",
    "underlined": "Deeds\n=====\n- Rowed, badly +3\n\t- with one oar +2\n\t\t- in circles -1\n"
    "- Opened Cabin 13 +4\nWords\n-----\n- Said “aye” +1",
    "cells, stepped": "Deeds\t\t\t\t\n\tRowed, badly\t\t\t3\n\t\twith one oar\t\t2\n"
    "\t\t\tin circles\t-1\n\tOpened Cabin 13\t\t\t4\nWords\t\t\t\t\n\tSaid “aye”\t\t\t1",
    "cells, with a column of parts": "Part\tLine\tPoints\nDeeds\tRowed, badly\t3\n"
    'Deeds\t  with one oar\t2\n\t"    in\ncircles"\t-1\nDeeds\tOpened Cabin 13\t4\n'
    "Words\tSaid “aye”\t1",
    "commas": 'Line,Points\nDeeds,\n"Rowed, badly",3\n  with one oar,2\n    in circles,-1\n'
    "Opened Cabin 13,4\n,\nWords,\nSaid “aye”,1",
    "semicolons": "sep=;\nDeeds;\nRowed, badly;3,0\n  with one oar;2,0\n    in circles;-1,0\n"
    "Opened Cabin 13;4,0\nWords;\nSaid “aye”;1,0",
    "a markdown table": "| Line | Points |\n|---|---|\n| Deeds | |\n| Rowed, badly | 3 |\n"
    "|   with one oar | 2 |\n|     in circles | -1 |\n| Opened Cabin 13 | 4 |\n| Words | |\n"
    "| Said “aye” | 1 |",
}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("source", SOURCES)
def test_the_same_sheet_comes_from_every_source(source, ending):
    assert read(SOURCES[source].replace("\n", ending)) == SHEET


SCAN = """\
THE LIGHTHOUSE

SCORE SHEET

Do not read this before the story is over

If your keeper was:

- ◆ Among those who last tended the lamp:
 - divide 12 by the number of them

Your keeper was the first to:

- ◆ *Name the ﬁsh on the stair* +3
- ◆ Break:
 - ◆ a window +2
 - ◆ and it was the big one +4
 - ◆ the foghorn
 - ◆ causing a wreck -6
 - ◆ the wireless
 - ◆ and the last message is:
 - ◆ a warning +1
 - ◆ a recipe +2

14

- ◆ a teacup +1
- Polish:
 - ◆ the brass, until a passing ship is seri-
 ously dazzled +5

Special scores for Morag

At any point

- ◆ You slept +1
- #### When the lamp goes out:
- ◆ You are awake +2

Special scores for Finn

- ◆ You swam +3

At any point:

- ◆ You sang -2

THE LIGHTHOUSE
"""


def test_a_scan_with_one_level_of_indent_gets_its_nesting_from_the_wording():
    pasted = read_paste(SCAN)

    assert (pasted.title, pasted.cast) == ("THE LIGHTHOUSE", ("Morag", "Finn"))
    assert drawn(pasted.sheet) == [
        "If your keeper was",
        "  Among those who last tended the lamp | 12 pool",
        "Your keeper was the first to | sole",
        "  Name the fish on the stair | 3",
        "  Break",
        "    a window | 2",
        "      and it was the big one | 4",
        "    the foghorn",
        "      causing a wreck | -6",
        "    the wireless",
        "      and the last message is",
        "        a warning | 1",
        "        a recipe | 2",
        "    a teacup | 1",
        "  Polish",
        "    the brass, until a passing ship is seriously dazzled | 5",
        "Special scores for Morag | Morag",
        "  At any point",
        "    You slept | 1",
        "  When the lamp goes out",
        "    You are awake | 2",
        "Special scores for Finn | Finn",
        "  You swam | 3",
        "  At any point",
        "    You sang | -2",
    ]
    assert list(left_out(SCAN)) == [3, 5, 25, 48]
    assert guessed(SCAN) == [1, 10, 12, 17, 19, 21, 22, 27, 30, 32, 40]


def test_what_cannot_be_placed_is_listed_by_its_line():
    text = (
        "Deeds:\n- Rowed +3\n- Swam +1.5\n- Flew +5000\n- Sank\n\nPage 2\n"
        "Score these at the end.\n- Sang +1\nTotal: 4\nNothing here:"
    )
    assert read(text) == ["Deeds", "  Rowed | 3", "  Sang | 1"]
    assert list(left_out(text)) == [3, 4, 5, 7, 8, 10, 11]


def test_a_spare_column_is_listed_and_a_numbered_one_is_not_the_score():
    text = "No.\tLine\tPoints\tNotes\n1\tRowed\t3\tfrom Bo\n2\tSwam\t7\t"
    assert read(text) == ["Rowed | 3", "Swam | 7"]
    assert left_out(text)[2] == "from Bo"


@pytest.mark.parametrize(
    ("cell", "points", "queried"),
    [("(3)", -3, True), ("3-", -3, False), ("1.2E+01", 12, False), ("1 000", 1000, False)],
)
def test_a_spreadsheets_own_ways_of_writing_a_number_are_read(cell, points, queried):
    text = f"Line;Points\nSank;{cell}"
    assert (read(text), bool(guessed(text))) == ([f"Sank | {points}"], queried)


@pytest.mark.parametrize("cell", ["n/a", "#DIV/0!", "about 3", "1.000"])
def test_a_cell_of_points_that_is_no_plain_number_is_left_out(cell):
    assert list(left_out(f"Line,Points\nSank,{cell}\nSwam,1")) == [1, 2]


def test_a_row_above_the_names_of_the_columns_is_queried():
    assert guessed("Made on Friday\nLine\tPoints\nRowed\t3") == [1]


def test_named_columns_may_come_in_any_order():
    text = "Points,Line,Section\n3,Rowed,Deeds\n1,Swam, DEEDS \n2,Sang,Words"
    assert read(text) == ["Deeds", "  Rowed | 3", "  Swam | 1", "Words", "  Sang | 2"]


def test_a_table_pasted_a_cell_to_a_line_is_put_together():
    assert read("Rowed\n3\nOpened Cabin 13\n-2\n") == ["Rowed | 3", "Opened Cabin 13 | -2"]


def test_a_spaced_dash_is_read_as_the_rest_of_the_sheet_suggests_and_queried():
    among_signs, among_dashes = "Rowed +3\nSank - 5", "Rowed - 3\nSank - 5"
    assert (read(among_signs)[1], guessed(among_signs)) == ("Sank | -5", [2])
    assert (read(among_dashes)[1], guessed(among_dashes)) == ("Sank | 5", [1])


@pytest.mark.parametrize(
    "text", ["Rowed +3\nOpened Cabin 13\nSwam +1", "Rowed +3\nSwam +1 or +2\nSank +1"]
)
def test_a_doubtful_line_is_queried(text):
    assert guessed(text) == [2]


def test_numbers_lined_up_on_the_right_and_the_letter_i_do_not_nest():
    flat = ["Rowed | 1", "Swam | 2"]
    assert read(" 9. Rowed +1\n10. Swam +2") == read("h) Rowed +1\ni) Swam +2") == flat
    assert read("Deeds:\n10. Rowed +1\n 1. Swam +2")[2] == "    Swam | 2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no line in it has points"),
        ("Dear Bo,\nsee you on Friday", "no line in it has points"),
        ("Rowed +1\n" * 5001, "over 5,000 lines"),
        ("Rowed +1\n" + "x" * 2001, "line 2 is over 2,000 characters"),
        ("".join(f"{' ' * n}- Rowed +1\n" for n in range(1500)), "line 9 is nested too deeply"),
        ("Rowed\t1" * 31, "line 1 has over 30 cells"),
    ],
    ids=["empty", "prose", "long", "wide", "deep", "cells"],
)
def test_what_is_no_sheet_or_beyond_the_limits_is_refused(text, cause):
    with pytest.raises(CompanionError, match=cause):
        read_paste(text)


def test_the_manuals_example_is_read_whole():
    manual = (Path(__file__).parents[4] / "docs" / "pasting.md").read_text("utf-8")
    text = manual.split("```text\n")[1].split("```")[0]
    assert read_paste(text).summary == "5 scoring lines in 2 parts; 0 left out, 1 to check"


SCRAPS = [
    *"\n\n\n\t\t  ,;|\"'*_#-–+:()[].…•o\r\f\0\xad",
    *("+3", " -2", "12", "1.", "a)", "5 points", " each", "and ", "Rowed", "sep=", "Points"),
    *("Special scores for Bo", "first to:", "divide 4 by", "Total", "## ", "\n- ", " +1\n"),
]


@seeded
@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=40).map("".join))
def test_any_text_gives_a_scenario_that_loads_or_a_one_line_refusal(text):
    try:
        scenario = read_paste(text).scenario("Any")
    except CompanionError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert checked_scenario(tomllib.loads(as_toml(scenario))) == scenario


@seeded
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["", " ", "\t", "    "]),
            st.sampled_from(["", "- ", "• ", "1. ", "## ", "o\t"]),
            st.sampled_from(["Rowed", "and rowed", "rowing", "ROWED", "Scores for Bo"]),
            st.sampled_from(["", ":", ".", " +2", " -1", "\t4", " 3", " +0.5", "\n"]),
        ),
        max_size=12,
    )
)
def test_no_line_is_dropped_in_silence(lines):
    numbered = [f"{a}{b}{words} x{n}x{end}" for n, (a, b, words, end) in enumerate(lines)]
    pasted = read_paste("\n".join([*numbered, "", "- Last +1"]))

    kept = " ".join([pasted.title, *drawn(pasted.sheet), *(q.left_out for q in pasted.queries)])
    assert [n for n in range(len(lines)) if f"x{n}x" not in kept] == []
