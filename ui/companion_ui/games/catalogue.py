"""The games as the home screen lists them, without importing any."""

from dataclasses import dataclass
from importlib import import_module

from PySide6.QtWidgets import QGraphicsScene

from companion_ui.book.pictures import Art
from companion_ui.console.game_panel import Extras, MakeExtras
from companion_ui.console.setup_panel import SetupPanel
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.maps.render.tokens import DrawEmblem
from companion_ui.stage.scene import StageScene
from companion_ui.widgets.notice import Attempt


@dataclass(frozen=True)
class Entry:
    name: str
    pitch: str
    credit: str
    package: str
    scene_class: str  # in its `scene` module
    has_extras: bool = False  # its `console` module adds panels or pickers
    has_score_lines: bool = False  # its export may quote a score sheet
    has_emblems: bool = False  # its `emblems` module draws the tokens on a map

    def emblem_painter(self) -> DrawEmblem | None:
        name = f"{__package__}.{self.package}.emblems"
        return import_module(name).draw_emblem if self.has_emblems else None

    def book_art(self) -> Art:
        """The painter of the book's pictures. Only a game with a book has one."""
        art: Art = import_module(f"{__package__}.{self.package}.art.book").draw_art
        return art

    def scene(self) -> StageScene:
        module = import_module(f"{__package__}.{self.package}.scene")
        scene: StageScene = getattr(module, self.scene_class)()
        return scene

    def setup_panel(self, attempt: Attempt) -> SetupPanel:
        panel: SetupPanel = import_module(f"{__package__}.{self.package}.setup").Panel(attempt)
        return panel

    def extras(self, viewpoint: Viewpoint, scene: QGraphicsScene, *, resumed: bool) -> Extras:
        if not self.has_extras:
            return Extras()
        make: MakeExtras = import_module(f"{__package__}.{self.package}.console.extras").extras
        return make(viewpoint, scene, resumed)


CATALOGUE = {
    "cage-match": Entry(
        name="Narrative Cage Match",
        pitch="Six players in mid-auction, aboard The Night Ferry",
        credit="The Narrative Cage Match is by Robin D. Laws (Hogshead Publishing, 2000).",
        package="cage_match",
        scene_class="MatchScene",
        has_score_lines=True,
    ),
    "gods": Entry(
        name="Game of the Gods",
        pitch="Four heroes and their debts, in the third quest",
        credit="The rules of Game of the Gods name no author.",
        package="gods",
        scene_class="SagaScene",
        has_extras=True,
    ),
    "thoth": Entry(
        name="Gadding-Thoth",
        pitch="Five explorers meet a crab on The Dyers’ Terraces",
        credit="Gadding-Thoth is by Chris Sakkas (CC BY-SA 3.0), with material from Dungeon World "
        "by Adam Koebel and Sage LaTorra (CC BY 3.0).",
        package="thoth",
        has_emblems=True,
        scene_class="ThothScene",
        has_extras=True,
    ),
}
