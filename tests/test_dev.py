"""dev.py on real virtual environments. pip and apt-get are stand-ins, so nothing is fetched."""

import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import dev
from devtools import system

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses shell scripts as programs")

PIP = """
import json, pathlib, sys, sysconfig
if __name__ == "__main__":
    root = pathlib.Path(sys.prefix).parent
    print("pip's chatter")
    if (root / "offline").exists():
        sys.exit(1)
    with open(root / "pip.log", "a") as log:
        print(json.dumps(sys.argv[1:]), file=log)
    name = "companion.exe" if sys.platform == "win32" else "companion"
    command = pathlib.Path(sysconfig.get_path("scripts"), name)
    command.write_text('#!/bin/sh\\necho "$PWD" "$@"; exit 7\\n')
    command.chmod(0o755)
"""


class Offline(dev.Environment):
    def _add_pip(self):
        places = {"base": str(self.folder)}
        pip = Path(sysconfig.get_path("purelib", "venv", places), "pip")
        pip.mkdir()
        (pip / "__main__.py").write_text(PIP)

    def pip_calls(self):
        """Since this was last asked."""
        log = self.root / "pip.log"
        lines = log.read_text().splitlines() if log.exists() else []
        log.unlink(missing_ok=True)
        return [json.loads(line) for line in lines]


@pytest.fixture
def environment(tmp_path):
    root = tmp_path.resolve() / "a checkout"
    root.mkdir()
    for name in ("dev.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(dev.ROOT / name, root)
    shutil.copytree(dev.ROOT / "devtools", root / "devtools")
    return Offline(root)


@pytest.fixture
def ready(environment):
    environment.provide()
    environment.pip_calls()
    return environment


def test_running_installs_the_pinned_backend_and_the_project_without_extras(environment):
    environment.provide()

    backend, project = environment.pip_calls()
    assert (backend[-1], project[-1]) == ("hatchling", str(environment.root))
    assert "--no-build-isolation" in project
    for call in (backend, project):
        assert call[call.index("--constraint") + 1] == str(environment.root / "constraints.txt")


def test_nothing_is_installed_twice(ready):
    for extra in ("dev", "build"):
        ready.provide(extra)
        assert ready.pip_calls()[-1][-1] == f"{ready.root}[{extra}]"

    ready.provide()
    ready.provide("dev")

    assert ready.pip_calls() == []


@pytest.mark.parametrize("name", ["constraints.txt", "pyproject.toml"])
def test_a_change_of_packages_installs_each_extra_again(ready, name):
    ready.provide("dev")
    (ready.root / name).write_text("# changed")
    ready.provide()
    ready.pip_calls()

    ready.provide("dev")

    assert ready.pip_calls()


def test_a_failed_install_is_tried_again_and_spares_what_worked(ready):
    (ready.root / "offline").touch()
    with pytest.raises(dev.SetUpError, match="Could not install"):
        ready.provide("dev")
    ready.provide()

    (ready.root / "offline").unlink()
    ready.provide("dev")

    assert ready.pip_calls()[-1][-1].endswith("[dev]")


@pytest.mark.parametrize(
    "lost", ["**/python*", "pyvenv.cfg", "**/pip", "*/companion*", "installed.json"]
)
def test_a_half_made_environment_is_mended(ready, lost):
    for path in list(ready.folder.glob(lost)):
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)

    ready.provide()

    assert len(ready.pip_calls()) == 2


def test_a_moved_environment_is_made_afresh(ready, tmp_path):
    (ready.folder / "stale").touch()
    moved = Offline(ready.root.rename(tmp_path / "elsewhere"))

    moved.provide()

    assert not (moved.folder / "stale").exists()
    assert moved.pip_calls()[-1][-1] == str(moved.root)


def test_an_environment_made_by_hand_is_kept(environment):
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", environment.folder])
    (environment.folder / "mine").touch()

    environment.provide()

    assert (environment.folder / "mine").exists()


@on_linux
def test_run_passes_on_the_folder_arguments_output_and_status(ready, tmp_path):
    (ready.root / "constraints.txt").write_text("# changed, so that pip has something to say")

    ran = subprocess.run(
        [sys.executable, ready.root / "dev.py", "run", "check", "--help"],
        cwd=tmp_path,
        env={"PATH": ""},  # no apt-get
        capture_output=True,
        text=True,
    )

    assert (ran.returncode, ran.stdout) == (7, f"{tmp_path} check --help\n")
    assert "pip's chatter" in ran.stderr


@pytest.mark.parametrize("failing", [None, *dev.CHECKS])
def test_every_check_runs_and_any_one_fails_the_whole(ready, monkeypatch, capfd, failing):
    script = "import sys; print(*sys.argv[1:]); sys.exit({})"
    checks = {name: ["-c", script.format(name == failing), name] for name in dev.CHECKS}
    monkeypatch.setattr(dev, "CHECKS", checks)
    provided = []
    monkeypatch.setattr(system, "provide", lambda *packages: provided.extend(packages))

    status = dev.test(ready, ["-k", "auction"])

    assert {"chromium", "firefox-esr", "webkit2gtk-driver"} <= {*provided} <= {*system.PACKAGES}
    out, err = capfd.readouterr()
    ran = ["ruff check", "ruff format", "mypy", "import-linter", "javascript", "pytest -k auction"]
    assert out.splitlines() == ran
    assert status == (1 if failing else 0)
    assert err.endswith(f"Failed: {failing}.\n") == bool(failing)


@pytest.mark.parametrize(
    ("line", "script", "given", "needs"),
    [
        ("gallery --only gods", "tests/gallery/render.py", "--only gods", {"chromium"}),
        ("bench launch", "tests/bench/run.py", "launch", {"xvfb", "xournalpp"}),
        ("kill", "tests/durability/kill.py", "1000", set()),
        ("kill 12", "tests/durability/kill.py", "12", set()),
    ],
)
def test_a_script_gets_its_arguments_and_packages_and_gives_the_verdict(
    ready, monkeypatch, capfd, line, script, given, needs
):
    (ready.root / script).parent.mkdir(parents=True)
    (ready.root / script).write_text("import sys; print(*sys.argv[1:]); sys.exit(5)")
    provided = []
    monkeypatch.setattr(system, "provide", lambda *packages: provided.extend(packages))
    command, *arguments = line.split()

    assert dev.COMMANDS[command](ready, arguments) == 5
    assert capfd.readouterr().out.strip() == given
    assert needs <= set(provided) <= set(system.PACKAGES)


@pytest.mark.parametrize("arguments", [[], ["dance"], ["build", "twice"]])
def test_an_unknown_command_gets_the_usage(arguments, capsys):
    assert dev.main(arguments) == 2
    assert capsys.readouterr().err.startswith("Usage: python dev.py run")


def test_an_old_python_is_told_so_in_a_line():
    script = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path('dev.py')"
    ran = subprocess.run([sys.executable, "-c", script], cwd=dev.ROOT, capture_output=True)

    [line] = ran.stderr.splitlines()
    assert b"needs Python 3.11 or newer" in line
    assert ran.returncode == 1


@on_linux
class TestSystemPackages:
    INSTALL = "apt-get install -qq -y --no-install-recommends"

    @pytest.fixture(autouse=True)
    def machine(self, tmp_path, monkeypatch):
        """Lacks one library of two, and has only the programs that a test gives it."""
        self.folder, self.log = tmp_path, tmp_path / "log"
        (tmp_path / "env").symlink_to(shutil.which("env"))
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(
            system, "LIBRARIES", {"libc.so.6": "libc6", "libabsent.so.1": "absent1"}
        )
        monkeypatch.setitem(system.PACKAGES, "fonts-dejavu-core", tmp_path / "font.ttf")
        monkeypatch.setattr(system, "is_root", lambda: False)
        (tmp_path / "font.ttf").touch()

    def give(self, program, status=0):
        path = self.folder / program
        path.write_text(f'#!/bin/sh\necho {program} "$@" >> "{self.log}"; exit {status}\n')
        path.chmod(0o755)

    def test_root_installs_only_what_is_missing_and_says_so(self, monkeypatch, capfd):
        monkeypatch.setattr(system, "is_root", lambda: True)
        self.give("apt-get")
        (self.folder / "font.ttf").unlink()

        system.provide("binutils")

        missing = "absent1 binutils fonts-dejavu-core"
        assert self.log.read_text() == f"apt-get update -qq\n{self.INSTALL} {missing}\n"
        assert missing in capfd.readouterr().err

    def test_anyone_else_goes_through_sudo(self):
        self.give("apt-get")
        self.give("sudo")

        system.provide()

        last = self.log.read_text().splitlines()[-1]
        assert last.startswith("sudo ")
        assert last.endswith(f"{self.INSTALL} absent1")

    def test_whoever_may_not_install_is_given_the_command(self, capfd):
        self.give("apt-get")
        self.give("sudo", status=1)

        system.try_for()

        assert f"sudo apt-get update -qq && sudo {self.INSTALL} absent1\n" in capfd.readouterr().err

    def test_another_linux_is_told_which_libraries(self):
        with pytest.raises(dev.SetUpError, match=r"provide: libabsent\.so\.1$"):
            system.provide()

    def test_a_complete_machine_is_left_alone(self, capfd):
        self.give("apt-get")
        del system.LIBRARIES["libabsent.so.1"]

        system.provide()

        assert not self.log.exists()
        assert capfd.readouterr().err == ""
