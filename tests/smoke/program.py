"""One edition of the built program, on one machine, used only as a person could use it."""

import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.smoke.screen import PATIENCE, running, screen, until


class Program:
    def __init__(self, machine, path, screen, shots):
        self.machine, self.screen, self.home = machine, screen, machine.home
        self.path, self._shots = machine.inside(path), shots

    def says(self, *words):
        """Runs a command, which must succeed without a complaint."""
        command = self.machine.command([self.path, *words], {})
        done = subprocess.run(**command, capture_output=True, encoding="utf-8", timeout=PATIENCE)
        told = f"`{' '.join(words)}` ended with status {done.returncode}: {done.stderr}"
        assert (done.returncode, done.stderr) == (0, ""), told
        return done.stdout

    @contextmanager
    def with_a_tv(self, name):
        """For the while, its windows open on a laptop with a TV of that name."""
        alone = self.screen
        with tempfile.TemporaryDirectory() as folder, screen(Path(folder), name) as self.screen:
            try:
                yield
            finally:
                self.screen = alone

    @contextmanager
    def window(self, *words, status=0, **variables):
        """Opens it, and at the end closes it by its frame. Gives a way to read what it printed."""
        variables |= {"DISPLAY": self.screen.display, "WAKEPY_FAKE_SUCCESS": "1"}
        command = self.machine.command([self.path, *words], variables)
        with tempfile.TemporaryDirectory() as folder:
            log = Path(folder, "log")

            def printed():
                return log.read_text(encoding="utf-8", errors="replace")

            def is_up():
                assert process.poll() is None, f"It ended with status {process.returncode}."
                return self.screen.title() and (status or self.screen.is_painted())

            with log.open("wb") as file, running(**command, stdout=file, stderr=file) as process:
                try:
                    until(is_up, "the window")
                    yield printed
                    self.screen.press("alt+F4")
                    assert process.wait(PATIENCE) == status, f"Its status was {process.returncode}."
                    assert "Traceback" not in printed()
                except Exception as error:
                    self.photograph("failure")
                    error.add_note(f"It printed:\n{printed()}")
                    raise
        until(lambda: not self.screen.title(), "the window to go")

    def photograph(self, name):
        self._shots.mkdir(parents=True, exist_ok=True)
        self.screen.picture().save(self._shots / f"{name}.png", compress_level=1)
