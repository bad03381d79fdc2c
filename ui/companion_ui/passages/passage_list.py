"""The passages of one page, with the buttons that add one and bring one back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent

from companion.rules.pages import PassageKind
from companion.table.passages import Passages, PassageView, new_key
from companion_ui.passages.card import Act, PassageCallbacks, PassageCard
from companion_ui.passages.linked_text import Follow
from companion_ui.passages.marks import PaperTile
from companion_ui.widgets.containers import Cell
from companion_ui.widgets.layout import Item, column, row
from companion_ui.widgets.notice import Attempt

_AT_FIRST = 8


class PassageList(Cell):
    """It follows the table by itself while it is on screen.

    With `aloud` it offers to add one to read aloud. With `keys`, its buttons have keys.
    `show_key` shows the next one to read aloud, even without `keys`.
    """

    def __init__(
        self,
        passages: Passages,
        page: str,
        attempt: Attempt,
        *,
        follow: Follow | None = None,
        prompt: str = "Write here. A known name becomes a link, and [[a new name]] makes a page.",
        narrow: bool = False,
        keys: bool = False,
        aloud: bool = False,
        show_key: str = "",
    ) -> None:
        super().__init__(layout := column(gap=8))
        self._passages, self._page, self._attempt, self._layout = passages, page, attempt, layout
        self._follow, self._prompt, self._narrow = follow, prompt, narrow
        self.keys, self._aloud, self._show_key = keys, aloud, show_key
        self.cards: dict[str, PassageCard] = {}
        self._most = _AT_FIRST
        self._listed: object = None
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._passages.writings.watch(self.refresh)
        self._passages.tv.watch(self.refresh)

    def hideEvent(self, event: QHideEvent) -> None:
        self._passages.writings.unwatch(self.refresh)
        self._passages.tv.unwatch(self.refresh)

    def refresh(self) -> None:
        views = self._passages.on(self._page, self._most)
        earlier = self._passages.count_on(self._page) - len(views)
        typed_in = {key: card for key, card in self.cards.items() if card.pad}
        cards = {}
        for view in views:
            cards[view.key] = self.cards.get(view.key) or self._card(view)
            cards[view.key].set_passage(view)
        self.cards = cards | typed_in
        unread = next((one.key for one in views if one.kind == "aloud" and not one.shown), "")
        for key, card in cards.items():
            card.set_show_key((self._show_key or "T" * self.keys) * (key == unread))
        gone = self._passages.deleted_from(self._page)[-1:]
        if self._listed != (listed := (list(self.cards), earlier, gone, self.keys)):
            self._listed = listed
            more = PaperTile(f"{earlier} earlier", self._show_earlier, name="earlier passages")
            self._layout.refill(*[row(more, None)] * bool(earlier), *self.cards.values())
            self._layout.add(*self._foot(gone))

    @property
    def typing(self) -> bool:
        return any(card.pad for card in self.cards.values())

    def reveal(self, key: str) -> None:
        while key not in self.cards and self._most < self._passages.count_on(self._page):
            self._show_earlier()

    def add(self, kind: PassageKind = "note", *, stays: bool = False) -> None:
        self.finish()
        view = PassageView(key=new_key(), kind=kind, shown=self._passages.viewer is None)
        card = self.cards[view.key] = self._card(view)
        card.edit(stays=stays)
        self.refresh()
        card.edit()

    def carry_on(self) -> None:
        """Type at the end of the latest secret one, or in a new one. Esc is left to the window."""
        for card in reversed(self.cards.values()):
            if card.passage.editable and not card.passage.shown:
                card.edit(stays=True)
                return
        self.add(stays=True)

    def save(self) -> None:
        for card in list(self.cards.values()):
            card.save()

    def finish(self) -> None:
        for card in list(self.cards.values()):
            card.finish()

    def _show_earlier(self) -> None:
        self._most += 4 * _AT_FIRST
        self.refresh()

    def _foot(self, gone: list[PassageView]) -> list[Item]:
        tiles = []
        if self._passages.may_write_on(self._page):
            key = "A" * self.keys
            tiles.append(PaperTile("Add a passage", self.add, key=key, name="add passage"))
            if self._aloud and not self._narrow:
                add, key = partial(self.add, "aloud"), "R" * self.keys
                tiles.append(PaperTile("One to read aloud", add, key=key, name="add aloud"))
        for view in gone:
            back = partial(self._attempt, partial(self._passages.bring_back, view.key))
            tiles.append(PaperTile("Undo delete", back, name="bring back passage"))
        return [row(*tiles, None, gap=4)] if tiles else []

    def _card(self, view: PassageView) -> PassageCard:
        passages, key = self._passages, view.key

        def write(text: str, *, switch: bool = False) -> bool:
            aloud = (card.passage.kind == "aloud") != switch
            kind: PassageKind = "aloud" if aloud else "note"
            if switch:
                card.set_passage(card.passage.model_copy(update={"kind": kind}))
            return self._attempt(lambda: passages.write(self._page, key, text, kind))

        def done(_text: str) -> None:
            self._attempt(lambda: passages.finish(key))
            self.refresh()

        def attempted(act: Callable[..., object], *more: object) -> Act:
            return partial(self._attempt, partial(act, key, *more))

        callbacks = PassageCallbacks(
            edit=write,
            done=done,
            show=attempted(passages.show_on_tv),
            take_down=passages.tv.take_down,
            hide=attempted(passages.hide),
            delete=attempted(passages.delete),
            switch_kind=partial(write, switch=True),
            hand_on={name: attempted(passages.hand_on, to) for to, name in passages.heirs.items()},
            follow=self._follow,
        )
        card = PassageCard(view, callbacks, prompt=self._prompt, narrow=self._narrow)
        return card
