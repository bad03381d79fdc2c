"""The games as the home screen lists them, without importing any."""

from dataclasses import dataclass
from importlib import import_module

from companion_ui.console.setup_panel import SetupPanel
from companion_ui.console.sitting import Attempt


@dataclass(frozen=True)
class Entry:
    name: str
    pitch: str
    credit: str
    package: str

    def setup_panel(self, attempt: Attempt) -> SetupPanel:
        panel: SetupPanel = import_module(f"{__package__}.{self.package}.setup").Panel(attempt)
        return panel


CATALOGUE = {
    "cage-match": Entry(
        name="Narrative Cage Match",
        pitch="Six players in mid-auction, aboard The Night Ferry",
        credit="The Narrative Cage Match is by Robin D. Laws (Hogshead Publishing, 2000).",
        package="cage_match",
    ),
    "thoth": Entry(
        name="Gadding-Thoth",
        pitch="Five explorers meet a crab on The Dyers’ Terraces",
        credit="Gadding-Thoth is by Chris Sakkas (CC BY-SA 3.0), with material from Dungeon World "
        "by Adam Koebel and Sage LaTorra (CC BY 3.0).",
        package="thoth",
    ),
}
