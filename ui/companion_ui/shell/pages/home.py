"""The first screen: carry on, start afresh, or look round a sample table."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from companion import __version__
from companion.errors import CompanionError
from companion.store.preview import Latest, read_preview
from companion_ui import APP_NAME
from companion_ui.games.catalogue import CATALOGUE
from companion_ui.pieces.beads import SPECIALS, draw_pile, draw_special
from companion_ui.pieces.dice import draw_die
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_rail
from companion_ui.theme.text import CENTRE, draw_text
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import Item, Painted, column, row
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Look, Tile
from companion_ui.widgets.window import Page


class Recent(NamedTuple):
    path: Path
    title: str
    latest: Latest | None = None
    trouble: bool = False

    @staticmethod
    def read(path: Path) -> "Recent":
        try:
            seen = read_preview(path)
        except CompanionError:
            return Recent(path, path.stem, trouble=True)
        return Recent(path, seen.title, seen.latest)


class _Masthead(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        middle = rect.center().x()
        draw_text(
            painter, QRectF(0, 14, rect.width(), 76), APP_NAME, title_font(58), palette.GILT, CENTRE
        )
        line = "Story games round a real table, with the bookkeeping on the TV"
        font = story_font(22, italic=True)
        draw_text(painter, QRectF(middle - 360, 90, 720, 34), line, font, palette.IVORY, CENTRE)
        draw_pile(painter, QPointF(middle - 470, 70), 58, 38, palette.seat_colour(2), seed=3)
        for special, (x, y) in zip(SPECIALS, ((-392, 30), (-382, 70), (-392, 110)), strict=True):
            draw_special(painter, QPointF(middle + x, y), 17, special)
        for face, x, y, tilt in ((6, 410, 50, -9), (3, 486, 62, 8), (6, 436, 116, 5)):
            draw_die(painter, QPointF(middle + x, y), 54, face, tilt=tilt)


class HomePage(Page):
    def __init__(
        self,
        recents: Sequence[Recent],
        *,
        resume: Callable[[Path], object],
        browse: Callable[[Path], object],
        new: Callable[[], object],
        choose: Callable[[], object],
        scenarios: Callable[[], object],
        sample: Callable[[str], object],
        sketch: Callable[[], object],
        menu: Callable[[], object],
        phones: Tile,
    ) -> None:
        last = next((recent for recent in recents if recent.latest), None)
        first: list[Item] = []
        if last and (game := last.latest):
            hint = f"{game.progress} · {game.players}"
            label = f"{'Back to' if game.over else 'Continue'} {game.title}"
            tile = Tile(
                label,
                partial(resume, last.path),
                hint=hint,
                key="Enter",
                look="brass",
                size=30,
                name="continue",
            )
            first.append((tile.high(76, 112), 16))
        fresh = Tile(
            "New campaign",
            new,
            hint="Seat the players and choose a story",
            key="N" if last else "Enter",
            look="leather" if last else "brass",
            size=22 if last else 30,
            name="new",
        )
        fresh.other_key = "N"
        opened = Tile(
            "Open a campaign file",
            choose,
            hint="Or drop one on this window",
            key="O",
            size=22,
            name="open",
        )
        samples = [
            Tile(
                entry.name,
                partial(sample, kind),
                hint=entry.pitch,
                key=str(index + 1),
                icon="play",
                name=f"sample {kind}",
            ).high(56, 64)
            for index, (kind, entry) in enumerate(CATALOGUE.items())
        ]
        starts: list[Item] = (
            [(row(fresh.high(56, 84), opened.high(56, 84)), 11)]
            if last
            else [(fresh.high(76, 112), 16), (opened.high(56, 84), 11)]
        )
        left = column(
            heading("Play"),
            *first,
            *starts,
            heading("Sample tables"),
            *((tile, 9) for tile in samples),
            None,
        )
        tiles: list[Item] = [_recent_tile(recent, recents, browse) for recent in recents]
        empty = Label(
            "None yet. Choose New campaign to begin, or look round a sample table first. "
            "A campaign is one group’s history: its players, and every game that they play. "
            "Each move is saved as it is made, so you can shut the laptop at any moment.",
            label_font(20),
            wrap=True,
        )
        sketching = Tile(
            "Sketch a district",
            sketch,
            hint="Draw a map for Gadding-Thoth",
            key="S",
            icon="quill",
            name="sketch",
        )
        right = column(
            heading("Recent campaigns"),
            (Scroll(column(*(tiles or [empty]), None, gap=8)), 1),
            sketching.high(62),
        )
        writing = Tile(
            "Scenarios",
            scenarios,
            hint="Write your own for the Cage Match",
            key="W",
            icon="quill",
            name="scenarios",
        )
        right.add(writing.high(62))
        credits = " ".join(entry.credit for entry in CATALOGUE.values())
        foot = Label(
            f"{credits} This app is unofficial. Version {__version__}.", label_font(15), wrap=True
        )
        settings = Tile("Menu", menu, key="Esc", size=17, name="menu").snug()
        body = row((left, 3), (right, 2), gap=36)
        super().__init__(
            column(
                _Masthead().high(148),
                (body, 1),
                row((foot, 1), row(phones, settings), gap=30),
                gap=12,
                margin=(84, 44, 84, 44),
            )
        )
        self.setAccessibleName("Home")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_rail(painter, rect, palette.GREEN_FELT, width=20, outer=0, inner=28)


def _recent_tile(recent: Recent, among: Sequence[Recent], browse: Callable[[Path], object]) -> Tile:
    """One that is in trouble can be pressed too: that offers its backup."""
    label = recent.title
    hint = "Cannot be opened. Press to see what to do" if recent.trouble else "No game yet"
    if game := recent.latest:
        hint = f"{game.title} · {game.played.day} {game.played:%B %Y}"
    if [other.title for other in among].count(label) > 1 and recent.path.stem != label:
        label = f"{label} ({recent.path.stem})"
    look: Look = "quiet" if recent.trouble else "leather"
    icon = "cross" if recent.trouble else ""
    action = partial(browse, recent.path)
    return Tile(label, action, hint=hint, icon=icon, look=look, name="recent").high(64)
