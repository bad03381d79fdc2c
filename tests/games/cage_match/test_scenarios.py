"""The shipped scenarios: the book's figures, and text that fits the TV."""

from collections import Counter
from typing import get_args

import pytest

from companion.data import SCENARIOS
from companion.games.cage_match.scenarios.library import (
    load_scenario,
    shipped_names,
    shipped_scenarios,
)
from companion.games.cage_match.scenarios.model import Mode

every_scenario = pytest.mark.parametrize("name", shipped_names())


def walk(nodes, mode="once", theme=None):
    """Every node, with the mode and theme that have passed down to it."""
    for node in nodes:
        own = {"mode": node.mode or mode, "theme": node.theme or theme}
        yield node.model_copy(update=own)
        yield from walk(node.lines, **own)


def nodes(name):
    return list(walk(load_scenario(name).sheet))


def scoring(name):
    return [node for node in nodes(name) if node.points is not None]


def test_every_file_is_listed_under_its_scenarios_key():
    assert [scenario.key for scenario in shipped_scenarios()] == shipped_names()
    assert {path.stem for path in SCENARIOS.iterdir()} == set(shipped_names())
    assert shipped_names()[0] == "the-night-ferry"


@pytest.mark.parametrize(
    ("name", "lines", "gains", "penalties"),
    [
        ("grave-and-watery", 96, 343, 0),
        ("boardroom-blitz", 141, 921, -1282),
        ("the-big-hole", 95, 236, -58),
        ("destroy-all-buildings", 106, 263, -80),
        ("pantheon", 187, 372, -3),
    ],
)
def test_a_book_sheet_has_the_books_lines_and_values(name, lines, gains, penalties):
    points = [node.points for node in scoring(name)]
    assert len(points) == lines
    assert sum(value for value in points if value > 0) == gains
    assert sum(value for value in points if value < 0) == penalties
    assert "Robin D. Laws" in load_scenario(name).credit


@pytest.mark.parametrize(
    ("name", "modes", "groups"),
    [
        ("grave-and-watery", {"sole": 28}, [2, 2, 3]),
        ("boardroom-blitz", {"sole": 15, "each": 2}, [2, 3, 3]),
        ("the-big-hole", {"sole": 57, "each": 1, "pool": 1}, [2, 3]),
        ("destroy-all-buildings", {"sole": 89}, [3, 6]),
        ("pantheon", {"sole": 89}, []),
    ],
)
def test_a_book_sheet_has_its_firsts_and_its_exclusive_groups(name, modes, groups):
    assert Counter(node.mode for node in scoring(name) if node.mode != "once") == modes
    assert sorted(Counter(node.group for node in nodes(name) if node.group).values()) == groups


@pytest.mark.parametrize(
    ("name", "tags"),
    [
        ("grave-and-watery", {"stereotype": 6}),
        ("boardroom-blitz", {"sex": 44, "stereotype": 18, "abuse": 6, "cruelty": 4}),
        ("the-big-hole", {"stereotype": 1}),
        ("destroy-all-buildings", {"cruelty": 3}),
        ("pantheon", {"sex": 10, "abuse": 5, "self-harm": 1}),
    ],
)
def test_a_book_sheet_tags_what_a_table_may_want_hidden(name, tags):
    assert Counter(tag for node in scoring(name) for tag in node.tags) == tags


@pytest.mark.parametrize(
    ("name", "autos"),
    [
        (
            "grave-and-watery",
            [
                ("sole-survivor", 12),
                ("two-survivors", 9),
                ("three-survivors", 3),
                ("first-death", 20),
            ],
        ),
        (
            "boardroom-blitz",
            [
                ("stock-held", 1),
                ("stock-majority", 30),
                ("stock-lost", -1),
                ("stock-majority", 20, "Todd"),
                ("no-majority", 10, "Angela", "Todd", "Jimmy"),
                ("no-joint-majority", 30, "Angela", "Todd", "Jimmy"),
            ],
        ),
        (
            "the-big-hole",
            [
                ("sole-survivor", 10),
                ("two-survivors", 5),
                ("three-survivors", 3),
                ("first-death", 5),
            ],
        ),
        ("destroy-all-buildings", []),
        ("pantheon", [("first-death", 3)]),
    ],
)
def test_only_lines_that_the_app_can_know_tick_themselves(name, autos):
    assert [(node.auto, node.points, *node.of) for node in nodes(name) if node.auto] == autos


def test_the_book_has_one_blind_line():
    blind = [name for name in shipped_names()[1:] for node in nodes(name) if node.blind]
    assert blind == ["grave-and-watery"]


@pytest.mark.parametrize("name", ["the-night-ferry", "grave-and-watery", "boardroom-blitz"])
def test_the_last_part_has_a_section_for_each_of_the_cast(name):
    scenario = load_scenario(name)
    sections = scenario.sheet[-1].lines
    assert [section.who for section in sections] == [member.short for member in scenario.cast]


def test_boardroom_blitz_has_a_stock_ledger_and_no_deaths():
    scenario = load_scenario("boardroom-blitz")
    stock = {member.short: member.stock for member in scenario.cast}
    assert stock == {"Angela": 9, "Mercedes": 8, "Todd": 12, "Jimmy": 13, "Becky": 3, "Buck": 4}
    assert (scenario.rules.company, scenario.rules.no_deaths) == ("D-MAC", True)


def test_the_big_hole_has_52_nicknames():
    nicknames = load_scenario("the-big-hole").nicknames
    assert len(nicknames) == 52
    tags = Counter(tag for nickname in nicknames for tag in nickname.tags)
    assert tags == {"stereotype": 9, "abuse": 1}


def test_destroy_all_buildings_hides_its_monsters_and_names_its_humans():
    scenario = load_scenario("destroy-all-buildings")
    rules, names = scenario.rules, scenario.names
    assert (rules.character, rules.hidden_turns, rules.second_character) == ("monster", 4, "human")
    assert (len(names.family), len(names.female), len(names.male)) == (7, 7, 7)


def test_pantheon_replaces_its_gods():
    rules = load_scenario("pantheon").rules
    assert (rules.character, rules.replacements) == ("god", True)


def test_the_night_ferry_shows_every_kind_of_line():
    lines = scoring("the-night-ferry")
    assert {line.mode for line in lines} == set(get_args(Mode))
    for key in ("group", "auto", "blind", "tags", "theme"):
        assert any(getattr(line, key) for line in lines), key
    riders = [child.points for line in lines for child in line.lines]
    assert min(riders) < 0 < max(riders)
    assert len(load_scenario("the-night-ferry").cast) == 8


@every_scenario
def test_the_text_fits_the_tv(name):
    scenario = load_scenario(name)
    room = [
        (110, [scenario.pitch]),
        (330, [*scenario.setup, scenario.opening]),
        (170, scenario.rules.told),
        (26, [member.role for member in scenario.cast]),
        (300, [member.about for member in scenario.cast]),
        (22, [part.text for part in scenario.sheet]),
        (24, [node.theme or "" for node in nodes(name)]),
        (42, [node.text for node in nodes(name)]),
    ]
    assert [text for limit, texts in room for text in texts if len(text) > limit] == []


@every_scenario
def test_the_sheet_falls_into_a_few_parts_of_short_pages(name):
    parts = load_scenario(name).sheet
    assert len(parts) <= 7
    for part in parts:
        pages = Counter(node.theme for node in walk(part.lines))
        assert max(pages.values()) <= 10, part.text
        assert None not in pages or len(pages) == 1, part.text
