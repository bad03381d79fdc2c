"""Kills the real app at random moments of play and drawing, and checks that nothing shown is lost.

    python dev.py kill [TIMES]

The same file is played on from one kill to the next. Every other kill waits for a write to begin,
since a random moment seldom falls inside one.
"""

import multiprocessing
import os
import shutil
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from companion.games import KINDS
from companion.store.campaign import Campaign
from companion.store.sketchbook import open_sketchbook, sketchbook_path
from companion.table.sample import write_sample
from companion.table.table import Table
from companion.table.verify import verify
from tests.durability.victim import SKETCH, faces_seen, game_seen, live, map_seen, written_seen

PATIENCE = 120  # seconds, for the app to do anything at all
KILLS_A_FILE = 25


class Lost(AssertionError):
    pass


@dataclass
class Shown:
    """The last that the table saw, and what the app had begun since."""

    game: tuple[int, str] | None
    maps: dict[int, str]
    faces: dict[str, str]
    written: dict[str, tuple]
    begun: str | tuple = ""
    changes: int = 0

    @classmethod
    def of(cls, campaign):
        maps = {e.number: map_seen(campaign.maps.open(e.number)) for e in campaign.maps.entries()}
        if not campaign.games():
            return cls(None, maps, {}, {})
        table = Table.open(campaign)
        return cls(game_seen(table), maps, faces_seen(table), written_seen(table.writings))

    def hear(self, message):
        match message:
            case "about to", what:
                self.begun = what
            case "game", seen, faces if (seen, faces) != (self.game, self.faces):
                self.game, self.faces, self.begun, self.changes = seen, faces, "", self.changes + 1
            case "written", seen if seen != self.written:
                self.written, self.begun, self.changes = seen, "", self.changes + 1
            case "map", number, seen if self.begun in ("move", "undo", "redo"):
                self.maps[number] = seen  # a step's ink is shown before the rest of the step
            case "map", number, seen:
                self.maps[number], self.begun, self.changes = seen, "", self.changes + 1


def check(path, shown, scratch):
    """The file verifies, and holds what was shown: alone, or with the whole of what was begun.
    It looks at a copy, so that the app itself has the wreck to recover when it next opens."""
    copy = scratch / "copy.campaign"
    for ending in ("", "-journal"):
        Path(f"{copy}{ending}").unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            shutil.copy(f"{path}{ending}", f"{copy}{ending}")
    with Campaign.open(copy) as campaign:
        verify(campaign)
        found = Shown.of(campaign)
        if found.game != shown.game:
            table, way = Table.open(campaign), {"move": 1, "redo": 1, "undo": -1}.get(shown.begun)
            if not way or table.state.step - way != shown.game[0]:
                raise Lost(f"Step {shown.game[0]} was shown; the file is at {table.state.step}.")
            table.go_to(shown.game[0])
            if game_seen(table) != shown.game:
                raise Lost(f"Step {shown.game[0]} is not as it was shown.")
        for key in found.faces | shown.faces:
            face = found.faces.get(key)
            if face != shown.faces.get(key) and shown.begun != ("face", key, face):
                raise Lost(f"The face of {key} is not as it was shown.")
        if found.written != shown.written and shown.begun != ("write", found.written):
            raise Lost("The passages and pages are not as they were shown.")
        for number, seen in shown.maps.items():
            map = campaign.maps.open(number)
            if found.maps[number] == seen or shown.begun == ("type", found.maps[number]):
                continue
            if shown.begun == "draw":
                map.undo(next(e for e in reversed(map._edits) if not e.undone).author)
            if map_seen(map) != seen:
                raise Lost(f"Map {number} is not as it was shown.")
    return found


def processes():
    """Forked from a server that has imported the app, where the system allows: it is quicker."""
    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    games = [f"companion_ui.games.{kind.replace('-', '_')}.scene" for kind in KINDS]
    context.set_forkserver_preload(["tests.durability.victim", "companion_ui.shell.run", *games])
    return context


def kill_once(kind, path, shown, random):
    """Returns whether the kill left a write unfinished."""
    context, journal = processes(), Path(f"{path}-journal")
    reader, writer = context.Pipe(duplex=False)
    arguments = kind, path, os.environ["COMPANION_HOME"], random.random(), writer
    app = context.Process(target=live, args=arguments)
    app.start()
    writer.close()
    try:
        if random.random() < 0.1:  # perhaps while it opens, recovers or backs up
            time.sleep(random.uniform(0, 0.6))
        else:
            wanted, give_up = shown.changes + random.randint(1, 6), time.monotonic() + PATIENCE
            while shown.changes < wanted:
                assert reader.poll(give_up - time.monotonic()), "The app has stopped playing."
                shown.hear(reader.recv())
            if random.random() < 0.5:
                time.sleep(random.uniform(0, 0.15))
            else:
                while not journal.exists() and time.monotonic() < give_up:
                    if reader.poll():
                        shown.hear(reader.recv())
                time.sleep(random.uniform(0, 0.002))
        assert app.is_alive(), "The app ended by itself."
    finally:
        app.kill()
        app.join()
    with suppress(EOFError, OSError):
        while True:
            shown.hear(reader.recv())
    return journal.exists()


def fresh(kind, folder):
    path = sketchbook_path() if kind == SKETCH else folder / f"{kind}.campaign"
    for ending in ("", "-journal"):
        Path(f"{path}{ending}").unlink(missing_ok=True)
    if kind == SKETCH:
        open_sketchbook().close()
    else:
        write_sample(kind, path)
    with Campaign.open(path, writable=False) as campaign:
        return path, Shown.of(campaign)


def kill_often(kind, times, folder, random):
    tally = Counter()
    for count in range(times):
        if count % KILLS_A_FILE == 0:
            path, shown = fresh(kind, folder)
        tally["inside a write"] += kill_once(kind, path, shown, random)
        tally["kills"] += 1
        tally["changes shown"] += shown.changes
        shown = check(path, shown, folder)
    return tally


def main(times=1000):
    kinds, seed, total = (*KINDS, SKETCH), time.time_ns(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["COMPANION_HOME"] = str(Path(folder, "home"))
        for index, kind in enumerate(kinds):
            share = len(range(index, times, len(kinds)))
            tally = kill_often(kind, share, Path(folder), Random(seed + index))
            print(f"{kind:12}", ", ".join(f"{n} {what}" for what, n in tally.items()), flush=True)
            total += tally
    print(f"Nothing was lost in {total['kills']} kills, {total['inside a write']} inside a write.")


if __name__ == "__main__":
    if len(sys.argv) > 2 or not all(word.isdecimal() and int(word) for word in sys.argv[1:]):
        sys.exit("Usage: python dev.py kill [TIMES]")
    main(*map(int, sys.argv[1:]))
