"""What the stage says of the phones, over any scene: how to join, and who has dropped out."""

import re
from dataclasses import dataclass
from functools import lru_cache

import segno
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.rules.wording import listed
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import CANVAS, MARGINS, SMALLEST
from companion_ui.stage.panel import Layout, Panel, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, title_font
from companion_ui.theme.materials import draw_enamel, draw_mat
from companion_ui.theme.paint import circle, fill, inset, rounded, saved, stroke
from companion_ui.theme.text import CENTRE, RIGHT, draw_text, text_width

_QUIET = 2  # modules of blank round a code
_RAIL = QRectF(MARGINS.left(), MARGINS.bottom() - 44, MARGINS.width(), 44)
_LEAST_NEWS = 780  # wide enough to cover the line under the brass plate, and not just its middle
_SCANNED = 144  # the least side of a code that is worth its room
_WORDS = 320  # the room that the address needs beside it
_LINE, _MEDALLION = 40, 33
_TOP_RIGHT = QRectF(MARGINS.right() - 1000, MARGINS.top(), 1000, _LINE)

Sitters = tuple[tuple[str, int, str], ...]  # a name, a colour, and "connected", "offline" or ""


@dataclass(frozen=True)
class JoinInfo:
    link: str
    address: str
    code: str
    large: bool
    seats: Sitters
    news: str = ""
    chairs: int = 0  # how many to show, counting empty ones


def spare(rect: QRectF) -> Panel:
    """Room that a scene leaves empty, for the code."""
    return panel(_draw_nothing, rect)


def arrange_join_info(join_info: JoinInfo, place: QRectF | None) -> Layout:
    """How to join and who is offline keep to `place`. Only passing news lies over the scene."""
    link, address, code, place = (
        join_info.link,
        join_info.address,
        join_info.code,
        place or _TOP_RIGHT,
    )
    offline = tuple(one for one in join_info.seats if one[2] == "offline")
    if join_info.large:
        joining = panel(
            _draw_invitation, CANVAS, link, address, code, join_info.seats, join_info.chairs
        )
    elif place.height() < _SCANNED:
        joining = panel(_draw_address, place, address, code, offline)
    elif place.width() < _SCANNED + _WORDS:
        joining = panel(_draw_ticket, place, link, code, offline)
    else:
        joining = panel(_draw_corner, place, link, address, code, offline)
    news = {"phones": panel(_draw_news, _RAIL, join_info.news)} if join_info.news else {}
    return {"joining": joining} | news


@lru_cache(maxsize=4)
def _modules(link: str) -> tuple[bytes, ...]:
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


def _draw_ticket(painter: QPainter, rect: QRectF, link: str, code: str, offline: Sitters) -> None:
    font, side = label_font(SMALLEST, bold=True), min(rect.width(), rect.height() - 34)
    fill(painter, rounded(rect, 8), palette.WHITE)
    draw_code(painter, QRectF(rect.center().x() - side / 2, rect.top(), side, side), link)
    if offline:
        foot = rect.adjusted(0, side, 0, 0)
        fill(painter, rounded(inset(foot, 2), 6), palette.NIGHT)
        _draw_offline(painter, inset(foot, 6, 0), offline, centred=True)
        return
    words = f"Room {code}" if text_width(f"Room {code}", font) <= rect.width() - 12 else code
    draw_text(painter, rect.adjusted(0, side - 4, 0, 0), words, font, palette.NIGHT, CENTRE)


def _draw_corner(
    painter: QPainter, rect: QRectF, link: str, address: str, code: str, offline: Sitters
) -> None:
    side = min(rect.height(), rect.width() - _WORDS)
    square = QRectF(rect.right() - side, rect.top(), side, side)
    draw_code(painter, square, link)
    line = QRectF(rect.left() - 20, rect.top() + 6, square.left() - rect.left() + 4, _LINE)
    draw_text(painter, line, address, label_font(SMALLEST), palette.IVORY, RIGHT)
    line.translate(0, _LINE)
    draw_text(painter, line, f"Room {code}", label_font(34, bold=True), palette.IVORY, RIGHT)
    if offline:
        _draw_offline(painter, line.adjusted(20, 48, 0, 48), offline)


def _draw_address(
    painter: QPainter, rect: QRectF, address: str, code: str, offline: Sitters
) -> None:
    """For a place too low for a code. Who is offline takes the address's part of it."""
    font, room = label_font(SMALLEST), f"Room {code}"
    if rect.height() >= 2 * _LINE:
        plate = rect
        first = QRectF(rect.left() + 14, rect.center().y() - _LINE, rect.width() - 28, _LINE)
        second = first.translated(0, _LINE)
    else:
        widths = text_width(address, font) + 24, text_width(room, font) + 24
        plate = rect.adjusted(max(0, rect.width() - sum(widths) - 20), 0, 0, 0)
        first = plate.adjusted(10, 0, -widths[1] - 10, 0)
        second = plate.adjusted(first.width() + 10, 0, -10, 0)
    draw_mat(painter, plate, corner=12, stitched=False, shadow=False)
    if offline:
        _draw_offline(painter, first, offline, centred=True)
    else:
        draw_text(painter, first, address, font, palette.IVORY, CENTRE)
    draw_text(painter, second, room, font, palette.GILT, CENTRE)


def _draw_news(painter: QPainter, rect: QRectF, news: str) -> None:
    font = label_font(30, bold=True)
    width = max(_LEAST_NEWS, text_width(news, font) + 64)
    plate = inset(rect, max(0, rect.width() - width) / 2, 0)
    draw_enamel(painter, plate, palette.NAVY_ENAMEL)
    draw_text(painter, inset(plate, 20, 0), news, font, palette.IVORY, CENTRE, smallest=SMALLEST)


def _draw_offline(
    painter: QPainter, rect: QRectF, offline: Sitters, *, centred: bool = False
) -> None:
    """Their medallions and their names, or as much of that as there is room for."""
    font, colours = label_font(SMALLEST, bold=True), [colour for _, colour, _ in offline]
    names = listed([name for name, _, _ in offline])
    for words, shown in (
        (f"{names} offline", colours),
        ("offline", colours),
        (f"{len(offline)} offline", []),
    ):
        lead = _MEDALLION * len(shown)
        slack = rect.width() - lead - text_width(words, font) - 4
        if slack >= 0:
            break
    left = rect.left() + slack / (2 if centred else 1)
    for index, colour in enumerate(shown):
        centre = QPointF(left + _MEDALLION * index + 14, rect.center().y())
        draw_medallion(painter, centre, 14, colour)
    draw_text(
        painter, rect.adjusted(left + lead - rect.left(), 0, 0, 0), words, font, palette.WARNING
    )


def _draw_invitation(
    painter: QPainter, rect: QRectF, link: str, address: str, code: str, seats: Sitters, chairs: int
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
    count = max(1, len(seats), chairs)
    width = min(250, (board.width() - 80) / count)
    for index in range(count):
        centre = QPointF(rect.center().x() + (index - (count - 1) / 2) * width, 816)
        if index >= len(seats):
            stroke(painter, circle(centre, 36), palette.DARK_BRASS, 3, dash=4)
            continue
        name, colour, phone = seats[index]
        draw_medallion(painter, centre, 38, colour, greyed=phone != "connected")
        below = QRectF(centre.x() - width / 2 + 6, centre.y() + 44, width - 12, 44)
        font = label_font(34, bold=True)
        draw_text(painter, below, name, font, palette.IVORY, CENTRE, smallest=SMALLEST)
        ink = {"connected": palette.GOOD, "offline": palette.WARNING}.get(phone, palette.MIST)
        words = phone.capitalize() or "No phone"
        draw_text(painter, below.translated(0, 42), words, label_font(SMALLEST), ink, CENTRE)
