"""Lists, saves and deletes a group's own scenarios, which are TOML files in one folder."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from companion.errors import CompanionError
from companion.games.cage_match.authoring.toml_writer import as_toml
from companion.games.cage_match.scenarios.error_messages import quoted
from companion.games.cage_match.scenarios.library import (
    load_scenario,
    shipped_names,
    shipped_scenarios,
)
from companion.games.cage_match.scenarios.model import Scenario, key_of
from companion.games.cage_match.scenarios.text_file import Warn
from companion.rules.seats import Player, same_name
from companion.whole_file import write_whole


@dataclass(frozen=True)
class LibraryEntry:
    scenario: Scenario
    path: Path | None = None  # None for one that comes with the app
    warning: str = field(default="", compare=False)  # how its file may have been misread


class TitleTaken(CompanionError):
    def __init__(self, holder: LibraryEntry) -> None:
        whose = "one of your scenarios" if holder.path else "a scenario that comes with the app"
        title = quoted(holder.scenario.title)
        super().__init__(f"{title} is the title of {whose}. Give this one another.")
        self.holder = holder


class UserLibrary:
    """Titles are unique on it, since a title is how the app remembers who has seen a sheet."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self) -> tuple[list[LibraryEntry], list[str]]:
        """Every scenario that loads, the shipped ones first, and what is wrong with the rest."""
        found = {scenario.key: LibraryEntry(scenario) for scenario in shipped_scenarios()}
        troubles = []
        try:
            paths = sorted(self.folder.iterdir()) if self.folder.exists() else []
        except OSError as error:
            paths, troubles = [], [f"{self.folder} cannot be read ({error.strerror})."]
        for path in paths:
            if path.suffix.lower() != ".toml" or path.name.startswith("."):
                continue
            try:
                entry = _loaded(path)
            except CompanionError as error:
                troubles.append(str(error))
                continue
            holder = found.setdefault(entry.scenario.key, entry)
            if holder is not entry:
                troubles.append(f"{path}: {TitleTaken(holder)}")
        return list(found.values()), troubles

    def titled(self, title: str) -> LibraryEntry | None:
        return next((one for one in self.read()[0] if one.scenario.key == key_of(title)), None)

    def load(self, name_or_path: str, warn: Warn = lambda _: None) -> Scenario:
        """As `load_scenario`, but it knows the names on the shelf too."""
        is_name = name_or_path not in shipped_names() and not name_or_path.endswith(".toml")
        own = self.titled(name_or_path) if is_name else None
        return load_scenario(own.path if own and own.path else name_or_path, warn)

    def add(self, source: Path, *, replace: bool = False) -> LibraryEntry:
        """Keeps a copy of a file as it is, comments and all."""
        scenario = load_scenario(source.absolute())
        holder = self.titled(scenario.title)
        if holder and holder.scenario == scenario:
            return holder
        if holder and not (replace and holder.path):
            raise TitleTaken(holder)
        with _disk(source):
            data = source.read_bytes()
        if holder:
            self.remove(holder)
        return _loaded(self.write(_free(self.folder, scenario), data))

    def save(self, scenario: Scenario, path: Path | None = None) -> LibraryEntry:
        """Writes a new file, or the one at `path`."""
        holder = self.titled(scenario.title)
        if holder and (path is None or holder.path != path):
            raise TitleTaken(holder)
        if holder and holder.scenario == scenario:
            return holder
        path = path or _free(self.folder, scenario)
        return LibraryEntry(scenario, self.write(path, as_toml(scenario).encode()))

    def remove(self, entry: LibraryEntry) -> None:
        """It goes into a folder of its own, from which it can be fetched back."""
        assert entry.path is not None
        removed = self.folder / "Removed"
        with _disk(entry.path):
            removed.mkdir(exist_ok=True)
            entry.path.replace(_free(removed, entry.scenario))

    def write(self, path: Path, data: bytes) -> Path:
        with _disk(path):
            self.folder.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
        return path


def seen_by(
    scenario: Scenario,
    entry: Iterable[Scenario],
    players: Iterable[Player],
    readers: Mapping[str, Sequence[str]],
) -> list[str]:
    """The players who know this scenario's sheet, under any title."""
    keys = {other.key for other in entry if other.sheet == scenario.sheet}
    names = [name for key in keys for name in readers.get(key, ())]
    return [
        player.name
        for player in players
        if keys.intersection(player.seen) or any(same_name(player.name, name) for name in names)
    ]


def _loaded(path: Path) -> LibraryEntry:
    warnings: list[str] = []
    return LibraryEntry(load_scenario(path, warnings.append), path, " ".join(warnings))


def _free(folder: Path, scenario: Scenario) -> Path:
    stem = scenario.file_stem
    names = (f"{stem}.toml" if number == 1 else f"{stem}-{number}.toml" for number in count(1))
    return next(folder / name for name in names if not (folder / name).exists())


@contextmanager
def _disk(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CompanionError(f"{path} cannot be used: {error.strerror}.") from error
