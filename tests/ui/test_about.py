import configparser
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtGui import QFileOpenEvent, QImage
from PySide6.QtWidgets import QPlainTextEdit

from companion import __version__
from companion_ui import desktop_integration, licences
from companion_ui.shell.about import AboutDialog
from companion_ui.shell.macos_open import FileOpenings
from companion_ui.widgets.notice import Notice
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import ConsoleWindow

ROOT = Path(__file__).parents[2]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's desktops")


@pytest.fixture(autouse=True)
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share"


@pytest.fixture
def window(qapp, qtbot):
    window = ConsoleWindow()
    qtbot.addWidget(window)
    window.show()
    window.lay_over(AboutDialog())
    return window


def showing(window, kind):
    return [widget for widget in window.findChildren(kind) if widget.isVisible()]


def test_the_card_has_the_version_and_the_authors(window):
    words = " ".join(label.text for label in showing(window, Label))
    for expected in (__version__, "Robin D. Laws", "Chris Sakkas", "Sage LaTorra", "unofficial"):
        assert expected in words


def test_a_licence_can_be_read_in_full(window, qtbot):
    qtbot.keyClick(window, "l")
    [qt] = [tile for tile in showing(window, Tile) if tile.label.startswith("Qt")]
    qtbot.mouseClick(qt, Qt.MouseButton.LeftButton)

    [page] = showing(window, QPlainTextEdit)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in page.toPlainText()
    assert "verbatim copies of this license document" in page.toPlainText()  # two lines, joined
    assert "END OF TERMS AND CONDITIONS" in page.toPlainText()


def test_every_dependency_and_font_has_its_licences_text():
    notices = licences.notices()
    named = {canonicalize_name(notice.name.split()[0]) for notice in notices}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {canonicalize_name(Requirement(need).name) for need in project["dependencies"]}

    assert needed - named == {"pyside6-essentials"}  # which is under Qt
    assert {"qt", "python", "cinzel", "literata", "yarl"} <= named
    assert "pytest" not in named
    assert [notice.name for notice in notices if len(notice.text) < 300] == []


@linux_only
def test_the_app_is_added_to_the_desktop_and_taken_out_again(window, qtbot, share):
    qtbot.keyClick(window, "m")

    entry = configparser.RawConfigParser()
    entry.read(share / "applications/table-companion.desktop", encoding="utf-8")
    assert entry["Desktop Entry"]["Exec"] == f'"{sys.executable}" "-m" "companion_ui" %f'
    mime_type = entry["Desktop Entry"]["MimeType"].rstrip(";")
    assert f'type="{mime_type}"' in (share / "mime/packages/table-companion.xml").read_text()
    for size in (16, 48, 256):
        icon = share / f"icons/hicolor/{size}x{size}/apps/{entry['Desktop Entry']['Icon']}.png"
        assert QImage(icon).width() == size

    qtbot.keyClick(window, "m")
    assert list(share.rglob("table-companion.*")) == []


@linux_only
def test_a_moved_program_can_be_added_again(companion, monkeypatch):
    assert companion("desktop")[0] == 0
    assert desktop_integration.is_added()
    monkeypatch.setattr(sys, "executable", "/elsewhere/companion")
    assert not desktop_integration.is_added()


@linux_only
def test_a_folder_that_cannot_be_written_is_named(window, qtbot, share):
    share.touch()
    qtbot.keyClick(window, "m")
    assert f"{share}" in window.findChild(Notice).text


def test_an_entry_quotes_an_awkward_path():
    entry = desktop_integration.desktop_entry(['/home/Зоя $1 "5%"/companion']).decode()
    assert r'Exec="/home/Зоя \\$1 \\"5%%\\"/companion" %f' in entry.splitlines()


@linux_only
@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's launcher")
def test_a_desktop_starts_a_program_at_an_awkward_path(tmp_path):
    program = tmp_path / 'Зоя $1 "five" \\' / "companion"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\necho "$1"\n')
    program.chmod(0o755)
    entry = tmp_path / "app.desktop"
    entry.write_bytes(desktop_integration.desktop_entry([str(program)]))

    said = subprocess.check_output(
        ["gio", "launch", entry, tmp_path / "a b.campaign"], env={"PATH": os.environ["PATH"]}
    )

    assert said.decode().strip() == str(tmp_path / "a b.campaign")


def test_windows_is_told_to_quote_the_program_and_the_file():
    values = desktop_integration.registry_values([r"C:\My Games\companion.exe"])
    command = values[rf"{values['.campaign']}\shell\open\command"]
    assert command == r'"C:\My Games\companion.exe" "%1"'


def test_a_file_that_macos_sends_is_passed_on(qapp, tmp_path):
    app, taken, path = QObject(), [], tmp_path / "Пятница.campaign"
    FileOpenings(app, taken.append)
    qapp.sendEvent(app, QFileOpenEvent(QUrl.fromLocalFile(path)))
    assert taken == [path]
