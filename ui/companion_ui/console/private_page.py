"""A seat's own page behind the curtain: its secrets, its notes and its curtained moves."""

from functools import cached_property, partial

from companion.chronicle.search import matches
from companion.rules.offers import Value
from companion.rules.seating import NOTES, ShareNotes
from companion.rules.seats import Seat
from companion.table.passages import notes_page
from companion_ui.console.checklist import Bookmark, ChecklistView
from companion_ui.console.move_form import MoveForm
from companion_ui.console.question_panel import Picker
from companion_ui.console.secret_blocks import block_view
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.passages.passage_list import PassageList
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font
from companion_ui.widgets.containers import Parchment, Scroll
from companion_ui.widgets.layout import Grid, Painted, column, row
from companion_ui.widgets.notice import notify
from companion_ui.widgets.text import Label, LineEdit, heading
from companion_ui.widgets.tile import Tile

_LINES_FOUND = 40


class OwnPage(Painted):
    def __init__(self, own: Viewpoint, seat: Seat) -> None:
        self._own, self._seat, self._bookmark = own, seat, Bookmark()
        prompt = "Jot down what your character does."
        passages = own.table.passages(seat)
        self.notes = PassageList(passages, notes_page(seat), own.attempt, prompt=prompt)
        paper = Parchment(column(Scroll(column(self.notes, None)), margin=10))
        self._secrets, self._found = column(), column()
        search = LineEdit("Search your notes and the story", name="search")
        search.textChanged.connect(self._search)
        tiles = [
            Tile(offer.label, partial(self._begin, name), size=18, name=name).high(48)
            for name, action in own.actions.items()
            if (offer := action.offers.get(seat)) and offer.curtained and not offer.direct
        ]
        moves = Grid(tiles, min(len(tiles), 3), gap=6)
        notes = column(heading("Your notes"), (paper, 1), search, self._found, moves)
        super().__init__(row((self._secrets, 1), (notes, 1), gap=24))
        self._show_secrets()

    def _written(self) -> str:
        self.notes.save()
        return self._own.table.passages(self._seat).text_on(notes_page(self._seat))

    def _show_secrets(self) -> None:
        own = self._own
        own.look()
        if checklist := own.sheet.checklist:
            view = ChecklistView(
                checklist, own.seating, self._tick, only=self._seat, bookmark=self._bookmark
            )
            self._secrets.refill(heading(own.sheet.headline), (view, 1))
        else:
            blocks = map(block_view, own.sheet.secrets)
            self._secrets.refill(heading("Yours"), (Scroll(column(*blocks, None)), 1))

    def _tick(self, seat: Seat, line: Value, count: int) -> None:
        self._own.tick(seat, line, count)
        self._show_secrets()

    @cached_property
    def _story(self) -> list[str]:
        table = self._own.table
        return self._own.sheet.story(table.journal(self._seat), table.game.tellable)

    def _search(self, query: str) -> None:
        if not query.strip():
            self._found.refill()
            return
        written = *self._written().splitlines(), *self._story
        lines = [line for line in written if matches(line, query)][:_LINES_FOUND]
        text = Label("\n".join(lines) or "Nothing matches.", story_font(17), palette.INK, wrap=True)
        text.setObjectName("found")
        self._found.refill(Parchment(column(Scroll(column(text, None)), margin=10)).high(190))

    def _begin(self, name: str) -> None:
        form = self._own.form(name, self._seat)
        if name == ShareNotes.__name__:
            self._ask_to_share(form)
        elif form.questions():
            picker = Picker(form, self._own.seating, self._send, self._show_secrets)
            self._secrets.refill((picker, 1))
            picker.ask()
        else:
            self._send(form)

    def _ask_to_share(self, form: MoveForm) -> None:
        """Neither answer has a key, since the writer may still be typing."""
        assert form.offer
        if not self._written():
            notify(self, "Your notes are empty.")
            return

        def share() -> None:
            answers = {NOTES: self._written()}
            if self._own.make(form.action.name, answers, self._seat):
                notify(self, "Your notes are on the table.", good=True)
            self._show_secrets()

        keep = Tile("Keep them private", self._show_secrets, look="brass", name="back")
        self._secrets.refill(
            heading(form.title),
            Label(form.offer.confirm, story_font(23, bold=True), wrap=True),
            keep.high(64),
            Tile("Yes: share them all", share, name="sure").high(64),
            None,
        )

    def _send(self, form: MoveForm) -> None:
        self._own.send(form)
        self._show_secrets()
