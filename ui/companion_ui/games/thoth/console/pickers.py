"""Questions that are answered from pictures: which monster, and which sketch."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from companion.games.thoth.rules.fold_moves import LONGEST_TITLE
from companion.ink.access import Access
from companion.ink.keying import MapKey
from companion.rules.offers import Choice, Option
from companion.rules.seats import HOST
from companion.store.maps import MapEntry
from companion.store.sketchbook import bring_sketch, sketches
from companion_ui.console.fields import Seating
from companion_ui.console.move_form import MoveForm, Question
from companion_ui.console.question_panel import Picker
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.games.thoth.emblems import draw_emblem
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.text import draw_paragraph
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import Grid, column
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile, plain_tip


class _EmblemTile(Tile):
    def __init__(self, option: Option, action: Callable[[], object], *, likely: bool) -> None:
        name, key = f"option {option.value}", "Enter" * likely
        super().__init__(option.label, action, hint=option.note, key=key, lit=likely, name=name)
        self._picture, self._warns = option.emblem, option.warns
        self.setToolTip(plain_tip(option.note))
        self.high(52, 60)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        draw_emblem(painter, QPointF(rect.left() + 23, rect.center().y()), 19, self._picture)
        ink = palette.WARNING if self._warns else palette.IVORY
        words, font = rect.adjusted(47, 1, -3, -1), label_font(16, bold=True)
        if self._warns:
            draw_glyph(painter, QPointF(rect.left() + 38, rect.bottom() - 11), 17, "warning", ink)
        draw_paragraph(painter, words, self.label, font, ink, smallest=14, leading=1.1)


class EmblemPicker(Picker):
    def control(self, question: Question, *, last: bool) -> QWidget:
        field = question.field
        if not (isinstance(field, Choice) and field.options[0].emblem):
            return super().control(question, last=last)
        tiles = [
            _EmblemTile(
                option, partial(self._answer, option.value), likely=option.value == field.default
            )
            for option in field.options
        ]
        warned = any(option.warns for option in field.options)
        key = Label(
            "A warning sign means: very hard to hit.",
            label_font(16),
            palette.WARNING,
            wrap=self.narrow,
        )
        return Scroll(
            column(*[key] * warned, Grid(tiles, 2 if self.narrow else 3, gap=4), None, gap=4)
        )


def sketch_list(viewpoint: Viewpoint, chosen: Callable[[int, str], object]) -> QWidget:
    """Choosing a sketch gives the game its own copy, whose number and title go to `chosen`."""

    def bring(sketch: MapEntry) -> None:
        copy = bring_sketch(sketch.number, viewpoint.table.campaign.maps, viewpoint.table.number)
        chosen(copy.number, sketch.title[:LONGEST_TITLE])

    found: list[MapEntry] = []
    viewpoint.attempt(lambda: found.extend(sketches()))
    tiles = [
        Tile(
            sketch.title or "An untitled sketch",
            partial(viewpoint.attempt, partial(bring, sketch)),
            icon="quill",
            size=18,
            name=f"sketch {sketch.number}",
        ).high(48)
        for sketch in found
    ]
    none = Label("There are none yet. Use “Sketch a district” on the home screen.", wrap=True)
    return Scroll(column(*tiles, *[none] * (not tiles), None, gap=6))


class SketchPicker(Picker):
    def __init__(
        self,
        viewpoint: Viewpoint,
        form: MoveForm,
        seating: Seating,
        done: Callable[[MoveForm], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(form, seating, done, leave)
        self._viewpoint = viewpoint

    def control(self, question: Question, *, last: bool) -> QWidget:
        if question.name != "map":
            return super().control(question, last=last)
        return sketch_list(self._viewpoint, self._bring)

    def _bring(self, number: int, title: str) -> None:
        self.form.answer(number)
        sketch = MapKey(self._viewpoint.table.campaign.maps.open(number), Access.drawer(HOST))
        *written, last = title, *sketch.district
        for text in written:
            self.form.answer(text)
        self._answer(last)
