"""A newcomer can follow every screen of a match without the manual."""

import pytest

from companion.games.cage_match.rules.auction import Challenge
from companion.games.cage_match.rules.fates import SecondFate
from companion.games.cage_match.rules.pregame import AdmitSeen, ReadBack, ReadSheet
from companion.games.cage_match.rules.scoring import GoOn
from companion.games.cage_match.rules.votes import VoteOnDeath
from companion.games.cage_match.views import models as vm
from companion.rules.seats import HOST
from tests.gallery.cage_match import tour
from tests.gallery.frame.tours import PARTIES
from tests.support.legibility import faults
from tests.support.sitting import JAMES, KATE, NAMES, new_campaign


@pytest.fixture(scope="module", params=PARTIES)
def stops(request, tmp_path_factory):
    """The names at the table, and what the stage and the console are given at each stop."""
    names = PARTIES[request.param]
    with new_campaign(tmp_path_factory.mktemp("tour") / "tour.campaign") as campaign:
        tables = (stop.table for stop in tour(campaign, names))
        return names, [(table.view(), table.sheet(), table.actions()) for table in tables]


def run_together(texts):
    return "".join(texts).replace(" ", "")


def test_every_screen_says_whose_move_it_is_what_to_do_and_what_follows(read, stops):
    names, given = stops
    for view, _, _ in given:
        shown = run_together(each.text for each in read(view))
        assert view.follows.startswith("Next: ")
        assert run_together(view.follows) in shown
        if not isinstance(view.scene, vm.Result | vm.Unclaimed):
            who, what = view.scene.turn.who, view.scene.turn.does
            assert who == "Everyone" or who.endswith("players") or who.startswith(names)
            assert run_together(what) in shown


def test_every_move_in_view_has_a_key_of_its_own(stops):
    for _, sheet, actions in stops[1]:
        keys = [actions[name].key for shelf in sheet.shelves for name in shelf.moves]
        assert all(keys), sheet.shelves
        assert len({*keys, "D", "M"}) == len(keys) + 2, sheet.shelves


def test_the_tv_and_the_console_give_a_line_the_same_number(read, sit):
    sitting = sit()
    sitting.open_sheet()
    sitting.play(HOST, GoOn())  # this page has a heading, which takes no number

    rows, listed = sitting.scene.rows, sitting.table.sheet().checklist.rows

    assert [row.number for row in rows] == [1, 2, None, 3, 4, 5]
    assert [row.text for row in listed[2:4]] == [rows[2].text, f"3. {rows[3].text}"]
    assert {"1", "2", "3", "4", "5"} <= {each.text for each in read(sitting.table.view())}


@pytest.mark.parametrize(("seats", "claims"), [(2, 12), (10, 12), (10, 1)])
def test_the_review_shows_each_claim_or_counts_it(read, sit, seats, claims):
    sitting = sit()
    sitting.go_on_to("review")
    view = sitting.table.view()
    rows = [vm.ScoreRow(text=f"Deed {n} of a very long night", points="+2") for n in range(claims)]
    one = view.scene.claimants[0].model_copy(update={"claims": tuple(rows), "total": -120})
    scene = view.scene.model_copy(update={"claimants": (one,) * seats})

    written = read(view.model_copy(update={"scene": scene}))

    more = [int(each.text.split()[1]) for each in written if each.text.endswith(" more")]
    assert sum(each.text.startswith("Deed") for each in written) + sum(more) == seats * claims
    assert bool(more) == (seats * claims > 100) and not faults(written)


def test_every_nickname_is_on_the_tv_while_they_are_chosen(read, sit):
    sitting = sit("the-big-hole", begin=False, hidden=())
    sitting.table.send(HOST, "ChooseFirst", {"first": KATE})
    sitting.table.send(HOST, "SkipSetup", {})

    assert {each.text for each in read(sitting.table.view())} >= {*sitting.state.setup.nicknames}


def test_a_long_name_gives_way_to_what_its_owner_does(read, sit):
    sitting = sit(names=("W" * 40, "Jo"))
    sitting.tell(2)
    sitting.play(KATE, Challenge())

    texts = [each.text for each in read(sitting.table.view())]

    assert any(text.startswith("WWW") and text.endswith("challenges this line") for text in texts)


def test_a_scenario_with_humans_calls_them_that(sit):
    sitting = sit("destroy-all-buildings")
    sitting.table.send(KATE, "NameSecond", {"name": "Professor Ueda"})

    words = [f"{action.title} {action.who}" for action in sitting.table.actions().values()]

    assert "A human’s fate Whose human dies, or lives again?" in words
    assert not [each for each in words if "second character" in each.lower()]
    assert "or tell of Professor Ueda" in sitting.scene.middle.reminder
    sitting.play(KATE, SecondFate())
    assert "Ueda" not in sitting.scene.middle.reminder


def test_the_console_asks_about_a_human(host):
    host.start("destroy-all-buildings", "Ana, Bo")
    host.begin()

    host.press("J")

    assert "Whose human dies, or lives again?" in host.words()


def test_a_lone_voter_is_asked_by_name(sit):
    sitting = sit(names=NAMES[:2])
    sitting.play(JAMES, VoteOnDeath())

    assert sitting.scene.prompt == "Kate: yes or no?"
    assert sitting.scene.middle.paragraphs == ("Kate decides.",)


def test_a_sheet_read_beforehand_can_be_turned_back(sit):
    sitting = sit()
    sitting.play(KATE, AdmitSeen())
    sitting.play(HOST, ReadSheet())
    first = sitting.scene
    assert sitting.refusal(HOST, ReadBack()) == "This is the first page."
    sitting.play(HOST, ReadSheet())
    assert sitting.scene != first

    sitting.play(HOST, ReadBack())

    assert sitting.scene == first


@pytest.mark.parametrize("place", range(6))
def test_one_long_name_leaves_the_other_columns_names_level(read, sit, place):
    names = list(NAMES[:6])
    names[place] = "Bartholomew"
    sitting = sit(names=names)
    sitting.open_sheet()

    written = read(sitting.table.view())

    heads = {each.text: each.ink.top() for each in written if each.ink.bottom() < 220}
    tops = [heads[name] for name in names if name != "Bartholomew"]
    assert max(tops) - min(tops) < 5
    assert "Bartholomew" in heads and not faults(written)
