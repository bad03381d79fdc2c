"""The page that lists this laptop's scenarios and their actions. It shows no score sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from companion.games.cage_match.authoring.draft import Draft
from companion.games.cage_match.authoring.user_library import LibraryEntry, UserLibrary
from companion.rules.wording import counted, listed
from companion_ui.games.cage_match.editor.binding import advice
from companion_ui.games.cage_match.editor.preview import Preview
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import Grid, Item, Painted, column, row
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import Bar, Page

_SIDE = 560
_NONE_YET = "None yet. Write one, start from a copy of one below, or add a friend’s file."


@dataclass(frozen=True)
class LibraryCallbacks:
    new: Callable[[], object]
    add: Callable[[], object]
    edit: Callable[[LibraryEntry], object]
    copy: Callable[[LibraryEntry], object]
    send: Callable[[LibraryEntry], object]
    delete: Callable[[LibraryEntry], object]
    carry_on: Callable[[Path], object]
    home: Callable[[], object]


class LibraryPage(Page):
    def __init__(
        self,
        library: UserLibrary,
        unfinished: Mapping[Path, str],
        readers: Mapping[str, Sequence[str]],
        callbacks: LibraryCallbacks,
        chosen: str = "",
    ) -> None:
        """`unfinished` has the title of each draft, and `chosen` is a scenario's key."""
        entries, self._troubles = library.read()
        self._entries = sorted(entries, key=lambda one: not one.path)
        self._unfinished, self._readers, self._callbacks = unfinished, readers, callbacks
        self._list, self._about, self.preview = column(gap=6), column(gap=8), Preview(_SIDE)
        bar = Bar()
        home = Tile("Home", callbacks.home, key="Esc", size=17, name="home").snug()
        bar.fill("Scenarios", "For the Narrative Cage Match", home)
        new = Tile("Write a new one", callbacks.new, key="N", look="brass", size=22, name="write")
        add = Tile(
            "Add a file", callbacks.add, hint="Or drop it on this window", key="O", name="add file"
        )
        side = column(
            self.preview,
            self._about,
            None,
            Label(f"Yours are kept in {library.folder}", label_font(15), wrap=True),
        )
        body = row(
            (column(row(new.high(64), add.high(64)), (Scroll(self._list), 1)), 1),
            Painted(side).wide(_SIDE),
            gap=24,
            margin=22,
        )
        super().__init__(column(bar, (body, 1), gap=0))
        self._choose(min(self._entries, key=lambda one: one.scenario.key != chosen))

    def _choose(self, chosen: LibraryEntry) -> None:
        def tile(one: LibraryEntry) -> Tile:
            scenario, number = one.scenario, self._entries.index(one) + 1
            return Tile(
                scenario.title,
                partial(self._choose, one),
                hint=scenario.pitch,
                key=str(number) if number <= 9 else "",
                icon="tick" if one is chosen else "",
                lit=one is chosen,
                name=f"scenario {scenario.key}",
            ).high(60)

        def titled(title: str, items: Sequence[Item]) -> list[Item]:
            return [heading(title), *items] if items else []

        drafts = [
            Tile(
                title or "Untitled",
                partial(self._callbacks.carry_on, path),
                hint="Carry on where you left off",
                icon="quill",
                name="unfinished",
            ).high(60)
            for path, title in self._unfinished.items()
        ]
        troubles = [
            Label(why, label_font(17), palette.WARNING, wrap=True) for why in self._troubles
        ]
        self._list.refill(
            *titled("Unfinished", drafts),
            *titled(
                "Your own", [tile(one) for one in self._entries if one.path] or [advice(_NONE_YET)]
            ),
            *titled("Files that do not load", troubles),
            *titled("With the app", [tile(one) for one in self._entries if not one.path]),
            None,
        )
        self._describe(chosen)

    def _describe(self, chosen: LibraryEntry) -> None:
        scenario, callbacks = chosen.scenario, self._callbacks
        self.preview.rehearse(Draft.of(scenario), ("title",))
        cast = f"A cast of {len(scenario.cast)}" if scenario.cast else "Characters are invented"
        facts = f"{cast}; {counted(len(scenario.setup), 'page')} of set-up. {scenario.credit}"
        readers = list(self._readers.get(scenario.key, ()))
        seen = f"Its sheet has been opened here by {listed(readers)}." if readers else ""
        shipped = "" if chosen.path else "It comes with the app. Start from a copy."

        def way(
            label: str, callback: Callable[[LibraryEntry], object], key: str, no: str = ""
        ) -> Tile:
            action = partial(callback, chosen)
            return Tile(label, action, key=key, size=18, refused=no, name=label.lower()).high(52)

        ways = [
            way("Edit", callbacks.edit, "E", shipped),
            way("Start from a copy", callbacks.copy, "C"),
            way("Save to send", callbacks.send, "S"),
            way("Delete", callbacks.delete, "D", shipped),
        ]
        warning = (
            Label(chosen.warning, label_font(17), palette.WARNING, wrap=True)
            if chosen.warning
            else None
        )
        self._about.refill(
            Grid(ways, 2),
            advice(facts),
            advice(seen or "Its sheet is sealed."),
            *([warning] if warning else []),
        )
