"""WebKit stands in for an iPhone's Safari. Both it and Firefox are driven with a mouse."""

import sys

import pytest

from companion.games.thoth.rules import folds
from companion.ink.marks import Label, Stroke
from tests.support.expedition import Trip
from tests.support.marks import marks_of
from tests.support.night import until
from tests.support.other_browsers import firefox, webkit
from tests.support.sitting import KATE, NAMES
from tests.support.x_server import x_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Debian's browsers and Xvfb")


@pytest.fixture
def display(tmp_path):
    with x_server(tmp_path, managed=True) as env:
        yield env


@pytest.mark.parametrize("browser", [webkit, firefox])
async def test_it_joins_moves_and_draws(night, display, tmp_path, browser):
    trip = await night.lay(Trip, NAMES[:2], extra=1)
    (home := tmp_path / "browser").mkdir()
    async with browser(home, display) as phone:
        await phone.go(f"{night.origin}/#{night.room.code}")
        await phone.tap("Kate")
        await phone.tap("", "form input")
        await phone.type("Eel market")
        await phone.tap("Fold and pass")
        await until(lambda: trip.state.districts[0].entries == ["Eel market"])

        await phone.tap("Mine")
        await phone.tap("Share my notes")
        await phone.find("button", "Yes, show all my notes")
        await phone.tap("Play")
        await phone.tap("Mine")
        await phone.find("button", "Share my notes")

        await night.do(trip.host, "QuickFill", part="districts")
        district = folds.queue(trip.state, KATE)[-1].number
        await phone.tap("Draw", "nav button")
        paper = "canvas[data-ready=true]"
        await phone.drag(paper, "", (0.2, 0.5), (0.4, 0.4), (0.6, 0.6), (0.8, 0.5))
        await until(lambda: trip.state.district(district).map)
        drawing = trip.table.campaign.maps.open(trip.state.district(district).map)
        await until(lambda: drawing.marks)
        await phone.tap("Label")
        await phone.find("[aria-pressed=true]", "Label")
        await phone.drag(paper, "", (0.5, 0.8))
        await phone.tap("", ".labelling textarea")
        await phone.type("Vats")
        await phone.tap("Write it")
        await until(lambda: len(drawing.marks) == 2)

    stroke, label = marks_of(drawing)
    assert isinstance(stroke, Stroke) and stroke.points.box.width > 100
    assert isinstance(label, Label) and label.text == "Vats"
