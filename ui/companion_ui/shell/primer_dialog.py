"""The dialog that turns the pages of how to play."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion_ui.games.catalogue import CATALOGUE
from companion_ui.games.primer_pages import pages_of
from companion_ui.games.primer_scene import PrimerScene
from companion_ui.screens.stage_director import StageDirector
from companion_ui.stage.view import StageView
from companion_ui.theme import palette
from companion_ui.widgets.containers import Dialog, Overlay
from companion_ui.widgets.layout import column, row
from companion_ui.widgets.tile import Tile


def primer_dialog(director: StageDirector, kind: str, teach: Callable[[str], object]) -> Overlay:
    """With no `kind`, it asks which game to `teach`."""
    if kind and pages_of(kind):
        return Primer(director, kind)
    dialog = Dialog("How to play")
    dialog.setObjectName("primer")
    if kind:
        return dialog.say("This game has no pages for the stage. F1 explains the present moment.")
    for number, taught in enumerate(filter(pages_of, CATALOGUE), 1):
        name = CATALOGUE[taught].name
        dialog.add(dialog.choice(Tile(name, partial(teach, taught), key=str(number), name=taught)))
    return dialog


class Primer(Overlay):
    """It fills the window, which with one screen is all that the table has."""

    def __init__(self, director: StageDirector, kind: str) -> None:
        self._scene, self._buttons = PrimerScene(kind), row(margin=(22, 0, 22, 12))
        self._view = StageView(self._scene)
        super().__init__(column((self._view, 1), self._buttons))
        self.setObjectName("primer")
        self.setAccessibleName("How to play")
        self.closed.connect(director.cover(self._scene))
        self._turn_to(0)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, palette.NIGHT)

    def _turn_to(self, number: int) -> None:
        self._scene.turn_to(number)
        pages = self._scene.pages
        page, last = pages[number], number == len(pages) - 1
        points = (f"{point.heading}. {point.text}" for point in page.points)
        self._view.setAccessibleName(" ".join((f"{page.title}.", *points, page.moral)))
        leave = Tile("Close", self.dismiss, key="Esc", name="close")
        leave.other_key = "F6"
        first = "This is the first page." * (number == 0)
        back = Tile(
            "Back", partial(self._turn_to, number - 1), key="Left", refused=first, name="back"
        )
        label = "That is all" if last else f"Next: {pages[number + 1].title}"
        go = self.dismiss if last else partial(self._turn_to, number + 1)
        onward = Tile(label, go, key="Enter", look="brass", name="next")
        onward.other_key = "Right"
        self._buttons.refill(leave.snug(52), None, back.snug(52), onward.wide(440).high(52))
