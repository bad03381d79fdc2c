"""The road as a row of cards, to choose from and to put in order."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QSizePolicy

from companion.games.gods.quest_state import Challenge
from companion.rules.wording import capital, counted
from companion_ui.games.gods.art.icons import draw_threat
from companion_ui.games.gods.desk.controls import PictureChoice
from companion_ui.games.gods.desk.draft import Draft
from companion_ui.passages.marks import draw_mark
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import circle, fill
from companion_ui.theme.text import RIGHT, draw_text
from companion_ui.widgets.layout import Grid, Painted, column
from companion_ui.widgets.reconcile import renew

_MOST_TOKENS = 3  # more are written as a number
_MOST_ACROSS = 6
_ARROWS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class _Card(PictureChoice):
    shown = (*PictureChoice.shown, "challenge", "foot", "sealed")
    _caption = 56

    def __init__(self, road: "Road", draft: Draft, challenge: Challenge) -> None:
        number = challenge.number
        super().__init__(
            capital(challenge.label),
            partial(road.choose, number),
            draft.picture_of(challenge),
            lit=number == road.chosen,
            name=f"card {draft.quest.road.index(challenge) + 1}",
        )
        self._road, self.challenge = road, challenge
        self.sealed = draft.begun and challenge.status == "ahead"
        turned = {"open": "Now", "overcome": "Overcome", "bypassed": "Bypassed"}
        self.foot = turned.get(challenge.status, "Object" * (challenge is draft.quest.object))
        self._grabbed: QPoint | None = None
        self._home: QPoint | None = None  # while it is being dragged
        self.setAccessibleDescription(f"{self.foot} {counted(challenge.tokens, 'threat')}".strip())
        self.high(132)

    def _draw_caption(self, painter: QPainter, room: QRectF) -> None:
        super()._draw_caption(painter, room.adjusted(0, 0, 0, -21))
        foot, tokens = room.adjusted(3, room.height() - 21, -1, 0), self.challenge.tokens
        draw_text(painter, foot, self.foot, label_font(14), palette.SEPIA)
        for dot in range(0 if self.foot else 6):  # a grip
            at = QPointF(foot.left() + 3 + 6 * (dot % 2), foot.top() + 4 + 6 * (dot // 2))
            fill(painter, circle(at, 1.6), palette.SEPIA)
        many = tokens > _MOST_TOKENS
        for place in range(1 if many else tokens):
            draw_threat(painter, QPointF(foot.right() - 9 - 17 * place, foot.center().y()), 9)
        if many:
            count = foot.adjusted(0, 0, -21, 0)
            draw_text(painter, count, str(tokens), label_font(15, bold=True), palette.RED, RIGHT)
        if self.sealed:
            draw_mark(painter, QPointF(room.right() - 12, 18), 11, shown=False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = None if self.foot else event.globalPosition().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed is None:
            super().mouseMoveEvent(event)
            return
        way = event.globalPosition().toPoint() - self._grabbed
        if self._home is None and way.manhattanLength() >= QApplication.startDragDistance():
            self._home = self.pos()
            self.setDown(False)
            self.raise_()
        if self._home is not None:
            self.move(self._home + way)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        home, at, self._home, self._grabbed = self._home, self.geometry().center(), None, None
        super().mouseReleaseEvent(event)
        if home is not None:
            self.move(home)
            self._road.drop(self.challenge.number, at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.AltModifier and event.key() in _ARROWS:
            self._road.shift(self.challenge.number, _ARROWS[event.key()])
        else:
            super().keyPressEvent(event)


class Road(Painted):
    def __init__(self, draft: Draft, choose: Callable[[int], object]) -> None:
        super().__init__(layout := column())
        self._draft, self.choose, self._layout = draft, choose, layout
        self.chosen = 0  # a challenge's number
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        cards = [_Card(self, self._draft, one) for one in self._draft.quest.road]
        across = _MOST_ACROSS if len(cards) == _MOST_ACROSS or len(cards) > 10 else 5
        renew(self._layout, Grid(cards, across, gap=8))

    def focus_on(self, number: int) -> None:
        for card in self._cards():
            if card.challenge.number == number:
                card.setFocus()

    def drop(self, number: int, at: QPoint) -> None:
        """It takes the place of the nearest card that can move."""
        free = (card for card in self._cards() if not card.foot)
        nearest = min(free, key=lambda card: (card.geometry().center() - at).manhattanLength())
        self._move(number, self._order().index(nearest.challenge.number))

    def shift(self, number: int, by: int) -> None:
        if number in self._order():
            self._move(number, self._order().index(number) + by)
            self.focus_on(number)

    def _move(self, number: int, to: int) -> None:
        if 0 <= to < len(self._order()) and self._order()[to] != number:
            self._draft.change(number, "place", place=to + 1)

    def _order(self) -> list[int]:
        return [challenge.number for challenge in self._draft.quest.hazards_ahead]

    def _cards(self) -> list[_Card]:
        return [card for card in self.findChildren(_Card) if card.isVisibleTo(self)]
