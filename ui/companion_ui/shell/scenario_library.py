"""Connects the list of scenarios to the editor, and imports and exports their files."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from companion.errors import CompanionError, Refusal
from companion.games.cage_match.authoring.autosave import Work, unfinished
from companion.games.cage_match.authoring.toml_writer import as_toml
from companion.games.cage_match.authoring.user_library import LibraryEntry, TitleTaken, UserLibrary
from companion.store.campaign import Campaign
from companion.store.folders import scenarios_folder
from companion.store.settings import Settings
from companion_ui.games.cage_match.editor.binding import DraftBinding
from companion_ui.games.cage_match.editor.library_page import LibraryCallbacks, LibraryPage
from companion_ui.games.cage_match.editor.page import EditorPage
from companion_ui.games.cage_match.editor.paste_dialog import PasteDialog
from companion_ui.games.cage_match.editor.spoiler_warning import spoiler_dialog
from companion_ui.games.cage_match.setup import SCENARIO_FILES, Panel
from companion_ui.shell.pages.home import HomePage
from companion_ui.widgets.confirm_dialog import confirm_dialog
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.file_dialog import choose_file, save_file
from companion_ui.widgets.layout import row
from companion_ui.widgets.notice import Attempt, notify
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import ConsoleWindow


class ScenarioLibrary:
    def __init__(
        self,
        window: ConsoleWindow,
        settings: Settings,
        attempt: Attempt,
        home: Callable[[], object],
    ) -> None:
        self._window, self._settings, self._attempt, self._home = window, settings, attempt, home
        self._library = UserLibrary(scenarios_folder())

    def show_library(self, chosen: str = "") -> None:
        self._window.put_away()  # an editor keeps its draft as it goes
        library = self._library
        callbacks = LibraryCallbacks(
            new=lambda: self._edit(Work.begin(library)),
            add=partial(
                choose_file, self._window, "Add a scenario", Path.home(), SCENARIO_FILES, self.add
            ),
            edit=lambda entry: self._edit(Work.begin(library, entry)),
            copy=lambda entry: self._edit(Work.begin(library, entry, copy=True)),
            send=self._send,
            delete=self._delete,
            carry_on=lambda path: self._attempt(lambda: self._edit(Work.resume(library, path))),
            home=self._home,
        )
        readers = self._settings.readers
        self._window.turn_to(LibraryPage(library, unfinished(library), readers, callbacks, chosen))

    def add(self, path: Path, *, replace: bool = False) -> None:
        """Puts a file on the shelf with its sheet unseen, and interrupts no game."""

        def add() -> None:
            try:
                added = self._library.add(path, replace=replace)
            except TitleTaken as taken:
                if not taken.holder.path:
                    raise CompanionError(f"{path.name}: {taken}") from None
                question = f"You have another version of {taken.holder.scenario.title}."
                again = partial(self.add, path, replace=True)
                self._window.lay_over(confirm_dialog("Replace it?", question, "Replace it", again))
                return
            except CompanionError:
                if ".toml" in path.name.lower():
                    raise
                raise CompanionError(
                    f"{path.name} is neither a scenario (.toml) nor a campaign. "
                    "A score sheet in plain text is pasted in the scenario editor."
                ) from None
            page, scenario = self._window.page, added.scenario
            if isinstance(page, HomePage | LibraryPage) and not self._window.overlays:
                self.show_library(scenario.key)
            elif panel := page.findChild(Panel):
                panel.choose(scenario)
            words = f"{scenario.title} is among your scenarios, with its sheet sealed."
            notify(self._window, f"{words} {added.warning}".strip(), good=not added.warning)

        top = self._window.overlays[-1:]
        self._attempt(
            partial(top[0].load, path) if top and isinstance(top[0], PasteDialog) else add
        )

    def _edit(self, work: Work) -> None:
        def save() -> bool:
            return self._attempt(lambda: self._save(work, page.fault()))

        page = EditorPage(
            DraftBinding(work.draft, self._attempt, self._window.lay_over),
            unseal=partial(self._unseal, work),
            keep=partial(self._attempt, work.keep),
            save=save,
            close=partial(self._close, work, save),
        )
        self._window.turn_to(page)
        page.reshape()

    def _save(self, work: Work, fault: str) -> None:
        if fault:
            raise Refusal(f"{fault} Your draft is kept.")
        scenario, settings = work.save().scenario, self._settings
        # Whoever knows the sheet that it was made from knows this one too.
        known = [settings.readers.get(key, []) for key in (scenario.key, work.source)]
        if readers := list(dict.fromkeys([*known[0], *known[1], *work.readers])):
            settings.readers[scenario.key] = readers
            settings.save()
        work.source = scenario.key
        notify(self._window, f"{scenario.title} is saved, and ready to play.", good=True)

    def _close(self, work: Work, save: Callable[[], bool]) -> None:
        def leave() -> None:
            self.show_library(work.source)

        def save_and_leave() -> None:
            if save():
                leave()

        def discard() -> None:
            work.discard()
            leave()

        if not work.changed:
            leave()
            return
        dialog = Dialog("It has changes that are not saved", 860, close="Carry on")
        ways = (
            Tile("Save", save_and_leave, key="Enter", look="brass", name="save"),
            Tile("Finish it later", leave, key="L", name="later"),
            Tile("Discard them", discard, key="D", name="discard"),
        )
        self._window.lay_over(dialog.add(row(*map(dialog.choice, ways))))

    def _unseal(self, work: Work, then: Callable[[], object]) -> None:
        settings = self._settings

        def opened(readers: list[str]) -> None:
            work.readers = readers
            if work.source:
                settings.readers[work.source] = readers
                settings.save()
            then()

        known = [name for names in settings.readers.values() for name in names]
        for path in settings.recent:
            with suppress(CompanionError), Campaign.open(Path(path), writable=False) as campaign:
                known += [player.name for player in campaign.players()]
        readers = settings.readers.get(work.source, work.readers)
        self._window.lay_over(spoiler_dialog(known, readers, opened))

    def _send(self, entry: LibraryEntry) -> None:
        write = partial(save_file, self._window, self._attempt, as_toml(entry.scenario).encode())
        start = Path.home() / f"{entry.scenario.file_stem}.toml"
        choose_file(self._window, "Save to send", start, SCENARIO_FILES, write, saving=True)

    def _delete(self, entry: LibraryEntry) -> None:
        def delete() -> None:
            if self._attempt(partial(self._library.remove, entry)):
                self.show_library()

        question = (
            f"Delete {entry.scenario.title}? Games of it keep their own copy, "
            "and its file is moved to the folder Removed."
        )
        self._window.lay_over(confirm_dialog("Delete a scenario", question, "Delete it", delete))
