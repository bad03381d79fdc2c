"""The sheet as a table meets it: filtered, and cut into pages."""

import pytest

from companion.games.cage_match.rules.casting import Pick
from companion.games.cage_match.rules.pregame import ChooseFirst, SkipSetup
from companion.games.cage_match.rules.scoring import Claim, GoOn, LookCloser
from companion.games.cage_match.scenarios.library import shipped_names
from companion.games.cage_match.scenarios.model import Node, Scenario
from companion.games.cage_match.setup import CONTENT
from companion.rules.seats import HOST
from tests.support.sitting import KATE, NAMES, scenario_named

MOST_ROWS = 9


def visible(nodes, hidden, cast):
    """The wording of each scoring line that should be in play."""
    for node in nodes:
        if not set(node.tags) & set(hidden) and node.who in (None, *cast):
            yield from [node.text] * (node.points is not None)
            yield from visible(node.lines, hidden, cast)


def read_pages(table):
    """The rows of each page that the stage shows, until the review’s one screen."""
    pages = []
    while (scene := table.scene).kind != "review":
        pages += [side.rows for side in scene.sides] if scene.kind == "spread" else [scene.rows]
        table.play(HOST, GoOn())
    return pages


@pytest.mark.parametrize("scenario", shipped_names())
@pytest.mark.parametrize(("seats", "hidden"), [(8, ()), (3, tuple(CONTENT))])
def test_every_visible_line_is_on_a_page_and_no_page_is_over_nine_rows(
    sit, scenario, seats, hidden
):
    table = sit(scenario, NAMES[:seats], hidden=hidden)
    table.open_sheet()

    pages = read_pages(table)

    expected = list(visible(scenario_named(scenario).sheet, hidden, table.state.played_by))
    assert {row.text for page in pages for row in page if row.points} == set(expected)
    assert len({line for page in table.state.score_sheet.pages for line in page.lines}) == len(
        expected
    )
    assert all(1 <= len(page) <= MOST_ROWS for page in pages)
    assert all(page[0].depth == 0 and page[-1].points for page in pages), "a row is stranded"


def test_more_bonuses_than_fit_a_page_go_on_under_their_parent(sit):
    bonuses = tuple(Node(text=f"Bonus {n}", points=1) for n in range(12))
    table = sit(Scenario(title="Long", sheet=(Node(text="Parent", points=1, lines=bonuses),)))
    table.open_sheet()

    pages = read_pages(table)

    assert [page[0].text for page in pages] == ["Parent", "Parent"]
    assert [row.text for page in pages for row in page[1:]] == [bonus.text for bonus in bonuses]


def test_a_long_list_of_claims_is_reviewed_in_pages(review):
    options = review.offer(KATE, Claim).fields["line"].options[4:]
    for option in options:
        review.play(KATE, Claim(line=option.value))
    review.uphold_doubted_claims()
    review.play(KATE, LookCloser())

    pages = read_pages(review)

    shown = [
        row.text.removeprefix("First to ").lower() for page in pages for row in page if row.points
    ]
    expected = [option.label.lower() for option in options]
    expected[expected.index("had a seat in the lifeboat")] += " (needs two to score)"
    assert shown == expected
    assert max(map(len, pages)) <= MOST_ROWS


@pytest.mark.parametrize("hidden", [(), ("cruelty",)])
def test_a_hidden_line_and_its_bonuses_score_for_nobody(sit, hidden):
    cruel = Node(text="Cruel", points=1, tags=("cruelty",), lines=(Node(text="Worse", points=1),))
    sheet = (Node(text="Kind", points=1), Node(text="Dark deeds", lines=(cruel,)))
    table = sit(Scenario(title="Tags", sheet=sheet), hidden=hidden)
    table.go_on_to("review")

    offered = [option.label for option in table.offer(KATE, Claim).fields["line"].options]

    assert offered == (["Kind"] if hidden else ["Kind", "Cruel", "Worse"])
    table.play(KATE, LookCloser())
    assert ("Dark deeds" in [part.title for part in table.scene.parts]) == (not hidden)


def test_a_game_with_every_line_hidden_still_reaches_a_result(sit):
    table = sit(Scenario(title="Bare", sheet=(Node(text="Vile", points=1, tags=("abuse",)),)))
    table.open_sheet(aloud=True)
    assert table.scene.title == "No line is in play"

    table.go_on_to("result")

    assert [rank for *_, rank in table.result] == [1] * 4


@pytest.mark.parametrize(("hidden", "offered"), [((), True), (("abuse",), False)])
def test_content_tags_filter_nicknames_too(sit, hidden, offered):
    table = sit("the-big-hole", begin=False, hidden=hidden)
    table.play(HOST, ChooseFirst(first=KATE))
    table.play(HOST, SkipSetup())

    assert bool(table.offer(KATE, Pick).fields["character"].find("Raincoat")) == offered
