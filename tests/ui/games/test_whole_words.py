"""What players need in full is not cut short, even at a crowded table or with larger text."""

import pytest

from companion.games.cage_match.rules.casting import Pick
from companion.games.cage_match.rules.pregame import ChooseFirst, SkipSetup
from companion.games.cage_match.views import models as vm
from companion.rules.happenings import Cue
from companion.rules.seats import HOST
from companion_ui.stage.truncate import as_many_as_fit
from companion_ui.theme import accessibility
from companion_ui.theme.fonts import label_font
from companion_ui.theme.text import text_width
from tests.gallery.frame.tours import NAMES, wings
from tests.support.legibility import AWKWARD_NAMES, faults, written_on


def letters(written):
    return "".join("".join(each.text for each in written).split())


@pytest.fixture(params=[False, True], ids=["usual text", "larger text"])
def either_size(qapp, request):
    accessibility.choose(accessibility.Accessibility(larger_text=request.param))
    yield
    accessibility.choose(accessibility.Accessibility())


@pytest.mark.parametrize(
    ("wing", "name", "wanted"),
    [
        ("cage_match", "The showdown", ["Bram the stoker", "Countess Ilse", "Seize the bid"]),
        ("cage_match", "The Big Hole: a turn", ["so are some old wounds"]),
        ("gods", "The heroes", ["A lantern that shows lies", "A hound of living bronze"]),
        ("gods", "A patron steps in", ["Aurex is Pleased with Thalia"]),
        ("thoth", "A level on paper", ["Armour 10", "Status 10"]),
    ],
)
def test_at_eight_seats_these_words_are_whole(campaign, either_size, wing, name, wanted):
    stop = next(stop for stop in wings()[wing].tour(campaign, NAMES) if stop.name == name)
    with stop.staged() as scene:
        shown = letters(written_on(scene))

    assert [words for words in wanted if words.replace(" ", "") not in shown] == []


def test_long_names_are_whole_in_a_strip_of_fourteen(campaign, either_size):
    tour = wings()["thoth"].tour(campaign, NAMES)
    stop = next(stop for stop in tour if stop.name == "An explorer unfolded")
    names = "A magnificent false beard", "Dressed for a wedding"
    for name in names:
        stop.table.send(HOST, "NextExplorer", {"name": name})
    with stop.staged() as scene:
        shown = letters(written_on(scene))

    assert [name for name in names if name.replace(" ", "") not in shown] == []


def test_explorers_whose_long_names_are_cut_alike_are_numbered(campaign, qapp):
    tour = wings()["thoth"].tour(campaign, AWKWARD_NAMES)
    with next(stop for stop in tour if stop.name == "The map").staged() as scene:
        names = [each.text for each in written_on(scene) if each.text.startswith("Alex")]

    assert [name.rpartition("… ")[2] for name in names] == ["1", "2", "9", "10"]


@pytest.fixture
def gang(sit):
    sitting = sit("the-big-hole", NAMES, begin=False)
    sitting.play(HOST, ChooseFirst(first=sitting.state.present[0]))
    sitting.play(HOST, SkipSetup())
    return sitting


def test_every_free_nickname_has_its_trait_and_a_taken_one_its_player(read, gang):
    taken, *free = gang.state.setup.nicknames.values()
    gang.play(gang.state.present[0], Pick(character=taken.name))

    shown = letters(read(gang.table.view()))

    assert f"{taken.name}Noor" in shown
    assert len(free) > 40
    assert [n.name for n in free if (n.name + n.trait).replace(" ", "") not in shown] == []


def test_nicknames_whose_traits_overfill_a_page_are_listed_alone(read, gang):
    view = gang.table.view()
    rows = tuple(vm.Row(text=f"Crook {n}", note="Talks and talks. " * 6) for n in range(54))
    felt = view.scene.model_copy(update={"middle": vm.Board(ribbon="Nicknames", rows=rows)})

    written = read(view.model_copy(update={"scene": felt}))

    assert {row.text for row in rows} <= {each.text for each in written}
    assert faults(written) == []


def test_beads_given_while_the_nicknames_hide_the_mats_do_not_fly(scene, gang):
    giver, taker, *_ = gang.state.present

    scene.show_view(gang.table.view(), [Cue(kind="give", seat=giver, to=taker, count=3)])

    assert not scene.moving


def test_a_list_that_is_too_long_keeps_whole_items_and_counts_the_rest(qapp):
    font, items = label_font(28), ["Regenerates", "Passes for a stone", "Tracks by scent"]
    width = text_width("Regenerates, Passes for a stone, 1 more", font) + 4

    assert as_many_as_fit(items, ", ".join, font, width, 1).endswith("stone, 1 more")
    assert as_many_as_fit(items, ", ".join, font, width, 2) == ", ".join(items)
