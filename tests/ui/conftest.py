import shlex
import sys

import pytest

from companion_ui import cli
from tests.support.host import Host


@pytest.fixture
def host(qapp, qtbot, monkeypatch):
    """The app at its home screen, on one screen. Every game has the same dice."""
    monkeypatch.setattr("companion.table.table.new_seed", lambda: b"test")
    host = Host()
    yield host
    host.quit()


@pytest.fixture
def playing(host):
    """Six seats at The Night Ferry, with Noor about to speak."""
    host.start()
    host.begin()
    host.taps = 0
    return host


@pytest.fixture
def companion(tmp_path, monkeypatch, capsys):
    """Runs a command line in an empty folder, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["companion", *shlex.split(line)])
        with pytest.raises(SystemExit) as exit:
            cli.main()
        return exit.value.code or 0, *capsys.readouterr()

    return run
