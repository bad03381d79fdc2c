"""A chronicle's blocks as boxes for a page of some width."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from companion.chronicle.blocks import Block, Events, Heading, Items, Paragraph, Quotation
from companion.chronicle.html import Draw, figure_columns
from companion.chronicle.html_story import INITIAL
from companion.chronicle.model import Plate
from companion.chronicle.story_blocks import Cast, Contents, Road, Telling, Title, prose
from companion.rules.narrative import Change, Changes, Gloss, Picture, Scene, TurningPoint, Weave
from companion.rules.outline import Grid, Remark
from companion_ui.chronicle.printing import marks, tapestry
from companion_ui.chronicle.printing.flow import (
    MM,
    Box,
    Run,
    Style,
    drawn,
    fitted,
    level,
    one_line,
    paint_pieces,
    stacked,
    text,
    together,
    width_of,
    words,
)
from companion_ui.chronicle.printing.marks import ASIDE, CAPTION, LEADING, PROSE, STRONG
from companion_ui.games.gods.art.challenges import draw_picture
from companion_ui.pieces.portraits import ASPECT
from companion_ui.theme import palette

_MARGIN, _GUTTER = 39 * MM, 4 * MM
_ACROSS = 5
_FACE = 19 * MM
_SMALL = PROSE._replace(size=19)
_INITIAL = Style("title", 112, marks.RED)
_KINDS = {
    "byline": ASIDE,
    "aside": ASIDE,
    "warning": STRONG._replace(colour=marks.RED),
    "verdict": STRONG._replace(size=28),
}


@dataclass
class Typesetter:
    width: float
    height: float
    draw: Draw | None = None
    folios: dict[str, int] = field(default_factory=dict)  # by anchor; filled in before painting

    def boxes(self, block: Block) -> Iterator[Box]:
        width = self.width
        match block:
            case Heading():
                yield self._heading(block)
            case Title():
                head = marks.title(block.over, block.text, block.under, width)
                box = stacked([head, marks.meander(width)], 2 * MM).but(before=10 * MM, sticks=True)
                yield replace(box, new_page=block.new_page, anchor=block.anchor, running=block.text)
            case Paragraph(kind="plain"):
                yield text([(block.text, PROSE)], width, LEADING).but(before=1.5 * MM)
            case Paragraph():
                box = words(block.text, _KINDS[block.kind], width, 0.5)
                yield box.but(before=MM, sticks=block.kind != "warning")
            case Items():
                yield from (self._item("•", [(item, _SMALL)]) for item in block.items)
            case Events():
                for number, event in enumerate(block.events, 1):
                    yield self._item(f"{number}.", [run for one in event for run in _remark(one)])
            case Quotation():
                for line in block.text.splitlines():
                    box = text([(line, PROSE._replace(italic=True))], width - 8 * MM, LEADING)
                    yield box.at(8 * MM).but(before=MM)
            case Grid():
                yield from self._grid(block)
            case Plate():
                yield self._plate(block)
            case Contents():
                yield marks.heading("Contents", width)
                yield from (self._entry(title, day) for title, day in block.entries)
            case Cast():
                yield from self._cast(block)
            case Road():
                yield from road(block.pictures, width)
            case Telling():
                yield from self._telling(block)
            case Changes():
                yield marks.heading(block.heading, width)
                for start in range(0, len(block.changes), 3):
                    some = enumerate(block.changes[start : start + 3])
                    row = (_change(one, width / 3 - _GUTTER).at(n * width / 3) for n, one in some)
                    held = start == 0 and len(block.changes) > 3
                    yield together(*row).but(before=2 * MM, whole=True, sticks=held)
            case Weave():
                yield from tapestry.boxes(block, width, self.height)

    def _heading(self, block: Heading) -> Box:
        if block.kind == "section":
            return marks.heading(block.text, self.width)
        if block.kind == "minor":
            style = STRONG._replace(colour=marks.NAVY)
            return words(block.text, style, self.width).but(before=3 * MM, sticks=True)
        style = marks.TITLE if block.kind == "game" else marks.OVER._replace(size=24)
        box = fitted(block.text, style, self.width, 0.5, lines=2).but(before=2 * MM, sticks=True)
        return replace(box, running=block.text)

    def _item(self, mark: str, runs: Sequence[Run]) -> Box:
        bullet = text([(mark, _SMALL._replace(colour=marks.SEPIA))], 7 * MM, 27, 1)
        return together(bullet, text(runs, self.width - 9 * MM, 27).at(9 * MM)).but(before=MM)

    def _grid(self, grid: Grid) -> Iterator[Box]:
        """Columns of words share what the narrow ones leave."""
        figures, pad = figure_columns(grid), 3 * MM
        bold = _SMALL._replace(bold=True)
        columns = zip(grid.headings, *grid.rows, strict=True)
        wanted = [max(width_of([(cell, bold)]) for cell in column) + pad + 1 for column in columns]
        fair = self.width / len(wanted)
        wide = sum(one for one in wanted if one > fair)
        room = self.width - sum(wanted) + wide
        widths = [one * room / wide if one > fair else one for one in wanted]
        widths = widths if wide else [one * self.width / sum(wanted) for one in wanted]
        for number, row in enumerate((grid.headings, *grid.rows)):
            cells = []
            for n, cell in enumerate(row):
                style = (
                    marks.NOTE._replace(size=17, bold=True) if not number else _SMALL if n else bold
                )
                box = text([(cell, style)], widths[n] - pad, 27, bool(n and figures[n]))
                cells.append(box.at(sum(widths[:n]) + pad / 2))
            line = marks.rule(self.width, marks.RULE if number else palette.SEPIA)
            held = number < min(len(grid.rows), 12)
            yield stacked([together(*cells), line], 3).but(before=4, whole=True, sticks=held)

    def _plate(self, plate: Plate) -> Box:
        caption = words(plate.title, ASIDE, self.width, 0.5)
        if self.draw is None:
            return caption
        image, room = QImage.fromData(self.draw(plate)), QSizeF(self.width, self.height * 0.4)
        size = QSizeF(image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        rect = QRectF((self.width - size.width()) / 2, 0, size.width(), size.height())
        picture = drawn(size.height(), lambda painter: painter.drawImage(rect, image))
        return stacked([picture, caption], MM).but(before=3 * MM, whole=True)

    def _entry(self, title: Title, day: str) -> Box:
        def folio(painter: QPainter) -> None:
            number = str(self.folios.get(title.anchor, "")), STRONG._replace(colour=marks.RED)
            paint_pieces(painter, one_line([number], self.width, LEADING, 1).pieces)

        line = together(
            one_line([(title.over, CAPTION)], 42 * MM, LEADING),
            text([(title.text, STRONG)], self.width - 96 * MM, LEADING).at(44 * MM),
            one_line([(day, CAPTION)], 36 * MM, LEADING, 1).at(self.width - 50 * MM),
            drawn(LEADING, folio),
        )
        return line.but(before=3, whole=True)

    def _cast(self, cast: Cast) -> Iterator[Box]:
        across = min(len(cast.figures), 4 if len(cast.figures) > 6 else 6)
        each, height = min(self.width / across, 42 * MM), 26 * MM
        for start in range(0, len(cast.figures), across):
            some = cast.figures[start : start + across]
            left = (self.width - each * len(some)) / 2
            cells = (
                stacked(
                    [
                        marks.face(one.face, height).at((each - 8 - height * ASPECT) / 2),
                        fitted(one.name, STRONG, each - 8, 0.5, lines=2).but(before=4),
                        words(one.about, CAPTION, each - 8, 0.5),
                    ]
                ).at(left + n * each + 4)
                for n, one in enumerate(some)
            )
            yield together(*cells).but(before=6 * MM, whole=True)

    def _telling(self, block: Telling) -> Iterator[Box]:
        noted = any(beat.margin for beat in block.beats)
        width = self.width - (_MARGIN + _GUTTER) * noted
        for index, beat in enumerate(block.beats):
            margin = stacked(map(_gloss, beat.margin), 2)
            if isinstance(beat, Scene):
                main, margin = _scene(beat, width, first=not index), margin.at(0, 5)
            else:
                main = _turning_point(beat, width)
                margin = level(margin, main.height)
            box = together(main, margin.at(width + _GUTTER))
            outrun = margin.height > main.height  # a cut would leave its notes beside nothing
            yield box.but(before=2.6 * MM, whole=outrun or isinstance(beat, TurningPoint))


def road(pictures: Sequence[Picture], width: float) -> Iterator[Box]:
    rows = -(-len(pictures) // (_ACROSS + 1))
    across = -(-len(pictures) // rows)
    each = (width + 8) / max(_ACROSS, across)
    rect = QRectF(0, 0, each - 8, (each - 8) * 0.68)
    for start in range(0, len(pictures), across):
        some = pictures[start : start + across]
        left = (width + 8 - each * len(some)) / 2
        cells = (
            stacked(
                [
                    drawn(rect.height(), partial(draw_picture, rect=rect, kind=one.kind)),
                    words(one.caption, CAPTION, rect.width(), 0.5),
                ],
                4,
            ).at(left + n * each)
            for n, one in enumerate(some)
        )
        yield together(*cells).but(before=2 * MM, sticks=True)


def _remark(remark: Remark) -> Iterator[Run]:
    yield f"{remark.text} ", _SMALL._replace(bold=remark.stressed)
    if remark.quote:
        yield f"“{remark.quote}” ", _SMALL._replace(italic=True, colour=marks.SEPIA)


def _scene(scene: Scene, width: float, *, first: bool) -> Box:
    told = prose(scene)
    found = INITIAL.match(told) if first and not scene.lead else None
    if found:
        indent = width_of([(found[0], _INITIAL)]) + 6
        rest = text([(told[found.end() :], PROSE)], width, LEADING, indents=[indent] * 3)
        if len(rest.pieces) >= 3:
            return together(text([(found[0], _INITIAL)], width, 3 * LEADING - 2), rest)
    lead = f"{scene.lead}  " * bool(scene.lead)
    return text([(lead, marks.HEADING), (told, PROSE)], width, LEADING)


def _turning_point(turn: TurningPoint, width: float) -> Box:
    left = 6 * MM + (_FACE * ASPECT + 4 * MM) * bool(turn.face)
    lines = (
        words(turn.title, marks.HEADING._replace(colour=marks.NAVY), width - left),
        text([(prose(turn), PROSE._replace(size=20, italic=True))], width - left, 29),
    )
    if turn.face is None:
        return stacked(lines).at(left)
    return together(marks.face(turn.face, _FACE).at(6 * MM), level(stacked(lines), _FACE).at(left))


def _gloss(gloss: Gloss) -> Box:
    style = CAPTION._replace(size=16) if gloss.quiet else marks.NOTE
    runs = [(f"{gloss.lead} " * bool(gloss.lead), marks.NOTE_LEAD), (gloss.text, style)]
    if gloss.colour is None:
        return text(runs, _MARGIN, 21)
    return together(marks.seat_mark(gloss.colour, 21), text(runs, _MARGIN - 17, 21).at(17))


def _change(change: Change, width: float) -> Box:
    height = 11.5 * MM
    one, other = (marks.face(bust, height) for bust in change.faces)
    side = height * ASPECT
    left = 2 * side + 44
    top = together(
        one,
        level(marks.link_mark(change.link, 36), height).at(side),
        other.at(side + 36),
        level(words(change.title, STRONG._replace(size=18), width - left), height).at(left),
    )
    return stacked([top, words(change.cause, CAPTION._replace(size=18), width)], 6)
