"""What the GM keeps an eye on: each explorer's HP, the doom dice, and hard moves owed."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.thoth.views import models
from companion.ink.view import Token
from companion.rules.wording import counted
from companion_ui.games.thoth.stage.doom_tray import DOOM_RED
from companion_ui.games.thoth.stage.health import draw_pips
from companion_ui.maps.render.tokens import draw_counter
from companion_ui.pieces.dice import draw_die
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import brass_trim, draw_walnut
from companion_ui.theme.paint import around, downward, fill, inset, rounded, stroke
from companion_ui.theme.text import CENTRE, RIGHT, draw_text, text_width
from companion_ui.widgets.layout import PaintedLabel
from companion_ui.widgets.tile import Tile, plain_tip

_TALL = 70  # a card of this height has a third line, for Armour and Status
_WIDE = 180


class ExplorerCard(Tile):
    shown = (*Tile.shown, "explorer", "token")

    def __init__(
        self, explorer: models.Tile, token: Token, action: Callable[[], object], *, lit: bool
    ) -> None:
        figures = f"HP {explorer.hp}/{explorer.most_hp}"
        about = (figures, f"Armour {explorer.armour}", f"Status {explorer.status}", explorer.pill)
        hint = ", ".join(filter(None, about))
        super().__init__(
            explorer.name, action, hint=hint, lit=lit, name=f"explorer {explorer.number}"
        )
        self.explorer, self.token = explorer, token
        self.setToolTip(plain_tip(f"{explorer.name}: {hint}"))

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        one, tall, wide = self.explorer, rect.height() >= _TALL, rect.width() >= _WIDE
        body = inset(rect, 11 if wide else 8, 6 if tall else 2)
        pitch = body.height() / (3 if tall else 2)
        head, health, foot = (
            QRectF(body.left(), body.top() + pitch * n, body.width(), pitch) for n in range(3)
        )
        radius = 13 if tall else 10
        draw_counter(
            painter, QPointF(head.left() + radius, head.center().y()), radius, self.token, None
        )
        head.setLeft(head.left() + 2 * radius + 5)
        font, ink = story_font(19 if wide else 16, bold=True), palette.IVORY
        pill = one.pill or "Lead" * one.lead
        beside = wide and text_width(f"{one.name} {pill}", font) + 10 < head.width()
        if pill and beside:
            head.setRight(_draw_pill(painter, head, pill, grim=bool(one.pill)).left() - 4)
        draw_text(painter, head, one.name, font, palette.MIST if one.dim else ink, smallest=14)
        words = f"{'HP ' * wide}{one.hp}/{one.most_hp}"
        ink = palette.HARM if one.hurt else ink
        taken = draw_text(painter, health, words, label_font(16, bold=True), ink)
        health.setLeft(taken.right() + 6)
        if one.pill and not beside:
            _draw_pill(painter, health, one.pill, grim=True)
        else:
            pips = inset(health, 0, health.height() / 2 - 6.5)
            draw_pips(painter, pips, one.hp, one.most_hp, palette.faded(palette.MIST, 0.6))
        if tall:
            armour, status = ("Armour", "Status") if wide else ("Ar", "St")
            draw_text(painter, foot, f"{armour} {one.armour}", label_font(16), palette.MIST)
            draw_text(painter, foot, f"{status} {one.status}", label_font(16), palette.MIST, RIGHT)


def _draw_pill(painter: QPainter, line: QRectF, text: str, *, grim: bool) -> QRectF:
    font = label_font(14, bold=True)
    width = min(text_width(text, font) + 16, line.width())
    pill = QRectF(line.right() - width, line.center().y() - 10, width, 20)
    fill(painter, rounded(pill, 10), palette.RED_RIBBON[0] if grim else palette.PARCHMENT)
    draw_text(
        painter, inset(pill, 4, 0), text, font, palette.IVORY if grim else palette.INK, CENTRE
    )
    return pill


class DoomTray(PaintedLabel):
    def __init__(self) -> None:
        super().__init__()
        self._tray: models.Tray | None = None
        self.setObjectName("doom tray")
        self.high(74)

    def follow(self, tray: models.Tray) -> None:
        self._tray = tray
        dice = "on the table" if tray.real else ", ".join(map(str, tray.dice)) or "none"
        self.setAccessibleName(f"Doom dice: {dice}")
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if (tray := self._tray) is None:
            return
        head, box = QRectF(2, 0, rect.width() - 4, 26), rect.adjusted(0, 26, 0, 0)
        draw_text(painter, head, "Doom dice", title_font(18), palette.GILT)
        draw_text(painter, head, tray.odds, label_font(16), palette.IVORY, RIGHT)
        draw_walnut(painter, box, 10)
        bed = inset(box, 4)
        fill(painter, rounded(bed, 7), downward(bed, *reversed(palette.DARK_GREEN_FELT)))
        stroke(painter, rounded(bed, 7), brass_trim(bed), 1.5)
        if tray.real:
            font = story_font(17, italic=True)
            draw_text(painter, bed, "In the middle of the table", font, palette.IVORY, CENTRE)
            return
        for face in range(1, 7):
            centre = QPointF(bed.left() + bed.width() / 6 * (face - 0.5), bed.center().y())
            if face in tray.dice:
                draw_die(painter, centre, 31, face, body=DOOM_RED, pips=palette.IVORY)
            else:
                place = around(centre, 14)
                stroke(painter, rounded(place, 5), palette.faded(palette.MIST, 0.55), 1.2, dash=4)
                draw_text(painter, place, str(face), label_font(16), palette.MIST, CENTRE)


class OwedTile(Tile):
    """Red for as long as a hard move is owed."""

    shown = (*Tile.shown, "owed")

    def __init__(self, owed: int, action: Callable[[], object], key: str, name: str) -> None:
        label = f"{counted(owed, 'hard move')} owed" if owed else "Hard move"
        super().__init__(label, action, key=key, size=18, name=name)
        self.owed = owed
        self.high(42)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        if self.owed:
            fill(painter, rounded(inset(rect, 1), 9), downward(rect, *palette.RED_RIBBON))
        super().draw_face(painter, rect)
