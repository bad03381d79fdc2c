"""What every screen of Game of the Gods and Gadding-Thoth owes to the table and to the host."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from companion.games.gods.views.prompt import situation
from tests.gallery import gods, thoth
from tests.gallery.frame.tours import PARTIES
from tests.support.buttons import check_buttons
from tests.support.host import settle
from tests.support.legibility import written_on

_BACKDROPS = ("table", "joining", "road")


@pytest.mark.parametrize("party", ["fewest", "awkward"])
@pytest.mark.parametrize("wing", [gods, thoth], ids=["gods", "thoth"])
def test_every_stop_says_who_does_what_next_and_leaves_the_code_clear(qapp, campaign, wing, party):
    for stop in wing.tour(campaign, PARTIES[party]):
        with stop.staged() as scene:
            panels, written = scene.panels, written_on(scene)
            shown = scene.shown.get("joining")
        turn, plate = stop.table.view().turn, panels["prompt"].rect
        said = " ".join(each.text for each in written if plate.contains(each.ink))
        does = "picks a trait" if "odds" in panels else turn.does
        assert said.endswith(does) and len(said) > len(does) + 2, stop.name
        if turn.colour is not None and party == "fewest" and "odds" not in panels:
            state = stop.table.state
            of_a_hero = wing is gods and situation(state).name in ("challenge", "advance", "gift")
            names = [hero.name for hero in state.heroes.values()] if of_a_hero else PARTIES[party]
            assert said == f"{turn.who} {does}" and turn.who in names, stop.name
        assert bool(shown) == stop.name.endswith("with phones")
        if shown:
            assert shown.rect == panels["joining"].rect and shown.rect.height() >= 144, stop.name
            under = [name for name, other in panels.items() if other.rect.intersects(shown.rect)]
            assert set(under) <= set(_BACKDROPS), stop.name


def check_keyboard(host, name):
    """Tab reaches every control, each shows that it has the focus, and each has a name."""
    controls = {w for w in host.showing() if isinstance(w, QAbstractButton | QLineEdit)}
    controls |= {w for w in host.showing(QWidget) if w.objectName() in ("links", "standings")}
    assert [w.objectName() for w in controls if not w.accessibleName()] == [], name
    had, reached = host.window.focusWidget(), set()
    while host.window.focusWidget() not in reached or len(reached) < 2:
        reached.add(host.window.focusWidget())
        host.window.focusNextChild()
    assert [w.accessibleName() for w in controls - reached if w.isEnabled()] == [], name
    for control in {type(w): w for w in controls}.values():
        host.window.setFocus()
        plain = control.grab().toImage()
        control.setFocus()
        assert control.grab().toImage() != plain, (name, control.accessibleName())
    (had or host.window).setFocus()


@pytest.mark.parametrize("alone", [True, False])
@pytest.mark.parametrize(
    ("kind", "panels"), [("gods", gods.panels), ("thoth", thoth.playing_panels)]
)
def test_every_panel_in_play_works_by_keyboard(host, kind, panels, alone):
    host.controller.open_sample(kind)
    host.window.page.set_alone(alone)
    settle()
    for name in panels(host):
        check_keyboard(host, name)
        check_buttons(host)


def test_every_fold_works_by_keyboard(host):
    for name in thoth.writing_panels(host):
        check_keyboard(host, name)


@pytest.mark.parametrize(
    ("way", "control"),
    [
        (("kind gods",), "shared_deck"),
        (("kind gods",), "oracle 1"),
        (("kind thoth",), "zero_hp dead"),
    ],
)
def test_a_choice_in_the_set_up_keeps_the_focus(host, way, control):
    host.click("new")
    host.type("Ana, Bo")
    host.press("Enter")
    host.click(*way)
    check_keyboard(host, control)
    host.find(control).setFocus()
    host.press("Space")

    assert host.find(control).lit and host.find(control).hasFocus()


@pytest.mark.parametrize(
    ("kind", "keys", "control"),
    [("gods", ("2",), "real face"), ("thoth", ("D", "K"), "SwitchUncovering")],
)
def test_a_choice_in_play_keeps_the_focus(host, kind, keys, control):
    host.controller.open_sample(kind)
    settle()
    host.press(*keys)
    host.find(control).setFocus()
    host.press("Space")

    assert host.find(control).hasFocus()
