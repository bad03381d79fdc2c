"""The About dialog: the version, the games' authors, and the licences of the app's parts."""

import re
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from companion import __version__
from companion.data import RESOURCES
from companion_ui import desktop_integration
from companion_ui.licences import notices
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.widgets.containers import Dialog, Parchment, Scroll
from companion_ui.widgets.layout import Painted, column, row
from companion_ui.widgets.notice import attempt, notify
from companion_ui.widgets.text import Label, TextEdit
from companion_ui.widgets.tile import Tile

CREDITS = {
    "The Narrative Cage Match": (
        "From “Pantheon and Other Roleplaying Games” by Robin D. Laws (Hogshead Publishing, 2000; "
        "all rights reserved). The app keeps the names and point values of its five scenarios, "
        "and tells the rest in its own words."
    ),
    "Game of the Gods": "Its rules name no author or licence. They are retold here.",
    "Gadding-Thoth": (
        "From “A Byzantine City, One Half as Old as Time” by Chris Sakkas (2013, CC BY-SA 3.0), "
        "with material from “Dungeon World” by Adam Koebel and Sage LaTorra (CC BY 3.0)."
    ),
    "The app": (
        "It is unofficial, and free under the MIT licence. It is made with Python, and with Qt "
        "under the LGPL. The fonts are Cinzel, Literata and Atkinson Hyperlegible."
    ),
}


class _Icon(Painted):
    def __init__(self) -> None:
        super().__init__()
        self._picture = QImage(RESOURCES / "icon.png")
        self.wide(84).high(84)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        smooth = Qt.TransformationMode.SmoothTransformation
        pixels = round(self.width() * self.devicePixelRatioF())
        painter.drawImage(rect, self._picture.scaledToWidth(pixels, smooth))


class AboutDialog(Dialog):
    def __init__(self) -> None:
        super().__init__("About", 1160, tall=True)
        self._page = column()
        self.add((self._page, 1))
        self._show_credits()

    def _show_credits(self) -> None:
        name = column(
            None,
            Label("Table Companion", title_font(32), palette.GILT),
            Label(f"Version {__version__}", label_font(20)),
            None,
            gap=0,
        )
        licences = Tile("Licences", self._show_licences, key="L", name="licences").snug(48)
        credits = [
            column(
                Label(title, title_font(20), palette.RED),
                Label(words, story_font(20), palette.INK, wrap=True),
                gap=2,
            )
            for title, words in CREDITS.items()
        ]
        page = Parchment(column(Scroll(column(*credits, None, gap=18)), margin=22))
        top = row(_Icon(), (name, 1), *self._listing(), licences, gap=16)
        self._page.refill(top, (page, 1))

    def _listing(self) -> list[Tile]:
        """A downloaded program has no installer to put it among the other apps."""
        if not desktop_integration.POSSIBLE:
            return []
        listed = desktop_integration.is_added()

        def change() -> None:
            act = desktop_integration.remove if listed else desktop_integration.add
            attempt(self, lambda: notify(self, act(), good=True))
            self._show_credits()

        label = "Remove from my apps" if listed else "Add to my apps"
        return [Tile(label, change, key="M", name="my apps").snug(48)]

    def _show_licences(self) -> None:
        listed, text = notices(), TextEdit("The licence", "")
        text.setReadOnly(True)
        keyboard = Qt.TextInteractionFlag.TextSelectableByKeyboard
        text.setTextInteractionFlags(text.textInteractionFlags() | keyboard)

        def show(chosen: int) -> None:
            text.setPlainText(_unwrapped(listed[chosen].text))
            for index, tile in enumerate(tiles):
                tile.lit = index == chosen
                tile.update()

        tiles = [
            Tile(notice.name, partial(show, index), hint=notice.licence, size=17).high(58)
            for index, notice in enumerate(listed)
        ]
        show(0)
        back = Tile("The credits", self._show_credits, key="C", name="credits").high(48)
        shelf = Painted(column((Scroll(column(*tiles, None, gap=6)), 1), back)).wide(290)
        self._page.refill((row(shelf, (text, 1), gap=14), 1))


def _unwrapped(text: str) -> str:
    """A licence comes broken into lines for a terminal, which the page would break again."""
    return re.sub(r"(?<=[^\n]{56})\n *(?=[^\s*-])(?!\w+: )", " ", text)
