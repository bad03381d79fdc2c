"""A game that the app has never heard of, added as docs/architecture.md says: two packages, which
are in tests/fourth_game, and a line in each of two lists."""

from pathlib import Path

import pytest

import companion.games
import companion_ui.games
from companion.chronicle import export_text
from companion.table.verify import verify
from companion_ui.games.catalogue import CATALOGUE, Entry
from tests.support.browser import Browser

FOURTH = Path(__file__).parents[1] / "fourth_game"
ANA, BEN, CY = 1, 2, 3


@pytest.fixture(autouse=True)
def lowball(monkeypatch):
    for package, folder in ((companion.games, "core"), (companion_ui.games, "ui")):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(FOURTH / folder)])
    monkeypatch.setattr(companion.games, "KINDS", (*companion.games.KINDS, "lowball"))
    entry = Entry(
        name="Lowball", pitch="One round", credit="", package="lowball", scene_class="LowballScene"
    )
    monkeypatch.setitem(CATALOGUE, "lowball", entry)


def on_stage(night):
    return night.host.controller.director.scene.panels["words"].args[0].splitlines()


async def test_it_plays_on_the_console_and_a_phone(night, chromium):
    host = night.host
    await night.do(host.click, "new")
    await night.do(host.type, "Ana, Ben, Cy")
    await night.do(host.press, "Enter")
    await night.do(host.click, "kind lowball", "start")
    await night.do(night.phones.turn_on, ("127.0.0.1", 0))
    assert on_stage(night) == ["Ana to name a number"]

    ben = await Browser.seated(night, chromium, BEN)
    await ben.check("lowball")
    await ben.play("4")
    await ben.turn_to("Mine")
    await ben.sees("You named 4.")
    assert on_stage(night) == ["Ana to name a number", "Ben is ready"]
    assert "You named" not in host.words()

    await night.do(host.press, "Enter", "2", "Enter", "2")
    assert night.state.named == {BEN: 4, ANA: 2, CY: 2}
    assert on_stage(night)[0] == "Ben wins"
    await ben.turn_to("Play")
    await ben.sees("Ben wins")

    await night.restart()
    await night.do(host.press, "Ctrl+Z")
    assert on_stage(night)[0] == "Cy to name a number"
    await night.do(host.press, "Ctrl+Y")
    verify(night.table.campaign)
    assert "Ben wins." in export_text(night.table.campaign)
    assert night.table.campaign.game().summary.seats == (ANA, BEN, CY)
