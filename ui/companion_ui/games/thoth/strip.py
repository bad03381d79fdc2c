"""The explorers, in a strip along the foot of the stage."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.thoth.view_models import Tile
from companion_ui.pieces.beads import draw_bead
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.tokens import draw_crown
from companion_ui.stage.canvas import MARGINS, SMALLEST
from companion_ui.stage.company import spare
from companion_ui.stage.long_words import unbroken
from companion_ui.stage.names import shortened
from companion_ui.stage.panel import Layout, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_mat
from companion_ui.theme.paint import circle, downward, fill, inset, rounded, stroke
from companion_ui.theme.text import CENTRE, RIGHT, draw_paragraph, draw_text, text_width

BLOOD = QColor("#D8453A")

_FULL, _ONE_ROW = 5, 8
_GAP, _HIGH, _LOW = 14, 166, 98


def strip_top(party: Sequence[Tile]) -> float:
    return MARGINS.bottom() - (_HIGH if len(party) <= _ONE_ROW else 2 * _LOW + 10)


def arrange_strip(party: Sequence[Tile], *, joining: bool) -> Layout:
    """While phones are `joining`, their code has the end of the strip."""
    rows = [party] if len(party) <= _ONE_ROW else _halves(party)
    height, top = _HIGH if len(rows) == 1 else _LOW, strip_top(party)
    room, layout = MARGINS.adjusted(0, top - MARGINS.top(), 0, 0), Layout()
    if joining:
        layout["joining"] = spare(room.adjusted(room.width() - _HIGH, 0, 0, 0))
        room.setWidth(room.width() - _HIGH - _GAP)
    names = tuple(tile.name for tile in party)
    for row in filter(None, rows):
        # In a crowded single row, whoever acts keeps a full card and the rest give way.
        shares = [1.5 if t.acting and _FULL < len(party) <= _ONE_ROW else 1 for t in row]
        places = max(sum(shares), len(rows[0]), _FULL - 1)
        unit = (room.width() - _GAP * (len(rows[0]) - 1)) / places
        left = room.center().x() - (unit * sum(shares) + _GAP * (len(row) - 1)) / 2
        for tile, share in zip(row, shares, strict=True):
            rect = QRectF(left, top, unit * share, height)
            layout[f"explorer {tile.number}"] = panel(
                _draw_tile, rect, tile, names, party.index(tile)
            )
            left += rect.width() + _GAP
        top += height + 10
    return layout


def _halves(party: Sequence[Tile]) -> list[Sequence[Tile]]:
    half = (len(party) + 1) // 2
    return [party[:half], party[half:]]


def draw_pips(painter: QPainter, rect: QRectF, left: int, most: int, empty: QColor) -> None:
    """A bead for each point left and a ring for each lost; a bar where they would be specks."""
    step = min(rect.height(), rect.width() / max(most, 1))
    if step < 11:
        bar = inset(rect, 0, rect.height() / 2 - 7)
        fill(painter, rounded(bar.adjusted(0, 0, bar.width() * (left / most - 1), 0), 7), BLOOD)
        stroke(painter, rounded(bar, 7), empty, 1.5)
        return
    for index in range(most):
        centre = QPointF(rect.left() + step * (index + 0.5), rect.center().y())
        if index < left:
            draw_bead(painter, centre, step * 0.46, BLOOD)
        else:
            stroke(painter, circle(centre, step * 0.38), empty, 1.5)


def _draw_pill(painter: QPainter, line: QRectF, text: str, *, grim: bool) -> QRectF:
    font = label_font(SMALLEST, bold=True)
    width = min(text_width(text, font) + 22, line.width())
    pill = QRectF(line.right() - width, line.center().y() - 19, width, 38)
    fill(
        painter,
        rounded(pill, 19),
        downward(pill, *palette.RED_RIBBON) if grim else palette.PARCHMENT,
    )
    draw_text(
        painter, inset(pill, 10, 0), text, font, palette.IVORY if grim else palette.INK, CENTRE
    )
    return pill


def _draw_tile(
    painter: QPainter, rect: QRectF, tile: Tile, names: Sequence[str], place: int
) -> None:
    draw_mat(painter, rect, active=tile.acting, corner=18, stitched=False)
    wide, low = rect.width() > 290, rect.height() < _HIGH
    body = inset(rect, 16 if wide else 10, 6 if low else 12)
    pitch = body.height() / (2 if low else 3)
    lines = [QRectF(body.left(), body.top() + pitch * n, body.width(), pitch) for n in range(3)]
    ink = palette.MIST if tile.dim else palette.IVORY
    radius, head = 22 if wide else 16, QRectF(lines[0])
    mark = QPointF(head.left() + radius, head.center().y())
    if tile.pill == "Dead":
        draw_glyph(painter, mark, 1.8 * radius, "skull", palette.MIST)
    elif tile.colour is not None:
        draw_medallion(painter, mark, radius, tile.colour, greyed=tile.dim)
    if tile.pill == "Dead" or tile.colour is not None:
        head.setLeft(head.left() + 2 * radius + (12 if wide else 7))
    pill = tile.pill or "Lead" * tile.lead
    needs = text_width(tile.name, story_font(SMALLEST, bold=True)) + 30
    beside = bool(pill) and needs + text_width(pill, label_font(28, bold=True)) <= head.width()
    if beside and wide:
        head.setRight(_draw_pill(painter, head, pill, grim=bool(tile.pill)).left() - 8)
    if tile.lead and not (beside and wide and pill == "Lead"):
        draw_crown(painter, QPointF(rect.right() - 26, rect.top() - 1), 32)
    font = story_font(36 if wide else 30, bold=True)
    # A long name takes a second line, in place of Armour and Status.
    wraps = not low and needs - 30 > head.width()
    if wraps:
        head.setHeight(2 * pitch + 2)
        name = unbroken(tile.name, font, head.width())
        draw_paragraph(painter, head, name, font, ink, smallest=SMALLEST, leading=1.1)
    else:
        name = shortened(names, place, font, head.width())
        draw_text(painter, head, name, font, ink, smallest=SMALLEST)

    hp, health = f"{tile.hp}/{tile.most_hp}", QRectF(lines[2 if wraps else 1])
    words = f"HP {hp}" if wide or not (low or wraps) else hp
    taken = draw_text(painter, health, words, label_font(SMALLEST, bold=True), ink)
    health.setLeft(taken.right() + 12)
    unsaid = tile.pill and not (beside and wide)
    if unsaid and (low or wide or wraps):
        _draw_pill(painter, health, tile.pill, grim=True)
    else:
        pips = inset(health, 0, pitch / 2 - 9)
        draw_pips(painter, pips, tile.hp, tile.most_hp, palette.faded(palette.MIST, 0.6))
    if low or wraps:
        return
    if unsaid and not wide:
        _draw_pill(painter, lines[2], tile.pill, grim=True)
        return
    armour, status = ("Armour", "Status") if wide else ("Ar", "St")
    font = label_font(SMALLEST)
    left = lines[2].adjusted(0, 0, -body.width() * 0.48, 0)
    left = draw_text(painter, left, f"{armour} {tile.armour}", font, palette.MIST)
    right = lines[2].adjusted(left.width() + 12, 0, 0, 0)
    draw_text(painter, right, f"{status} {tile.status}", font, palette.MIST, RIGHT)
