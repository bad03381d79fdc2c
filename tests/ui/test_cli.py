import json
import os
import re
import shlex
import socket
import struct
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from companion import __version__
from companion.data import SCENARIOS
from companion.games.cage_match.scenarios.library import load_scenario, shipped_names
from companion.store.backups import back_up
from companion.store.campaign import Campaign
from companion_ui.commands import launch, top

MANUAL = Path(__file__).parents[2] / "docs" / "commands.md"
linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="about Linux's desktops and devices"
)


@pytest.fixture
def sample(companion, tmp_path):
    assert companion("demo cage-match --save sample.campaign") == (0, "", "")
    return tmp_path / "sample.campaign"


@pytest.fixture
def opened(monkeypatch):
    """What the windows would have been asked to open."""
    asked = []
    app = SimpleNamespace(run=lambda path, sample, phones: asked.append((path, sample)) or 3)
    monkeypatch.setitem(sys.modules, "companion_ui.shell.run", app)
    return asked


def apart(line, *flags, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, *flags, "-m", "companion_ui", *shlex.split(line)]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment, timeout=120
    )


def commands(group=top.companion, path="companion"):
    yield path, group
    for name, command in getattr(group, "commands", {}).items():
        yield from commands(command, f"{path} {name}")


@pytest.mark.parametrize(
    ("path", "command"), list(commands()), ids=lambda x: getattr(x, "name", "")
)
def test_a_command_has_an_example_and_is_in_the_manual_with_its_options(companion, path, command):
    status, out, _ = companion(f"{path.removeprefix('companion')} --help")
    assert status == 0
    assert out.split("Example:")[1].strip().startswith(path)
    manual = MANUAL.read_text(encoding="utf-8")
    rows = " ".join(row for row in manual.splitlines() if re.match(rf"\| `{path}\b", row))
    assert rows
    for option in command.params:
        if option.param_type_name == "option":
            assert any(f" {name}" in rows.replace("[", " ") for name in option.opts)


def test_the_version(companion):
    assert companion("--version") == (0, f"Table Companion {__version__}\n", "")


@pytest.mark.parametrize(
    "line",
    [
        "demo cage-match --save new.campaign",
        "check sample.campaign",
        "export sample.campaign -o story.md",
        "scenario list",
        "scenario show pantheon",
    ],
)
def test_a_command_that_draws_nothing_works_where_qt_cannot_load(sample, line):
    sample.with_name("PySide6.py").write_text("raise ImportError('libGL.so.1')")
    assert apart(line).returncode == 0  # `python -m` finds the folder's PySide6 first
    assert b"libGL.so.1" in apart("screenshot sample.campaign -o tv.png").stderr


def test_the_app_opens_at_home_in_a_campaign_or_at_a_sample(companion, sample, opened):
    sample.with_name("Fridays").write_bytes(sample.read_bytes())
    for line in ("", "sample.campaign", "Fridays", "demo cage-match"):
        assert companion(line) == (3, "", "")
    files = [(Path("sample.campaign"), None), (Path("Fridays"), None)]
    assert opened == [(None, None), *files, (None, "cage-match")]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("exprot sample.campaign", 2, "Did you mean “export”?"),
        ("frobnicate", 2, "no command or file called “frobnicate”"),
        ("scenario lsit", 2, "Did you mean “list”?"),
        ("scenario", 2, "Missing command"),
        ("--verison", 2, "--version"),
        ("sample.campaign extra", 2, "extra argument"),
        ("lost.campaign", 1, "There is no file at"),
        ("'two\nlines.campaign'", 1, "There is no file at"),
        ("list.txt", 1, "not a Table Companion campaign"),
        ("demo chess", 1, "no game called “chess”"),
        ("demo cage-match --save sample.campaign", 1, "already exists"),
        ("demo cage-match --save list.txt", 1, "already exists"),
        ("demo cage-match --save ''", 1, "already exists"),
        ("export sample.campaign", 2, "--output"),
        ("export sample.campaign -o x --format doc", 2, "'md', 'html', 'pdf', 'json'"),
        ("export sample.campaign -o x --game 9", 1, "has no game 9. It has: 1."),
        ("export sample.campaign -o ./sample.campaign", 1, "is a campaign"),
        ("export sample.campaign -o lost/x", 1, "no folder at"),
        ("export list.txt -o x", 1, "not a Table Companion campaign"),
        ("screenshot sample.campaign -o sample.campaign", 1, "is a campaign"),
        ("screenshot sample.campaign -o x --game 9", 1, "has no game 9"),
        ("screenshot sample.campaign -o x --view hand", 2, "'stage', 'console'"),
        ("screenshot sample.campaign -o x --size big", 2, "such as 1920x1080"),
        ("screenshot sample.campaign -o x --size 0x0", 2, "320 to 7680"),
        ("screenshot sample.campaign -o x --size 99999x900", 2, "320 to 7680"),
        ("check lost.campaign", 1, "There is no file at"),
        ("check list.txt", 1, "not valid TOML"),
        ("check .", 1, "folder"),
        ("check ''", 1, "no scenario called"),
        ("scenario show atlantis", 1, "no scenario called"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(companion, sample, opened, line, status, cause):
    sample.with_name("list.txt").write_text("Milk, eggs")

    def files():
        return {path: path.read_bytes() for path in sample.parent.iterdir() if path.is_file()}

    before = files()
    code, out, err = companion(line)
    assert (code, out, err.count("\n")) == (status, "", 1)
    assert cause in err
    assert (files(), opened) == (before, [])


@linux_only
@pytest.mark.parametrize("line", ["", "demo cage-match"])
def test_with_no_display_the_app_says_so(line):
    done = apart(line, QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="")
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"no display" in done.stderr


@linux_only
def test_a_display_that_does_not_answer_is_named():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        display = f"127.0.0.1:{deaf.getsockname()[1] - 6000}"  # X's display 0 is port 6000
        done = apart("", QT_QPA_PLATFORM="", DISPLAY=display, WAYLAND_DISPLAY="")
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert f"{display} does not answer".encode() in done.stderr


@linux_only
@pytest.mark.parametrize("line", ["", "screenshot sample.campaign -o tv.png"])
def test_a_system_library_that_will_not_load_is_named(sample, tmp_path, line):
    (tmp_path / "libxkbcommon.so.0").touch()
    done = apart(line, LD_LIBRARY_PATH=str(tmp_path))
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"libxkbcommon.so.0" in done.stderr


def test_check_lists_a_campaigns_games_and_finds_damage(companion, sample):
    renamed = sample.rename("sample.bak")
    assert companion("check sample.bak")[1].splitlines() == [
        "sample.bak is a sound campaign: Sample table, 1 game.",
        "  Game 1: The Night Ferry (Round 4)",
    ]
    renamed.write_bytes(renamed.read_bytes()[:-4096] + bytes(4096))
    status, _, err = companion("check sample.bak")
    assert (status, "sample.bak is damaged" in err) == (1, True)


def test_check_accepts_a_scenario(companion):
    Path("mine.toml").write_bytes((SCENARIOS / "pantheon.toml").read_bytes())
    assert companion("check mine.toml") == (0, "mine.toml is a valid scenario: Pantheon.\n", "")


def test_export_takes_its_format_from_the_option_or_else_the_name(companion, sample):
    for line in ("-o a.json --secrets", "-o b.txt --format json --score-lines", "-o c --game 1"):
        assert companion(f"export sample.campaign {line}") == (0, "", "")
    a, b = (json.loads(Path(name).read_bytes()) for name in ("a.json", "b.txt"))
    assert [(one["secrets"], one["score_lines"]) for one in (a, b)] == [
        (True, False),
        (False, True),
    ]
    assert Path("c").read_bytes().startswith(b"# The Night Ferry\n")


def test_reading_works_beside_the_app_and_leaves_the_file_as_it_was(companion, sample):
    with Campaign.open(sample):
        before = sample.read_bytes(), sample.stat().st_mtime_ns
        for line in ("check sample.campaign", "export sample.campaign -o - --secrets"):
            assert "The Night Ferry" in companion(line)[1]
        assert (sample.read_bytes(), sample.stat().st_mtime_ns) == before


@pytest.mark.parametrize("view", ["stage", "console"])
def test_a_screenshot_needs_no_display_and_has_the_size_asked_for(sample, view):
    with Campaign.open(sample):
        before = sample.read_bytes()
        line = f"screenshot sample.campaign --view {view} --size 1280x720 -o shot.png"
        done = apart(line, QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="")
        assert (done.returncode, done.stderr, sample.read_bytes()) == (0, b"", before)
    picture = Path("shot.png").read_bytes()
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", (1280, 720))


def test_every_listed_scenario_is_shown_with_its_sheet_sealed_unless_as_json(companion):
    assert companion("scenario list")[1].split() == shipped_names()
    for name in shipped_names():
        scenario = load_scenario(name)
        shown = " ".join(companion(f"scenario show {name}")[1].split())
        told = [*scenario.setup, *scenario.rules.told, *(member.name for member in scenario.cast)]
        assert all(" ".join(words.split()) in shown for words in [*told, "Sealed until"])
        assert not any(node.text in shown for node in scoring_lines(scenario.sheet))
        whole = companion(f"scenario show {name} --json")[1]
        assert type(scenario).model_validate_json(whole) == scenario


def scoring_lines(nodes):
    """Those long enough not to occur in the set-up by chance."""
    for node in nodes:
        if node.points is not None and len(node.text) > 24:
            yield node
        yield from scoring_lines(node.lines)


def test_output_is_utf8_whatever_the_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    assert "company’s" in apart("scenario show the-night-ferry", **ascii_only).stdout.decode()
    assert "“chek”" in apart("chek", **ascii_only).stderr.decode()


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe another way")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = apart("scenario show pantheon --json", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@linux_only
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full:
        done = apart("scenario list", stdout=full)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"No space left" in done.stderr


def test_a_damaged_campaign_is_refused_with_its_newest_good_backup(companion, sample):
    backup = back_up(sample)
    sample.write_bytes(b"")
    status, _, said = companion("check sample.campaign")
    assert status == 1 and said.endswith(f" Its newest good backup is {backup}\n")


def test_the_help_for_demo_names_every_game(companion):
    assert "cage-match, gods or thoth" in companion("demo --help")[1]


@pytest.fixture
def from_a_desktop(monkeypatch, qapp):
    """What each window that refused has said. It is closed as a person would close it."""
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtTest import QTest

    said = []

    def dismiss():
        if box := qapp.activeModalWidget():
            said.append(box.text())
            QTest.keyClick(box, Qt.Key.Key_Return)

    timer = QTimer(interval=10, timeout=dismiss)
    timer.start()
    monkeypatch.setattr(launch, "double_clicked", lambda: True)
    yield said
    timer.stop()


@pytest.mark.qt_log_ignore("propagateSizeHints")  # which Qt says of any dialog, with no display
def test_a_refusal_after_a_double_click_is_shown_in_a_window(companion, sample, from_a_desktop):
    two_at_once = shlex.join([str(sample)] * 2)
    assert companion(two_at_once)[0] == 2
    [said] = from_a_desktop
    assert "extra argument" in said


@pytest.mark.qt_log_ignore("propagateSizeHints")
def test_a_fault_after_a_double_click_is_shown_without_its_words(
    companion, from_a_desktop, monkeypatch
):
    monkeypatch.setattr("companion_ui.shell.run.run", lambda *_: {}["the murderer"])
    with pytest.raises(KeyError):
        companion("")
    assert from_a_desktop == ["Something unexpected went wrong (KeyError)."]


def test_a_command_never_waits_on_a_window(companion, from_a_desktop):
    assert (companion("check lost.campaign")[0], from_a_desktop) == (1, [])


def test_a_double_clicked_file_is_left_for_the_app_to_refuse(companion, from_a_desktop, opened):
    Path("torn.campaign").write_text("SQLite")
    assert companion("torn.campaign") == (3, "", "")
    assert opened == [(Path("torn.campaign"), None)]


@linux_only
@pytest.mark.parametrize(
    ("desktop", "stderr", "expected"),
    [
        ("KDE", subprocess.DEVNULL, True),
        ("KDE", subprocess.PIPE, False),
        ("", subprocess.DEVNULL, False),
    ],
)
def test_a_double_click_is_a_desktop_with_nobody_reading(desktop, stderr, expected):
    script = "from companion_ui.commands.launch import double_clicked; print(double_clicked())"
    environment = {"PYTHONPATH": os.pathsep.join(sys.path)}
    environment |= {"XDG_CURRENT_DESKTOP": desktop} if desktop else {}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, stdout=subprocess.PIPE, stderr=stderr
    )
    assert done.stdout.decode().strip() == str(expected)


@pytest.mark.parametrize(
    ("line", "status"), [("scenario list", 0), ("chek", 2), ("scenario import - -o x.toml", 1)]
)
def test_a_program_with_no_console_keeps_its_exit_status(companion, monkeypatch, line, status):
    with monkeypatch.context() as windowed:
        for stream in ("stdin", "stdout", "stderr"):
            windowed.setattr(sys, stream, None)
        assert companion(line)[0] == status
