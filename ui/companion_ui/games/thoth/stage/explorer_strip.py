"""The explorers, in a strip along the foot of the stage."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.thoth.views.models import Tile
from companion_ui.games.thoth.stage.health import draw_pips
from companion_ui.pieces.labels import draw_pill, pill_width
from companion_ui.pieces.portraits import ASPECT, draw_seated
from companion_ui.pieces.tokens import draw_crown, draw_token
from companion_ui.stage.canvas import MARGINS, SMALLEST
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.regions import room_for_code
from companion_ui.stage.truncate import shortened, unbroken
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_mat
from companion_ui.theme.paint import inset
from companion_ui.theme.text import CENTRE, RIGHT, draw_paragraph, draw_text, text_width, wrapped

_FULL, _ONE_ROW = 5, 8
_TWO_LINES = 66
_NARROW_FACE = 41
_GAP, _HIGH, _LOW = 14, 166, 98


def strip_top(party: Sequence[Tile], folded: int = 0) -> float:
    return MARGINS.bottom() - (_HIGH if len(party) + folded <= _ONE_ROW else 2 * _LOW + 10)


def arrange_strip(party: Sequence[Tile], folded: int = 0, *, joining: bool) -> Layout:
    """A `folded` sheet lies in the place of each explorer who is yet to be met. While phones are
    `joining`, their code has the end of the strip."""
    cards = [*party, *[None] * folded]
    rows = [cards] if len(cards) <= _ONE_ROW else _halves(cards)
    height, top = _HIGH if len(rows) == 1 else _LOW, strip_top(party, folded)
    room, layout = MARGINS.adjusted(0, top - MARGINS.top(), 0, 0), Layout()
    if joining:
        layout = room_for_code(room.adjusted(room.width() - _HIGH, 0, 0, 0), joining)
        room.setWidth(room.width() - _HIGH - _GAP)
    names = tuple(tile.name for tile in party)
    for row in filter(None, rows):
        # In a crowded single row, whoever acts keeps a full card and the rest give way.
        shares = [1.5 if t and t.acting and _FULL < len(cards) <= _ONE_ROW else 1 for t in row]
        places = max(sum(shares), len(rows[0]), _FULL - 1)
        unit = (room.width() - _GAP * (len(rows[0]) - 1)) / places
        left = room.center().x() - (unit * sum(shares) + _GAP * (len(row) - 1)) / 2
        for tile, share in zip(row, shares, strict=True):
            rect = QRectF(left, top, unit * share, height)
            if tile:
                drawn = panel(_draw_tile, rect, tile, names, party.index(tile))
                layout[f"explorer {tile.number}"] = drawn
            else:
                layout[f"folded {len(layout)}"] = panel(_draw_folded, rect)
            left += rect.width() + _GAP
        top += height + 10
    return layout


def _halves(cards: list[Tile | None]) -> list[list[Tile | None]]:
    half = (len(cards) + 1) // 2
    return [cards[:half], cards[half:]]


def _draw_folded(painter: QPainter, rect: QRectF) -> None:
    draw_mat(painter, rect, corner=18, stitched=False)
    draw_text(painter, rect, "?", story_font(60, bold=True), palette.MIST, CENTRE)


def _draw_pill(painter: QPainter, line: QRectF, text: str, *, grim: bool = True) -> QRectF:
    """At the end of the line. Returns its place."""
    width = min(pill_width(text), line.width())
    pill = QRectF(line.right() - width, line.center().y() - 19, width, 38)
    if grim:
        draw_pill(painter, pill, text, palette.RED_RIBBON, palette.IVORY)
    else:
        draw_pill(painter, pill, text, (palette.PARCHMENT, palette.PARCHMENT))
    return pill


def _draw_tile(
    painter: QPainter, rect: QRectF, tile: Tile, names: Sequence[str], place: int
) -> None:
    """A line each for the name, health, and Armour with Status, which a low tile goes without."""
    draw_mat(painter, rect, active=tile.acting, corner=18, stitched=False)
    wide, low = rect.width() > 290, rect.height() < _HIGH
    body = inset(rect, 16 if wide else 10, 6 if low else 12)
    pitch = body.height() / (2 if low else 3)
    lines = [QRectF(body.left(), body.top() + pitch * n, body.width(), pitch) for n in range(3)]
    bare = low and _name_needs_the_face_room(tile, body.width() - _NARROW_FACE)
    head = QRectF(lines[0]) if bare else _draw_mark(painter, lines[0], tile, wide=wide)
    needs = text_width(tile.name, story_font(SMALLEST, bold=True))
    pill = tile.pill or "Lead" * tile.lead
    beside = wide and bool(pill) and needs + pill_width(pill) + 8 <= head.width()
    if beside:
        head.setRight(_draw_pill(painter, head, pill, grim=bool(tile.pill)).left() - 8)
    if tile.lead and not (beside and not tile.pill):
        draw_crown(painter, QPointF(rect.right() - 26, rect.top() - 1), 32)
    unsaid = "" if beside else tile.pill
    font, ink = story_font(36 if wide else 30, bold=True), _ink(tile)

    name = shortened(names, place, font, head.width())
    if needs > head.width() and not (low and (unsaid or _mistakable(tile, name, head.width()))):
        # A long name takes a second line, in place of some figures.
        head.setHeight(_TWO_LINES if low else 2 * pitch + 2)
        name = unbroken(tile.name, font, head.width())
        draw_paragraph(painter, head, name, font, ink, smallest=SMALLEST, leading=1.1)
        if low:
            _draw_hp(painter, body.adjusted(4, head.height() + 1, -4, -1), tile)
        else:
            _draw_health(painter, lines[2], tile, unsaid, labelled=wide)
        return
    draw_text(painter, head, name, font, ink, smallest=SMALLEST)
    _draw_health(painter, lines[1], tile, unsaid * (low or wide), labelled=wide or not low)
    if low:
        return
    if unsaid and not wide:
        _draw_pill(painter, lines[2], unsaid)
    else:
        _draw_figures(painter, lines[2], tile, wide=wide)


def _mistakable(tile: Tile, short: str, width: float) -> bool:
    """Whether the name needs the number that `short` gives it, even with a second line."""
    font = story_font(SMALLEST, bold=True)
    return not short.endswith("…") and len(wrapped(tile.name, font, width)) > 2


def _name_needs_the_face_room(tile: Tile, beside: float) -> bool:
    """A face that shows whose explorer it is, or that they are dead, never gives way."""
    crowded = len(wrapped(tile.name, story_font(SMALLEST, bold=True), beside)) > 2
    return crowded and tile.colour is None and not tile.dead


def _ink(tile: Tile) -> QColor:
    return palette.MIST if tile.dim else palette.IVORY


def _draw_mark(painter: QPainter, line: QRectF, tile: Tile, *, wide: bool) -> QRectF:
    """Their face, which stands out over the corner of the tile. Returns the rest of the line."""
    height = 82 if wide and line.height() > 45 else 70 if line.height() > 45 else 56
    room = 58 if wide else _NARROW_FACE
    arch = QRectF(
        line.left() + room - 9 - height * ASPECT, line.bottom() - height, height * ASPECT, height
    )
    draw_seated(
        painter,
        arch,
        tile.face,
        None if tile.dead else tile.colour,
        away=tile.dim and not tile.dead,
    )
    if tile.dead:
        draw_token(painter, arch.bottomRight() - QPointF(8, 9), 13, "skull", palette.BLACK_RIBBON)
    return line.adjusted(room - 2, 0, 0, 0)


def _draw_health(painter: QPainter, line: QRectF, tile: Tile, pill: str, *, labelled: bool) -> None:
    words = f"{'HP ' * labelled}{tile.hp}/{tile.most_hp}"
    taken = draw_text(painter, line, words, label_font(SMALLEST, bold=True), _ink(tile))
    rest = line.adjusted(taken.width() + 12, 0, 0, 0)
    if pill:
        _draw_pill(painter, rest, pill)
    else:
        _draw_hp(painter, inset(rest, 0, line.height() / 2 - 9), tile)


def _draw_hp(painter: QPainter, rect: QRectF, tile: Tile) -> None:
    draw_pips(painter, rect, tile.hp, tile.most_hp, palette.faded(palette.MIST, 0.6))


def _draw_figures(painter: QPainter, line: QRectF, tile: Tile, *, wide: bool) -> None:
    armour, status = ("Armour", "Status") if wide else ("Ar", "St")
    font, left = label_font(SMALLEST), line.adjusted(0, 0, -line.width() * 0.48, 0)
    taken = draw_text(painter, left, f"{armour} {tile.armour}", font, palette.MIST)
    right = line.adjusted(taken.width() + 12, 0, 0, 0)
    draw_text(painter, right, f"{status} {tile.status}", font, palette.MIST, RIGHT)
