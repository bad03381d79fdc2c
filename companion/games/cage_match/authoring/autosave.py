"""Saves a scenario draft to disk as it is written, valid or not."""

import json
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from companion.errors import CompanionError
from companion.games.cage_match.authoring.draft import Draft
from companion.games.cage_match.authoring.preview import rehearse
from companion.games.cage_match.authoring.user_library import LibraryEntry, UserLibrary
from companion.games.cage_match.scenarios.model import Scenario


@dataclass
class Work:
    library: UserLibrary
    draft: Draft
    file: str = ""  # its name on the shelf, once it has been saved
    source: str = ""  # the key of the scenario whose sheet it began with
    readers: list[str] = field(default_factory=list)
    name: str = field(default_factory=lambda: f"{uuid.uuid4().hex}.draft")
    saved: str = ""  # the draft as it was when last there was nothing to lose
    _kept: str = ""

    @classmethod
    def begin(
        cls, library: UserLibrary, entry: LibraryEntry | None = None, *, copy: bool = False
    ) -> "Work":
        work = cls(library, Draft.of(entry.scenario) if entry else Draft.blank())
        if entry:
            work.source = entry.scenario.key
            if copy:
                work.draft.tables["title"] = _copy_title(library, entry.scenario)
            elif entry.path:
                work.file = entry.path.name
        work.saved = work.draft.snapshot()
        return work

    @classmethod
    def resume(cls, library: UserLibrary, path: Path) -> "Work":
        try:
            held = json.loads(path.read_bytes())
            work = cls(library, Draft(held.pop("tables")), name=path.name, **held)
            work.draft.written()
            rehearse(work.draft, ("sheet",))
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise CompanionError(f"The draft {path} cannot be read.") from error
        return work

    @property
    def changed(self) -> bool:
        return self.draft.snapshot() != self.saved

    def keep(self) -> None:
        if not self.changed:
            self.discard()
            return
        about = {"file": self.file, "source": self.source, "readers": self.readers}
        text = json.dumps({"tables": self.draft.tables, **about})
        if text != self._kept:
            self._kept = text  # even if it fails, so that a full disk is reported once a change
            self.library.write(self.library.folder / self.name, text.encode())

    def discard(self) -> None:
        self.saved, self._kept = self.draft.snapshot(), ""
        with suppress(OSError):
            (self.library.folder / self.name).unlink()

    def save(self) -> LibraryEntry:
        path = self.library.folder / self.file if self.file else None
        entry = self.library.save(self.draft.scenario(), path)
        assert entry.path is not None
        self.file = entry.path.name
        self.discard()
        return entry


def unfinished(library: UserLibrary) -> dict[Path, str]:
    """Each draft's title. One that cannot be read says so when it is opened."""
    titles = {}
    for path in sorted(library.folder.glob("*.draft")):
        try:
            titles[path] = str(json.loads(path.read_bytes())["tables"].get("title", ""))
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            titles[path] = path.name
    return titles


def _copy_title(library: UserLibrary, scenario: Scenario) -> str:
    title, number = f"{scenario.title} (copy)", 1
    while library.titled(title):
        number += 1
        title = f"{scenario.title} (copy {number})"
    return title
