"""What the stage says of the phones, over any scene: how to join, and who has dropped out."""

import re
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.rules.wording import counted, listed
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import CANVAS, MARGINS, SMALLEST
from companion_ui.stage.panel import Layout, Panel, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, title_font
from companion_ui.theme.materials import draw_enamel, draw_mat
from companion_ui.theme.paint import fill, inset, rounded, saved
from companion_ui.theme.text import CENTRE, RIGHT, draw_text, text_width

_QUIET = 2  # modules of blank round a code
_RAIL = QRectF(MARGINS.left(), 1030, MARGINS.width(), 44)
_SCANNED = 144  # the least side of a code that is worth its room
_WORDS = 320  # the room that the address needs beside it
_EDGE = QRectF(1828, 4, 89, 89)

Sitter = tuple[str, int, str]  # a name, a colour, and "connected", "offline" or nothing


@dataclass(frozen=True)
class Company:
    link: str
    address: str
    code: str
    large: bool
    seats: tuple[Sitter, ...]
    news: str = ""


def spare(rect: QRectF) -> Panel:
    """Room that a scene leaves empty, for the code."""
    return panel(_draw_nothing, rect)


def arrange_company(company: Company, place: QRectF | None) -> Layout:
    """With no `place` to itself, it keeps to the margins, which no scene uses."""
    typed = company.address, company.code
    if company.large:
        layout = {"joining": panel(_draw_invitation, CANVAS, company.link, *typed, company.seats)}
    elif place is None:
        layout = {
            "joining": panel(draw_code, _EDGE, company.link),
            "address": panel(_draw_address, QRectF(1020, 5, 800, 42), *typed),
        }
    elif place.height() < _SCANNED:
        layout = {"joining": panel(_draw_address, place, *typed)}
    elif place.width() < _SCANNED + _WORDS:
        layout = {"joining": panel(_draw_ticket, place, company.link, company.code)}
    else:
        layout = {"joining": panel(_draw_corner, place, company.link, *typed)}
    offline = tuple(one for one in company.seats if one[2] == "offline")
    if company.news:
        layout["phones"] = panel(_draw_news, _RAIL, company.news)
    elif offline and not company.large:
        layout["phones"] = panel(_draw_offline, _RAIL, offline)
    return layout


@lru_cache(maxsize=4)
def _modules(link: str) -> tuple[bytes, ...]:
    import segno  # not worth a slower start

    # Apart, the digits of the address pack tighter, and the longest fits the smaller size of code.
    parts = [part for part in re.split(r"(?<=//)|(?=#)", link) if part]
    code = segno.make(parts, error="l", micro=False)  # type: ignore[arg-type]
    return tuple(map(bytes, code.matrix))


def draw_code(painter: QPainter, rect: QRectF, link: str) -> None:
    rows = _modules(link)
    side = rect.width() // (len(rows) + 2 * _QUIET)
    left, top = (round(n - side * len(rows) / 2) for n in (rect.center().x(), rect.center().y()))
    fill(painter, rounded(rect, side), palette.WHITE)
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for y, modules in enumerate(rows):
            for x in (x for x, dark in enumerate(modules) if dark):
                painter.fillRect(QRectF(left + x * side, top + y * side, side, side), palette.NIGHT)


def _draw_nothing(painter: QPainter, rect: QRectF) -> None:
    pass


def _draw_ticket(painter: QPainter, rect: QRectF, link: str, code: str) -> None:
    font, side = label_font(SMALLEST, bold=True), min(rect.width(), rect.height() - 34)
    fill(painter, rounded(rect, 8), palette.WHITE)
    draw_code(painter, QRectF(rect.center().x() - side / 2, rect.top(), side, side), link)
    words = f"Room {code}" if text_width(f"Room {code}", font) <= rect.width() - 12 else code
    draw_text(painter, rect.adjusted(0, side - 4, 0, 0), words, font, palette.NIGHT, CENTRE)


def _draw_corner(painter: QPainter, rect: QRectF, link: str, address: str, code: str) -> None:
    side = min(rect.height(), rect.width() - _WORDS)
    square = QRectF(rect.right() - side, rect.top(), side, side)
    draw_code(painter, square, link)
    line = QRectF(rect.left() - 20, rect.top() + 6, square.left() - rect.left() + 4, 40)
    draw_text(painter, line, address, label_font(SMALLEST), palette.IVORY, RIGHT)
    room = f"Room {code}"
    draw_text(
        painter, line.translated(0, 40), room, label_font(34, bold=True), palette.IVORY, RIGHT
    )


def _draw_address(painter: QPainter, rect: QRectF, address: str, code: str) -> None:
    words, font = f"{address} · Room {code}", label_font(SMALLEST)
    plate = rect.adjusted(rect.width() - text_width(words, font) - 40, 0, 0, 0)
    draw_mat(painter, plate, corner=12, stitched=False, shadow=False)
    draw_text(painter, plate, words, font, palette.IVORY, CENTRE)


def _draw_news(painter: QPainter, rect: QRectF, news: str) -> None:
    font = label_font(30, bold=True)
    plate = inset(rect, max(0, rect.width() - text_width(news, font) - 64) / 2, 0)
    draw_enamel(painter, plate, palette.NAVY_ENAMEL)
    draw_text(painter, inset(plate, 20, 0), news, font, palette.IVORY, CENTRE, smallest=SMALLEST)


def _draw_offline(painter: QPainter, rect: QRectF, offline: tuple[Sitter, ...]) -> None:
    font, lead = label_font(30, bold=True), 62 + 40 * len(offline)
    words = f"{listed([name for name, _, _ in offline])} {'are' if offline[1:] else 'is'} offline"
    if text_width(words, font) > rect.width() - lead - 30:
        words = f"{counted(len(offline), 'phone')} offline"
    plate = inset(rect, (rect.width() - text_width(words, font) - lead - 28) / 2, 0)
    draw_mat(painter, plate, corner=14, stitched=False)
    middle = plate.center().y()
    draw_glyph(painter, QPointF(plate.left() + 32, middle), 28, "warning", palette.WARNING)
    for index, (_, colour, _) in enumerate(offline):
        draw_medallion(painter, QPointF(plate.left() + 76 + 40 * index, middle), 17, colour)
    draw_text(painter, plate.adjusted(lead + 4, 0, 0, 0), words, font, palette.WARNING)


def _draw_invitation(
    painter: QPainter, rect: QRectF, link: str, address: str, code: str, seats: tuple[Sitter, ...]
) -> None:
    painter.fillRect(rect, palette.faded(palette.NIGHT, 0.8))
    board = inset(rect, 150, 84)
    draw_mat(painter, board, corner=28)
    draw_code(painter, QRectF(board.left() + 60, board.top() + 60, 594, 594), link)
    line = QRectF(board.left() + 700, board.top() + 70, board.width() - 760, 110)
    lines = (
        ("Scan to join", title_font(84), palette.GILT, 160),
        ("or open, in any browser,", label_font(40), palette.MIST, 86),
        (address, label_font(76, bold=True), palette.IVORY, 120),
        ("and give the room code", label_font(40), palette.MIST, 106),
        (code, label_font(108, bold=True), palette.GILT, 0),
    )
    for words, font, ink, down in lines:
        draw_text(painter, line, words, font, ink, CENTRE, smallest=40)
        line.translate(0, down)
    width = min(250, (board.width() - 80) / max(1, len(seats)))
    for index, (name, colour, phone) in enumerate(seats):
        centre = QPointF(rect.center().x() + (index - (len(seats) - 1) / 2) * width, 816)
        draw_medallion(painter, centre, 38, colour, greyed=phone != "connected")
        below = QRectF(centre.x() - width / 2 + 6, centre.y() + 44, width - 12, 44)
        font = label_font(34, bold=True)
        draw_text(painter, below, name, font, palette.IVORY, CENTRE, smallest=SMALLEST)
        ink = {"connected": palette.GOOD, "offline": palette.WARNING}.get(phone, palette.MIST)
        words = phone.capitalize() or "No phone"
        draw_text(painter, below.translated(0, 42), words, label_font(SMALLEST), ink, CENTRE)
