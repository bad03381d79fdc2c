"""While sheets are folded and passed: who has each one, and who is still writing."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.thoth.state import FOLDS
from companion.games.thoth.views.models import FoldedSheet, Writer
from companion_ui.games.thoth.stage.lists import draw_heading
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.tokens import draw_seal
from companion_ui.stage.canvas import MARGINS, SMALLEST
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.regions import cells
from companion_ui.stage.truncate import shortened
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_mat, draw_parchment
from companion_ui.theme.paint import downward, fill, inset, polygon, rounded, stroke
from companion_ui.theme.text import (
    CENTRE,
    draw_paragraph,
    draw_text,
)


def _draw_folded(painter: QPainter, rect: QRectF, sheet: FoldedSheet) -> None:
    """Each step written is a pleat. A finished sheet is sealed; any other shows who has it."""
    draw_parchment(painter, rect, corner=6)
    pleat = rect.height() / FOLDS
    for step in range(FOLDS):
        band = QRectF(rect.left(), rect.top() + step * pleat, rect.width(), pleat)
        if step < sheet.folds:
            left, top, right, bottom = band.left(), band.top(), band.right(), band.bottom()
            shape = polygon((left, top), (right, top), (right + 4, bottom), (left - 4, bottom))
            fill(
                painter,
                shape,
                downward(
                    band,
                    palette.mixed(palette.PARCHMENT_EDGE, palette.SEPIA, 0.35),
                    palette.PARCHMENT,
                ),
            )
            stroke(painter, shape, palette.DARK_BRASS, 1.2)
        else:
            line = QRectF(band.left() + 14, band.bottom() - pleat * 0.3, band.width() - 28, 1.5)
            painter.fillRect(line, palette.faded(palette.DARK_BRASS, 0.5))
    radius = min(rect.width() * 0.3, pleat * 0.75, 46)
    if sheet.holder is None:
        draw_seal(painter, rect.center(), radius * 1.15)
    else:
        level = rect.top() + pleat * (sheet.folds + 0.5)
        draw_medallion(
            painter, QPointF(rect.right() - radius * 0.7, level), radius * 0.85, sheet.holder
        )
        draw_glyph(
            painter, QPointF(rect.left() + 28, level), min(pleat * 0.8, 36), "quill", palette.SEPIA
        )


def _draw_writer(painter: QPainter, rect: QRectF, writer: Writer, names: Sequence[str]) -> None:
    draw_mat(painter, rect, active=writer.busy, corner=18, stitched=False)
    draw_medallion(painter, QPointF(rect.left() + 46, rect.center().y()), 30, writer.colour)
    words = rect.adjusted(92, 8, -14, -8)
    upper, lower = (
        words.adjusted(0, 0, 0, -words.height() / 2),
        words.adjusted(0, words.height() / 2, 0, 0),
    )
    font = label_font(36, bold=True)
    name = shortened(names, names.index(writer.name), font, upper.width())
    draw_text(painter, upper, name, font, palette.IVORY, smallest=SMALLEST)
    ink = palette.GILT if writer.busy else palette.GOOD if writer.done else palette.MIST
    draw_text(painter, lower, writer.doing, label_font(30), ink, smallest=SMALLEST)


def _draw_on_paper(painter: QPainter, rect: QRectF) -> None:
    stroke(painter, rounded(rect, 14), palette.faded(palette.MIST, 0.4), 2, dash=9)
    words = "Fold and pass real sheets for these. You will copy them in afterwards."
    font = story_font(38, italic=True)
    draw_paragraph(painter, inset(rect, 80, 20), words, font, palette.MIST, CENTRE)


def arrange_sheets(name: str, rect: QRectF, sheets: Sequence[FoldedSheet]) -> Layout:
    done = sum(sheet.holder is None for sheet in sheets)
    aside = f"{done} of {len(sheets)} finished" if sheets else "On paper"
    layout: Layout = {name: panel(draw_heading, rect, name, aside)}
    room, sheets = rect.adjusted(0, 64, 0, 0), sheets[-16:]
    if not sheets:
        layout[f"{name} on paper"] = panel(_draw_on_paper, room)
    rows = 1 if len(sheets) <= 3 else 2
    columns = max(1, -(-len(sheets) // rows))
    width, height = min(320, (room.width() + 26) / columns), min(440, (room.height() + 24) / rows)
    width = min(width, height * 0.86)
    for index, sheet in enumerate(sheets):
        down, across = divmod(index, columns)
        in_row = min(columns, len(sheets) - down * columns)
        left = room.center().x() + (across - in_row / 2) * width + 13
        top = room.center().y() + (down - rows / 2) * height + 12
        layout[f"{name} {index}"] = panel(
            _draw_folded, QRectF(left, top, width - 26, height - 24), sheet
        )
    return layout


def arrange_writers(writers: Sequence[Writer]) -> Layout:
    """Along the foot of the stage, in one row or two."""
    rows = 1 if len(writers) <= 4 else 2
    room = MARGINS.adjusted(0, MARGINS.height() - rows * 120 + 12, 0, 0)
    places = cells(room, len(writers), -(-len(writers) // rows), 420, 14)
    names = tuple(writer.name for writer in writers)
    return {
        f"writer {index}": panel(_draw_writer, rect, writers[index], names)
        for index, rect in enumerate(places)
    }
