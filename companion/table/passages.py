"""A game's passages, as one viewer may read and change them."""

import unicodedata
import uuid
from collections.abc import Callable, Iterable
from typing import Any

from companion.errors import Refusal
from companion.rules.happenings import night
from companion.rules.model import Frozen
from companion.rules.offers import tidy
from companion.rules.pages import PassageKind
from companion.rules.seating import LONGEST_NOTES
from companion.rules.seats import HOST, Seat
from companion.rules.sheets import PageAtHand, Words
from companion.rules.state import State
from companion.store.game_log import now
from companion.store.writings import Passage, W, Writings
from companion.table.tv_card import Card, TvCard

LONGEST_PASSAGE = LONGEST_NOTES
NOT_YOURS = "That is not yours to change."


class Span(Frozen):
    text: str
    page: str = ""  # where it leads, if it is a link


def plain_text(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


class PassageView(Frozen):
    key: str
    text: str = ""  # for editing
    spans: tuple[Span, ...] = ()  # for reading; with none, the text is read
    kind: PassageKind = "note"
    shown: bool = False
    about: str = ""  # who wrote it, who else has it, and when it was shown
    editable: bool = True
    hideable: bool = False
    on_tv: bool = False


def new_key() -> str:
    return uuid.uuid4().hex


def notes_page(seat: Seat) -> str:
    return f"notes:{seat}"


def tidied(text: str) -> str:
    return unicodedata.normalize("NFC", tidy(text, lines=True))


class Passages:
    """The passages of one viewer. With no viewer, whatever is written is public at once."""

    def __init__(
        self,
        writings: Writings,
        tv: TvCard,
        state: Callable[[], State],
        viewer: Seat | None,
        *,
        secrets: bool = False,
    ) -> None:
        self.writings, self.tv, self.viewer, self.secrets = writings, tv, viewer, secrets
        self._state = state

    def on(self, page: str, most: int | None = None) -> list[PassageView]:
        """The page's latest `most` passages, or all of them, oldest first."""
        return [self.view(one) for one in self._on(page)[-(most or 0) :]]

    def count_on(self, page: str) -> int:
        return len(self._on(page))

    def text_on(self, page: str) -> str:
        return "\n\n".join(one.text for one in self.known() if one.page == page)

    def in_words(self, pages: Iterable[PageAtHand]) -> list[Words]:
        """The pages' passages as plain blocks, for a screen that has no buttons for them."""
        return [
            Words(
                heading=f"{page.heading}{', to read aloud' * (one.kind == 'aloud')}",
                text=plain_text(one.spans) or one.text,
            )
            for page in pages
            for one in self.on(page.page)
        ]

    def deleted_from(self, page: str) -> list[PassageView]:
        """The page's deleted passages that this viewer could bring back, the latest last."""
        gone = [
            one
            for one in self.writings.passages.values()
            if one.deleted and one.page == page and one.text and self.may_change(one)
        ]
        return [self.view(one) for one in sorted(gone, key=lambda one: one.deleted)]

    def known(self) -> Iterable[Passage]:
        return (one for one in self.writings.passages.values() if one.text and self.knows(one))

    def knows(self, one: W) -> bool:
        return not one.deleted and (self.secrets or one.known_to(self.viewer))

    def may_write_on(self, page: str) -> bool:
        return self.viewer is not None and page == notes_page(self.viewer)

    def may_change(self, passage: Passage) -> bool:
        """What the whole table wrote is open to those who may write on its page."""
        if passage.author == HOST and self.viewer is not None:
            return self.may_write_on(passage.page)
        return passage.editable_by(self.viewer)

    @property
    def heirs(self) -> dict[Seat, str]:
        """The players to whom this viewer could hand a secret on."""
        state = self._state()
        others = (seat for seat in state.seated if seat != self.viewer)
        return {seat: state.name(seat) for seat in others} if self.viewer else {}

    def view(self, passage: Passage) -> PassageView:
        editable = self.may_change(passage)
        return PassageView(
            key=passage.key,
            text=passage.text,
            kind=passage.kind,
            shown=bool(passage.shown),
            about=self.about(passage),
            editable=editable,
            hideable=editable and bool(passage.shown) and passage.author != HOST,
            on_tv=self.tv.key == passage.key,
        )

    def about(self, one: W) -> str:
        names = self._state().names_by_seat
        parts = []
        if one.author != self.viewer and one.author in names:
            parts.append(f"by {names[one.author]}")
        if one.shown:
            parts.append(night(one.shown))
        else:
            parts += [f"{names[to]} has it" for to in one.handed_to if to in names]
        return " · ".join(parts)

    def write(self, page: str, key: str, text: str, kind: PassageKind = "note") -> None:
        """Begin or change a passage. The writer picks the key, so a repeat does no harm."""
        # A paste that is far too long is refused before any work is done on it.
        if len(text) > 2 * LONGEST_PASSAGE or len(text := tidied(text)) > LONGEST_PASSAGE:
            raise Refusal(f"A passage holds {LONGEST_PASSAGE:,} letters. Put the rest in another.")
        if key in self.writings.passages:
            passage = self._own(key).model_copy(update={"text": text, "kind": kind, "deleted": ""})
        elif text and self.viewer and not self.may_write_on(page):
            self.write(notes_page(self.viewer), key, text, kind)  # the role may have just moved
            raise Refusal("You cannot write on that page now, so your words are in your notes.")
        elif text:
            step = self._state().step
            passage = Passage(
                key=key, page=page, text=text, kind=kind, step=step, **self._signature()
            )
        else:
            return
        self.writings.save([self._linked(passage)])

    def replace_notes(self, text: str) -> None:
        """Make one secret passage of this viewer's notes. The others can be brought back."""
        page = notes_page(self.viewer or HOST)
        old = [one for one in self.known() if one.page == page]
        key = next((one.key for one in old if not one.shown and not one.handed_to), new_key())
        self.write(page, key, text)
        for one in old:
            if one.key != key:
                self.delete(one.key)

    def finish(self, key: str) -> None:
        """The writer has put that passage down."""

    def show(self, key: str) -> None:
        """Make it known to the whole table, without putting it on the TV."""
        passage = self.writings.passages.get(key)
        if not (passage and passage.shown and not passage.deleted):
            self._change(key, shown=now(), deleted="")

    def show_on_tv(self, key: str) -> None:
        self.show(key)
        self.tv.put_up(lambda: self._card(key))

    def hide(self, key: str) -> None:
        if self._own(key).author == HOST:
            raise Refusal("The whole table wrote that, so it is nobody’s secret.")
        self._change(key, shown="")

    def hand_on(self, key: str, seat: Seat) -> None:
        """Lets that seat read and change the passage, as its author still may."""
        self._change(key, handed_to=self._handed(self._own(key), seat))

    def delete(self, key: str) -> None:
        if key in self.writings.passages:  # one with no words was never saved
            self._change(key, deleted=now())

    def bring_back(self, key: str) -> None:
        self._change(key, deleted="")

    def _on(self, page: str) -> list[Passage]:
        """The known passages on a page. A seat's notes include notes that were handed to it."""
        own = self.viewer is not None and page == notes_page(self.viewer)
        return [
            one
            for one in self.known()
            if one.page == page
            or (own and self.viewer in one.handed_to and one.page == notes_page(one.author))
        ]

    def _signature(self) -> dict[str, Any]:
        return {"author": self.viewer or HOST, "written": now(), "shown": now() * (not self.viewer)}

    def _handed(self, one: W, seat: Seat) -> tuple[Seat, ...]:
        if seat not in self.heirs:
            raise Refusal("That player has no seat in this game.")
        return tuple(sorted({*one.handed_to, seat} - {one.author}))

    def _own(self, key: str) -> Passage:
        passage = self.writings.passages.get(key)
        if passage is None or not self.may_change(passage):
            raise Refusal(NOT_YOURS)
        return passage

    def _change(self, key: str, **changes: object) -> None:
        self.writings.save([self._own(key).model_copy(update=changes)])

    def _linked(self, passage: Passage) -> Passage:
        return passage

    def _card(self, key: str) -> Card | None:
        passage = self.writings.passages[key]
        if passage.deleted or not (passage.shown and passage.text):
            return None
        names = self._state().names_by_seat
        caption = f"From {names[passage.author]}’s notes" if passage.author in names else ""
        return Card(key=key, paragraphs=(passage.text,), caption=caption)
