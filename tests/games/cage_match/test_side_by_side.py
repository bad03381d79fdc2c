"""Pages of personal lines are shown together."""

import pytest

from companion.games.cage_match.rules.scoring import Claim, GoBack, GoOn, SwitchPace
from companion.games.cage_match.rules.votes import Nominate, ShowOfHands
from companion.games.cage_match.scenarios.model import Node
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, KATE, NAMES, scenario_named

FIRST_PERSONAL_PAGE = 7


@pytest.fixture
def five(sit):
    return sit("grave-and-watery", NAMES[:5])


@pytest.fixture
def spread(five):
    five.open_sheet()
    while five.scene.kind != "spread":
        five.play(HOST, GoOn())
    return five


def test_five_players_reach_the_winner_in_eleven_screens_and_can_turn_back_through_them(five):
    five.open_sheet()
    screens = [five.scene]
    while five.scene.kind != "review":
        five.play(HOST, GoOn())
        screens.append(five.scene)
    assert [screen.kind for screen in screens] == ["sheet"] * 7 + ["spread"] * 3 + ["review"]

    for screen in reversed(screens[:-1]):
        five.play(HOST, GoBack())
        assert five.scene.title == screen.title
        assert getattr(five.scene, "sides", ()) == getattr(screen, "sides", ())


def test_the_stage_and_the_console_number_the_lines_alike_and_each_is_its_owners(spread):
    rows = [row for side in spread.scene.sides for row in side.rows]
    assert [row.owner.seat for row in rows if row.owner] == [KATE, JAMES, JAMES]
    ticked = [row for row in spread.table.sheet().checklist.rows if row.cells]
    assert [f"{row.number}. {row.text}" for row in rows if row.number] == [r.text for r in ticked]

    spread.play(JAMES, Claim(line=ticked[-1].line))

    assert [tick.state for tick in spread.scene.sides[-1].rows[-1].ticks] == ["claimed"]


def test_a_phone_has_all_of_its_own_lines_that_are_on_the_stage(spread):
    hand = spread.table.game.hand(spread.state, JAMES, spread.table.journal(JAMES), "")

    assert [page.title for page in hand.ticklist.pages] == [
        f"True to type · {side.title}" for side in spread.scene.sides[1:]
    ]


def test_a_vote_shows_its_own_page_and_then_the_rest_again(spread):
    together, line = spread.scene, spread.table.sheet().checklist.rows[-1].line

    spread.play(JAMES, Nominate(line=line))
    assert (spread.scene.title, spread.scene.question.tag) == ("Connie off the air", "Nominated")

    spread.play(HOST, ShowOfHands(result="no"))
    assert spread.scene == together


def test_reading_aloud_shows_nothing_ahead_until_the_pace_changes(five):
    five.open_sheet(aloud=True)
    while five.state.scoring.page < FIRST_PERSONAL_PAGE:
        five.play(HOST, GoOn())
    assert sum(not row.sealed for row in five.scene.rows if not row.text.startswith("Jodie")) == 1

    five.play(HOST, SwitchPace())

    assert len(five.scene.sides) == 3


def test_a_game_saved_between_two_personal_pages_goes_on_to_the_one_not_yet_read(spread):
    scoring = spread.state.scoring
    scoring.reached, scoring.unsealed = FIRST_PERSONAL_PAGE, 7
    assert spread.scene.title == "Jodie"

    spread.play(HOST, GoOn())

    assert [side.title for side in spread.scene.sides][1] == "Connie on the air"


@pytest.mark.parametrize(("length", "kind"), [(48, "spread"), (49, "sheet")])
def test_long_lines_keep_a_page_to_themselves(sit, length, kind):
    line = Node(text="x" * length, points=1)
    sheet = tuple(Node(text=who, who=who, lines=(line,)) for who in ("Venn", "Quill"))
    table = sit(scenario_named("the-night-ferry").model_copy(update={"sheet": sheet}))

    table.open_sheet()

    assert table.scene.kind == kind
