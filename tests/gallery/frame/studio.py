"""Where the pictures are taken: a home of its own, the same dice and time, and no network."""

from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PySide6.QtCore import QSize

from companion.hands import addresses
from companion.store.campaign import Campaign
from companion.table.sample import write_sample
from companion.table.table import Table
from companion_ui.commands.screenshot import picture
from companion_ui.stage.snapshot import render_scene
from tests.gallery.frame.tours import PARTIES, Picture
from tests.support.host import Host, settle
from tests.support.sitting import new_campaign

TV = QSize(1600, 900)
LAPTOP = QSize(1366, 768)
_GAME_NIGHT = datetime(2026, 3, 13, 20, 15).astimezone(UTC).isoformat(timespec="seconds")
_DATING = ("store.game_log", "store.campaign", "store.maps", "table.passages", "table.book.book")


class Studio:
    def __init__(self, stack):
        self._stack = stack
        self.patch = stack.enter_context(pytest.MonkeyPatch.context())
        self.patch.setenv("COMPANION_HOME", str(self.folder()))
        self.patch.setattr("companion.table.table.new_seed", lambda: b"test")
        for module in _DATING:
            self.patch.setattr(f"companion.{module}.now", lambda: _GAME_NIGHT)
        self.patch.setattr(addresses, "find", lambda: [addresses.Address("127.0.0.1", "Wi-Fi")])

    def folder(self):
        return Path(self._stack.enter_context(TemporaryDirectory()))

    def campaign(self):
        return self._stack.enter_context(new_campaign(self.folder() / "Gallery.campaign"))

    def sample(self, kind):
        """The table that `companion demo` opens."""
        write_sample(kind, path := self.folder() / "Sample.campaign")
        return Table.open(self._stack.enter_context(Campaign.open(path)))

    @contextmanager
    def host(self, size=(1366, 768)):
        """The app at its first launch, on one screen."""
        self.patch.setenv("COMPANION_HOME", str(self.folder()))
        host = Host(size)
        try:
            yield host
        finally:
            host.quit()

    def window(self, host):
        """The laptop as it is now, once everything has come to rest."""
        host.controller.director.scene.settle()
        settle()
        return host.window.grab().toImage()

    def stage(self, stop):
        with stop.staged() as scene:
            return render_scene(scene, TV)

    def console(self, stop, *, alone=False):
        """The laptop beside a TV, or `alone`."""
        return picture(stop.table, "console", LAPTOP, alone=alone)

    def pictures(self, wing, parties=None):
        """Unless `parties` are named, the stage is taken with each and the laptop with one."""
        for party in (parties or PARTIES) if hasattr(wing, "tour") else ():
            with_laptop = parties or party == "most"
            for stop in wing.tour(self.campaign(), PARTIES[party]):
                yield Picture(stop.name, self.stage(stop), "stage", party)
                if stop.table and stop.console and with_laptop:
                    yield Picture(stop.name, self.console(stop), "console", party)
                    yield Picture(stop.name, self.console(stop, alone=True), "one screen", party)
                settle()
        if hasattr(wing, "pictures"):
            yield from wing.pictures(self)


@contextmanager
def open_studio():
    with ExitStack() as stack:
        yield Studio(stack)
