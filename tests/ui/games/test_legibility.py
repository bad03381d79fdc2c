"""A match's most crowded screens, beyond those on the gallery's tour."""

from itertools import combinations

import pytest

from companion.errors import CompanionError
from companion.games.cage_match.rules.auction import Bid, Challenge
from companion.games.cage_match.rules.pregame import ChooseFirst
from companion.games.cage_match.rules.sentences import LONGEST_SENTENCE
from companion.games.cage_match.rules.turns import Speak
from companion.games.cage_match.scenarios.library import shipped_names
from companion.games.cage_match.views import models as vm
from companion.games.cage_match.views.stage_scoring import numbered
from companion.rules.seats import HOST
from companion_ui.games import scene_for
from companion_ui.games.cage_match.stage.play_layout import MIDDLE, mat_places
from tests.support.legibility import faults
from tests.support.sitting import JAMES, KATE, NAMES


def words(written):
    return " ".join(each.text for each in written)


def last_sheet(steps):
    sheets = (step.view for step in reversed(steps) if isinstance(step.view.scene, vm.ScorePage))
    return next(view for view in sheets if view.scene.columns)


def altered(view, **changes):
    return view.model_copy(update={"scene": view.scene.model_copy(update=changes)})


def test_ten_columns_and_a_question_fit_the_sheet(read, game_of):
    view = last_sheet(game_of(8))
    people = [vm.Person(seat=n + 1, name=f"Bartholomew {n}", colour=n) for n in range(10)]
    ticks = tuple(vm.Tick(state="claimed", count=n * 11) for n in range(10))
    row = vm.ScoreRow(text="Held on to the shares", points="+2 each", depth=1, ticks=ticks)
    crowded = altered(
        view,
        parts=(vm.Part(title="First player to name…", state="sealed", note="Sealed"),) * 7,
        columns=tuple(vm.Column(who=who, total=-128, gained="+25?") for who in people),
        rows=(*[row] * 6, row.model_copy(update={"current": True})),
        question=vm.Question(
            tag="Nominated",
            text="Does Bartholomew 3 earn it?",
            tally="2 yes, 1 no. One more yes carries it.",
            answers=("yes", "no", "abstains", "claims", "out", *["voting"] * 5),
        ),
    )

    written = read(crowded)

    assert faults(written) == []
    assert words(written).count("−128") == 11  # each column, and the lead


@pytest.mark.parametrize("scenario", shipped_names())
def test_no_line_of_a_scenario_is_cut_short_at_eight_seats(read, sit, game_of, scenario):
    view, sheet = last_sheet(game_of(8)), sit(scenario, NAMES, hidden=()).state.score_sheet
    ticks = (vm.Tick(state="empty"),) * 8
    for page in sorted(sheet.pages, key=lambda page: -sum(len(row.text) for row in page.rows))[:4]:
        rows = tuple(
            vm.ScoreRow(
                text=row.text,
                number=numbered(page.rows).get(row),
                points=row.worth,
                depth=row.depth,
                ticks=ticks * row.scores,
            )
            for row in page.rows
        )
        shown = words(read(altered(view, rows=rows, title=page.title, question=None)))

        for text in (page.title, *(row.text for row in rows)):
            assert text.replace(" ", "") in shown.replace(" ", "")


@pytest.mark.parametrize("scenario", shipped_names())
def test_every_set_up_page_is_shown_whole(read, sit, scenario):
    sitting = sit(scenario, begin=False)
    sitting.play(HOST, ChooseFirst(first=KATE))
    assert sitting.state.phase == "setup"
    while sitting.state.phase == "setup":
        view = sitting.table.view()
        shown = words(read(view)).replace(" ", "")
        for paragraph in view.scene.middle.paragraphs:
            assert paragraph.replace(" ", "") in shown
        sitting.table.send(HOST, sitting.table.sheet().main, {})


def test_a_long_sentence_steps_down_and_then_takes_the_place_of_older_lines(read, sit):
    def challenged(text):
        sitting = sit()
        for older in ("First.", "Second.", "Third.", text):
            sitting.play(sitting.state.turn, Speak(text=older))
        sitting.play(JAMES, Challenge())
        written = read(sitting.table.view())
        assert text in words(written)
        return next(w.size for w in written if w.text.startswith("Then")), words(written)

    size, shown = challenged("Then the lamps go out.")
    assert (size, "First." in shown) == (52, True)
    size, shown = challenged(("Then the lamps go out, " * 20)[: LONGEST_SENTENCE - 1] + ".")
    assert (size < 44, "First." in shown) == (True, False)


def test_an_auction_shows_the_piles_the_bid_and_whose_turn_it_is_but_no_dice(read, scene, sit):
    sitting = sit()
    sitting.play(KATE, Speak(text="<b>Knock</b> & wait."))
    sitting.play(JAMES, Challenge())
    sitting.play(JAMES, Bid(beads=7))

    written = read(sitting.table.view())

    texts = [each.text for each in written]
    assert (texts.count("50"), texts.count("Secret")) == (4, 4)
    assert {"Bid 7", "7", "High bid", sitting.table.view().scene.prompt} <= set(texts)
    assert "<b>Knock</b> & wait." in texts


def test_a_long_name_shrinks_its_pill_and_names_cut_alike_gain_their_seat_numbers(read, sit):
    sitting = sit(names=("Alexandria Montgomery-Jones", "Alexandria Montgomery-Smythe", "Jo"))
    sitting.play(KATE, Speak())
    sitting.play(JAMES, Challenge())
    sitting.play(JAMES, Bid(beads=7))

    on_mats = [w.text for w in read(sitting.table.view()) if w.ink.right() < MIDDLE.left()]

    assert [text[-3:] for text in on_mats if text.startswith("Alex")] == ["… 1", "… 2"]
    assert "7" in on_mats
    assert "Bid 7" not in on_mats


@pytest.mark.parametrize("seats", range(2, 9))
def test_mats_run_clockwise_from_the_bottom_left_and_leave_the_middle_free(seats):
    places = mat_places(seats)
    left = [place.top() for place in places[: (seats + 1) // 2] if place.right() < MIDDLE.left()]
    right = [place.top() for place in places[len(left) :] if place.left() > MIDDLE.right()]

    assert (len(left), len(right)) == ((seats + 1) // 2, seats // 2)
    assert (left, right) == (sorted(left, reverse=True), sorted(right))
    assert not any(one.intersects(other) for one, other in combinations(places, 2))


def test_an_unknown_game_is_refused_by_name():
    with pytest.raises(CompanionError, match="chess"):
        scene_for("chess")
