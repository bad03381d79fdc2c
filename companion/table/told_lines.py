"""Reads and changes told lines and stars. No step is made, so undo is untouched."""

from collections.abc import Callable, Sequence

from companion.errors import Refusal
from companion.rules.offers import Text
from companion.rules.seats import HOST, Seat
from companion.rules.state import State
from companion.rules.told import LONGEST_LINE, Line, Occasion, Tellable
from companion.rules.wording import counted
from companion.store import told_lines
from companion.store.game_log import GameLog
from companion.store.journal import Journal
from companion.table.tv_card import Card
from companion.watched import Watched

_SPARE_SHOWN = 3
TAKEN_BACK = "That has been taken back."


class ToldLines(Watched):
    """Its watchers hear of each line and star. Of moves and undos, `Table.watch` tells."""

    def __init__(self, log: GameLog, sorts: Sequence[Tellable], state: Callable[[], State]) -> None:
        super().__init__()
        self._log, self._sorts, self._state = log, sorts, state
        self._journal = Journal(log, None)
        self.on_epitaph: Callable[[Occasion], object] = lambda death: None
        self._asked: object = None
        self._answer: list[Occasion] = []

    def occasions(self, count: int | None = None) -> list[Occasion]:
        """The last `count` happenings that take told lines, or all of them, oldest first."""
        if count is None:
            return self._journal.occasions(self._sorts)
        asked = self._log.file.revision, count
        if asked != self._asked:  # after a move, the console and every phone ask the same
            self._answer, self._asked = self._journal.occasions(self._sorts, count), asked
        return list(self._answer)

    def find(self, key: str) -> Occasion | None:
        step = key.partition("-")[0]
        if not (step.isdecimal() and len(step) < 10):
            return None
        there = self._journal.occasions(self._sorts, step=int(step))
        return next((one for one in there if one.key == key), None)

    def write(self, key: str, author: Seat, text: str) -> None:
        """Add, correct or, with no text, remove an author's line."""
        occasion = self._occasion(key, author)
        longest = occasion.longest if occasion else LONGEST_LINE
        text = Text(ask="A told line", optional=True, longest=longest).checked(text)
        if occasion:
            self._change(occasion, author, text=text)
            death = self.find(key) if occasion.kind == "death" else None
            if death and death.words not in ("", occasion.words):
                self.on_epitaph(death)
        elif text:
            told_lines.save(self._log, None, Line(author=author, text=text))
            self.tell_watchers()
            raise Refusal(f"{TAKEN_BACK} Your words are kept, to use again.")

    def star(self, key: str, author: Seat, *, starred: bool = True) -> None:
        occasion = self._occasion(key, author)
        if occasion is None:
            raise Refusal(TAKEN_BACK)
        self._change(occasion, author, starred=starred)

    def card(self, key: str) -> Card | None:
        """What was told of a happening, for the TV."""
        occasion = self.find(key)
        if occasion is None:
            return None
        told, notes = occasion.happening, [note.text for note in occasion.notes]
        paragraphs = tuple(filter(None, [occasion.words, *notes]))
        stars = counted(occasion.stars, "star") * bool(occasion.stars)
        title = told.text.removesuffix(".") * bool(paragraphs)
        return Card(key=key, paragraphs=paragraphs or (told.text,), title=title, caption=stars)

    def spare(self, author: Seat) -> list[str]:
        """Words of theirs that an undo has hidden, to offer again."""
        return told_lines.spare(self._log, author, _SPARE_SHOWN)

    def _occasion(self, key: str, author: Seat) -> Occasion | None:
        self._log.require_current()
        if author != HOST:
            self._state().place(author)
        return self.find(key)

    def _change(self, occasion: Occasion, author: Seat, **change: object) -> None:
        was = occasion.line_of(author)
        if (line := was.model_copy(update=change)) != was:
            told_lines.save(self._log, occasion.happening, line)
            self.tell_watchers()
