"""Loading a scenario that somebody typed."""

import codecs
import json
import re
from pathlib import Path

import pytest

from companion.errors import CompanionError
from companion.games.cage_match.scenarios.library import (
    load_scenario,
    scenario_json,
    shipped_names,
    shipped_scenarios,
)
from companion.games.cage_match.scenarios.model import Scenario

CAFE = """\
title = "Café Noir"
setup = ["It’s closing time."]

[rules]
company = "Beans Ltd"

[[cast]]
name = "Zoë the waiter"
short = "Zoë"
stock = 60

[[cast]]
name = "Max the cook"
short = "Max"

[[sheet]]
text = "Deeds"
lines = [
  { text = "Spilt the milk", points = 3, who = "Zoë" },
]
"""


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "cafe.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def refusal(path):
    with pytest.raises(CompanionError) as caught:
        load_scenario(path)
    (message,) = str(caught.value).splitlines()
    assert message.startswith(f"{path}: ")
    return message.removeprefix(f"{path}: ")


@pytest.mark.parametrize("name", ["the-big-hole", "The Big Hole", Path("the-big-hole")])
def test_a_shipped_scenario_loads_by_name_or_title(name):
    assert load_scenario(name).title == "The Big Hole"


def test_a_folder_of_the_same_name_does_not_hide_a_shipped_scenario(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pantheon").mkdir()
    assert load_scenario("pantheon").title == "Pantheon"


def test_a_file_needs_no_extension(saved, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(CAFE).rename("mine")
    assert load_scenario("mine").key == "café-noir"


@pytest.mark.parametrize("name", ["big-hole", "", "x" * 5000], ids=["near", "blank", "long"])
def test_an_unknown_name_lists_the_known_ones(name):
    with pytest.raises(CompanionError, match=", ".join(shipped_names())):
        load_scenario(name)


def test_json_leaves_out_what_the_file_left_out(saved):
    shown = json.loads(scenario_json(load_scenario(saved(CAFE))))
    assert list(shown) == ["title", "setup", "rules", "cast", "sheet"]
    assert shown["sheet"] == [
        {"text": "Deeds", "lines": [{"text": "Spilt the milk", "points": 3, "who": "Zoë"}]}
    ]


def test_json_loses_nothing():
    for scenario in shipped_scenarios():
        assert Scenario.model_validate_json(scenario_json(scenario)) == scenario


SAVED_AS = {
    "utf-8 with a mark": CAFE.encode("utf-8-sig"),
    "utf-16": CAFE.encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CAFE.encode("utf-16-be"),
    "utf-16 without a mark": CAFE.encode("utf-16-le"),
    "utf-32": CAFE.encode("utf-32"),
    "cp1252": CAFE.encode("cp1252"),
    "crlf": CAFE.replace("\n", "\r\n"),
    "cr": CAFE.replace("\n", "\r"),
    "a split accent": CAFE.replace('who = "Zoë"', 'who = "Zoe\u0308"'),
    "a pasted indent": CAFE.replace("  {", "\xa0\xa0{"),
    "a stray space": CAFE.replace('who = "Zoë"', 'who = "Zoë "'),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(saved, form):
    assert load_scenario(saved(SAVED_AS[form])) == load_scenario(saved(CAFE))


def test_a_fault_names_its_place_cause_and_fix(saved):
    assert refusal(saved(CAFE.replace("points", "pionts"))) == (
        "in sheet > “Deeds” > “Spilt the milk”: unknown key “pionts”. Did you mean “points”?"
    )


@pytest.mark.parametrize(
    ("right", "wrong", "says"),
    [
        ('"Café Noir"', "“Café Noir”", r"line 1, column 9: not valid TOML .* straight quotes"),
        ('"Café Noir"', '"Café Noir”', "line 1, .* straight quotes"),
        ('"Café Noir"', "Café Noir", "line 1, .* straight quotes"),
        ('"Café Noir"', '"Café Noir', "line 1, .* Close the quotes"),
        ('"Café Noir"', '"""Café Noir', "at the end: .* left open"),
        ('"Café Noir"', r'"Café\Noir"', "line 1, .* backslash twice"),
        ("title =", "title:", "line 1, .* not a colon"),
        ("title =", "title\xa0=", "line 1, .* no-break space"),
        ("title =", "```toml\ntitle =", "line 1, .* backticks"),
        ("stock = 60", "stock = 60\nstock = 6", "line 11, .* each key once"),
        ("points = 3,", "points = 3", "line 19, .* missing comma"),
        ("points = 3,", "points = 3,\n", "line 19, .* on one line"),
        ("points = 3", "points = −3", "line 19, .* plain hyphen"),
        ("points = 3", "points = 3, blind = True", "line 19, .* true or false"),
    ],
)
def test_broken_toml_is_located_and_explained(saved, right, wrong, says):
    assert re.match(says, refusal(saved(CAFE.replace(right, wrong))))


@pytest.mark.parametrize(
    ("right", "wrong", "says"),
    [
        ("title", "titel", "unknown key “titel”. Did you mean “title”?"),
        ("stock", "wages", "in cast > “Zoë the waiter”: unknown key “wages”. Use one of “name”,"),
        ("stock = 60", 'opening = "Dusk."', "Move it to the top of the file"),
        ("setup", "no_deaths = true\nsetup", "Move it under [rules]."),
        ("company", '"com\\npany"', "in rules: unknown key “com pany”"),
        ('title = "Café Noir"', "", "title is missing"),
        ('text = "Spilt the milk",', "", "in sheet > “Deeds” > entry 1: text is missing"),
        ('"Spilt the milk"', '" "', "entry 1: text is empty"),
        ('"Café Noir"', "1984", "title must be text in quotes, not 1984."),
        ('["It’s closing time."]', '"Late."', "setup must be a list in [square brackets]"),
        ('["It’s closing time."]', '["Late.", 2]', "entry 2 of setup must be text"),
        ("lines = [", 'lines = ["Sneezed",', "entry 1 of lines must be a table"),
        ("[[sheet]]", "[sheet]", "Double the brackets"),
        ("points = 3", 'points = "3"', "points must be a whole number without quotes"),
        ("points = 3", "points = 2.5", "points must be a whole number"),
        ("points = 3", "points = true", "points must be a whole number"),
        ("points = 3", "points = 5000", "points is too high. Make it 1000 or less."),
        ("points = 3, ", "", "nothing on the sheet scores"),
        ("lines = [", 'lines = [{ text = "Sneezed" },', "“Sneezed”: it has neither points nor"),
        ("stock = 60", "stock = -1", "stock is too low. Make it 0 or more."),
        ('short = "Max"', 'short = "Max"\nstock = 41', "the stock adds up to 101%"),
        ('company = "Beans Ltd"', "", "in cast: stock needs a stock ledger"),
        ('short = "Max"', 'short = "zoë"', "two entries have the short name “zoë”"),
        (
            "setup",
            'nicknames = [{ name = "Ace", trait = "a" }, { name = "Ace", trait = "b" }]\nsetup',
            "in nicknames: two entries have the name “Ace”",
        ),
        ('who = "Zoë"', 'who = "Zoe"', "no cast member's short name. Did you mean “Zoë”?"),
        ('text = "Deeds"', 'text = "Deeds"\nwho = "Max"', "nobody could claim it"),
        ("setup", "format = 2\nmusic = true\nsetup", "Update Table Companion."),
        ("setup", 'format = "one"\nsetup', "format must be the number 1"),
    ],
)
def test_a_wrong_key_or_value_is_explained(saved, right, wrong, says):
    assert says in refusal(saved(CAFE.replace(right, wrong)))


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ('tags = ["cruel"]', "entry 1 of tags cannot be “cruel”. Did you mean “cruelty”?"),
        ('mode = "first"', "Use one of “once”, “sole”, “each”, “pool”."),
        ('auto = "first_death"', "Did you mean “first-death”?"),
        ('auto = "stock-held"', 'Add mode = "each".'),
        ('auto = "no-majority"', "must say whose stock"),
        ('auto = "no-majority", of = ["Rex"]', "of names “Rex”"),
        ('auto = "no-joint-majority", of = ["Max", "Max"]', "of names somebody twice"),
        ('of = ["Max"]', "of has no effect here"),
        ("blind = 7", "blind must be true or false"),
    ],
)
def test_a_line_that_cannot_work_is_explained(saved, keys, says):
    message = refusal(saved(CAFE.replace('who = "Zoë"', keys)))
    assert message.startswith("in sheet > “Deeds” > “Spilt the milk”: ")
    assert says in message


def nested(levels):
    line = '{ text = "x", points = 1, tags = ["sex"], lines = ['
    return f'title = "Deep"\nsheet = [{line * levels}{"]}" * levels}]'


ONE_LINE = 'title = "T"\n[[sheet]]\ntext = "x"\npoints = 1\n'
UNUSABLE = {
    "blank": (" \n", "the file is empty"),
    "no sheet": ('title = "T"', "sheet is missing"),
    "empty sheet": ('title = "T"\nsheet = []', "the sheet is empty"),
    "no cast": (ONE_LINE + 'who = "Pip"', "Add a [[cast]] entry"),
    "no company": (ONE_LINE + 'auto = "stock-majority"', "needs a stock ledger"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a plain text file"),
    "rich text": (r"{\rtf1\ansi title}", "not a plain text file"),
    "huge": (CAFE + "#" * 1_000_000, "over 1 MB"),
    "nine levels": (nested(9), "nested too deeply"),
    "thousands of levels": (nested(3000), "nested too deeply"),
    "an endless key": ("a." * 100_000 + "a = 1", "nested too deeply"),
    "an endless hex number": ("title = 0x" + "f" * 5000, "not a huge number"),
    "an endless number": ("format = " + "9" * 5000, "far too long"),
}


@pytest.mark.parametrize("kind", UNUSABLE)
def test_an_unusable_file_is_refused(saved, kind):
    content, says = UNUSABLE[kind]
    assert says in refusal(saved(content))


def test_a_sheet_may_have_eight_levels(saved):
    assert scenario_json(load_scenario(saved(nested(8)))).count('"points"') == 8


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    assert "this is a folder" in refusal(tmp_path)
    assert "no such file" in refusal(tmp_path / "pantheon")
    assert "no such file" in refusal("pantheon.toml")


def test_the_manuals_examples_make_a_scenario(saved):
    manual = (Path(__file__).parents[3] / "docs" / "scenarios.md").read_text("utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert len(load_scenario(saved("\n".join(examples))).sheet) == 3
