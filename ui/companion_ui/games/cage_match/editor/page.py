"""The editor's page: a tab of the scenario on the left, and the stage's view of it on the right."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from companion.errors import CompanionError
from companion.games.cage_match.authoring.draft import Spot
from companion.games.cage_match.scenarios.error_messages import Fault
from companion.rules.wording import capital
from companion_ui.games.cage_match.editor import forms
from companion_ui.games.cage_match.editor.binding import DraftBinding, advice, name_of
from companion_ui.games.cage_match.editor.preview import Preview
from companion_ui.games.cage_match.editor.score_sheet_tab import ScoreSheetTab
from companion_ui.pieces.tokens import draw_seal
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.text import CENTRE
from companion_ui.widgets.containers import Leather, Parchment, Scroll
from companion_ui.widgets.layout import Item, Painted, column, kept, row
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import Bar, Page

_SIDE = 470
_PAUSE = 250  # milliseconds without typing, after which the draft is checked, shown and kept


@dataclass(frozen=True)
class _Tab:
    name: str
    keys: tuple[str, ...]  # of the file; it opens at the first
    form: Callable[[DraftBinding], list[Item]] | None
    advice: str = ""


_TABS = (
    _Tab(
        "Story",
        ("title", "pitch", "credit", "setup", "opening"),
        forms.story,
        "Players see everything but the score sheet before they play, so give nothing away here. "
        "A page of about 330 characters fills the TV.",
    ),
    _Tab(
        "Cast",
        ("cast",),
        forms.cast,
        "Each player takes one, and the rest are supporting characters. Lines of the sheet can "
        "be kept for one of them.",
    ),
    _Tab(
        "Special rules",
        ("rules",),
        forms.rules,
        "All of these may be left alone. Whatever you turn on, say so in words too: the table "
        "reads those at set-up.",
    ),
    _Tab("Names", ("nicknames", "names"), forms.names, "Both lists may be left empty."),
    _Tab("Score sheet", ("sheet",), None),
)


class _Seal(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_seal(painter, rect.center(), rect.height() / 2 - 8)


class EditorPage(Page):
    def __init__(
        self,
        binding: DraftBinding,
        *,
        unseal: Callable[[Callable[[], object]], object],
        keep: Callable[[], object],
        save: Callable[[], object],
        close: Callable[[], object],
    ) -> None:
        """`unseal` asks before the sheet is shown, and `keep` puts the draft safely on disk."""
        self.binding, self._unseal, self._keep = binding, unseal, keep
        self._save, self._close = save, close
        self.sealed = True
        self._bar, self._tabs, self._left = Bar(), row(gap=6), column()
        self._form, self._side = column(gap=8), column(gap=6)
        self._scroll, self._sheet = kept(Scroll(self._form)), kept(ScoreSheetTab(binding))
        self.preview = Preview(_SIDE)
        self._verdict = Label("", label_font(16), wrap=True)
        self._verdict.setObjectName("verdict")
        self._tab: _Tab | None = None
        larger = Tile("Larger", self._enlarge, key="F5", look="quiet", size=16, name="larger")
        side = column(
            row((heading("On the TV"), 1), larger.snug(36)),
            self.preview,
            self._side,
            None,
            Leather(column(self._verdict, margin=(12, 8, 12, 8))),
            gap=8,
        )
        body = row(
            (column(self._tabs, (self._left, 1)), 1),
            Painted(side).wide(_SIDE),
            gap=22,
            margin=(22, 12, 22, 14),
        )
        super().__init__(column(self._bar, (body, 1), gap=0))
        for widget in (self._scroll, self._sheet):
            widget.setParent(self)
            widget.hide()
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE)
        self._timer.timeout.connect(self.catch_up)
        binding.typed.connect(self._typed)
        binding.moved.connect(self._timer.start)
        binding.reshaped.connect(self.reshape)

    def leave(self) -> None:
        self._timer.stop()
        self.binding.blockSignals(True)
        self._keep()

    def fault(self) -> str:
        """Why the draft cannot be played yet, in words that spoil nothing."""
        draft = self.binding.draft
        if not draft.get(("title",), "").strip():
            return "It needs a title."
        if not draft.written()["sheet"]:
            return "It needs a score sheet."
        try:
            draft.scenario()
        except Fault as fault:
            if self.sealed and "sheet" in fault.place[:1]:
                return "The sealed sheet has a line that does not fit this. Undo, or open it."
            return _in_the_editors_terms(fault)
        except CompanionError as error:
            return capital(str(error))
        return ""

    def catch_up(self) -> None:
        self._timer.stop()
        spot = self.binding.spot
        if spot[0] == "sheet":
            spot = ("title",) if self.sealed else self._sheet.chosen or spot
        self.preview.rehearse(self.binding.draft, spot)
        fault = self.fault()
        self._verdict.colour = palette.WARNING if fault else palette.GOOD
        self._verdict.set_text(fault or "Ready to play.")
        self._keep()

    def reshape(self) -> None:
        binding = self.binding
        tab = next(tab for tab in _TABS if binding.spot[0] in tab.keys)
        self._fill_bar()
        self._tabs.refill(*(self._tab_tile(other, lit=other is tab) for other in _TABS))
        # A button that was reached by Tab keeps the focus, unless it makes a field to type in.
        focused = self.window().focusWidget()
        stays = isinstance(focused, Tile) and focused.emblem != "plus"
        if not stays:
            self.window().setFocus()  # or it would wander through the controls as they go
        if tab.form:
            self._form.refill(*tab.form(binding), None)
            self._side.refill(advice(tab.advice))
            if tab is not self._tab:
                self._left.refill((self._scroll, 1))
                self._scroll.verticalScrollBar().setValue(0)
        elif self.sealed:
            self._left.refill((self._sealed_sheet(), 1))
            self._side.refill()
        else:
            self._left.refill((self._sheet, 1))
            self._sheet.reshape()
            self._side.refill(*self._sheet.settings())
        self._tab = tab
        if not (stays and isinstance(self.window().focusWidget(), Tile)):
            self._focus(binding.spot)
        self.catch_up()

    def _focus(self, spot: Spot) -> None:
        for widget in self.findChildren(QWidget, name_of(spot)):
            if widget.isVisibleTo(self) and not isinstance(widget, Tile):
                widget.setFocus()
                if self._scroll.isAncestorOf(widget):
                    QTimer.singleShot(0, widget, partial(self._scroll.ensureWidgetVisible, widget))

    def _typed(self) -> None:
        self._fill_bar()
        if self._sheet.isVisibleTo(self):
            self._sheet.retype()
        self._timer.start()

    def _fill_bar(self) -> None:
        binding, draft = self.binding, self.binding.draft

        def history(label: str, step: Callable[[], Spot], key: str, able: bool) -> Tile:
            verb = label.lower()
            refused = "" if able else f"There is nothing to {verb}."
            action = partial(binding.do, step)
            return Tile(label, action, key=key, size=17, refused=refused, name=verb).snug()

        self._bar.fill(
            draft.get(("title",), "").strip()[:34] or "Untitled",
            "",
            history("Undo", draft.undo, "Ctrl+Z", draft.can_undo),
            history("Redo", draft.redo, "Ctrl+Y", draft.can_redo),
            Tile("Save", self._save, key="Ctrl+S", look="brass", size=17, name="save").snug(),
            Tile("Close", self._close, key="Esc", size=17, name="back").snug(),
        )

    def _tab_tile(self, tab: _Tab, *, lit: bool) -> Tile:
        return Tile(
            tab.name,
            partial(self.binding.go_to, tab.keys[:1]),
            icon="lock" if self.sealed and not tab.form else "",
            look="quiet",
            lit=lit,
            size=18,
            centred=not (self.sealed and not tab.form),
            name=f"tab {tab.keys[0]}",
        ).high(44)

    def _sealed_sheet(self) -> QWidget:
        def opened() -> None:
            self.sealed = False
            self.reshape()

        new = not self.binding.draft.entries("sheet")
        words = (
            "Whoever writes a sheet cannot play it blind."
            if new
            else "Whoever reads it can never play it blind. All else can be changed without it."
        )
        verb = "Write the sheet" if new else "Open the sheet"
        tile = Tile(verb, partial(self._unseal, opened), key="Enter", look="brass", name="unseal")
        title = "There is no score sheet yet" if new else "The score sheet is sealed"
        return Parchment(
            column(
                None,
                _Seal().high(130),
                Label(title, story_font(30, bold=True), palette.INK, align=CENTRE),
                Label(words, story_font(19), palette.SEPIA, align=CENTRE, wrap=True),
                row(None, tile.wide(320).high(60), None),
                None,
                gap=14,
                margin=40,
            )
        )

    def _enlarge(self) -> None:
        self.catch_up()
        self.binding.lay_over(self.preview.enlarged())


def _in_the_editors_terms(fault: Fault) -> str:
    match fault.place:
        case []:
            return capital(fault.in_editor)
        case ["sheet", *lines] if lines:
            return f"On the sheet, at {' > '.join(lines)}: {fault.in_editor}"
    return f"In {' > '.join(fault.place)}: {fault.in_editor}"
