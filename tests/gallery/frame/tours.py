"""What a wing of the gallery gives, and how the wings are found."""

import pkgutil
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module

from PySide6.QtGui import QImage

from companion import bidi
from companion.table.table import Table
from companion_ui.screens.stage_director import StageDirector
from companion_ui.stage.scene import StageScene
from tests import gallery
from tests.support.legibility import AWKWARD_NAMES

NAMES = ("Noor", "Tomas", "Imogen", "Kwame", "Yuki", "Rafa", "Odile", "Sam")
PARTIES = {"fewest": NAMES[:2], "most": NAMES, "awkward": AWKWARD_NAMES}


@dataclass(frozen=True)
class Stop:
    """A screen on a tour. It is looked at before the tour goes on, so it may hold a live table."""

    name: str  # "An auction"; no two alike in one tour
    table: Table | None = None
    look: Callable[[StageScene], object] | None = None  # turns the stage to a page of its own
    scene: StageScene | None = None  # for a screen that belongs to no game
    console: bool = True  # false where the laptop shows nothing new

    @contextmanager
    def staged(self):
        """The scene that the TV shows here, at rest."""
        if self.table:
            bidi.know_names(place.name for place in self.table.state.seats)
        director = StageDirector()
        director.follow(self.table)
        try:
            scene = self.scene or director.scene
            if self.look:
                self.look(scene)
            scene.settle()
            yield scene
        finally:
            director.follow(None)


@dataclass(frozen=True)
class Picture:
    name: str
    image: QImage
    view: str = "console"  # or "stage", "phone"
    party: str = ""  # one of the `PARTIES`, if it matters


def wings(having="TITLE"):
    """The modules that have this, by name."""
    names = (found.name for found in pkgutil.iter_modules(gallery.__path__) if not found.ispkg)
    modules = {
        name: import_module(f"{gallery.__name__}.{name}")
        for name in names
        if name not in ("render", "conftest") and not name.startswith("test_")
    }
    return {name: module for name, module in modules.items() if hasattr(module, having)}
