import os
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import grimp
import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import dev

ROOT = dev.ROOT
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("wheel"))
    [path] = WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"])
    with zipfile.ZipFile(path) as wheel:
        yield wheel


@pytest.mark.parametrize("pattern", ["scenarios/*.toml", "resources/**/*.*"])
def test_the_wheel_holds_the_data(wheel, pattern):
    files = list(ROOT.glob(pattern))
    assert len(files) >= 6
    for file in files:
        name = f"companion/_data/{file.relative_to(ROOT).as_posix()}"
        assert wheel.read(name) == file.read_bytes()


def test_the_wheel_is_typed_and_installs_only_its_own_packages(wheel):
    assert "companion/py.typed" in wheel.namelist()
    tops = {name.split("/")[0] for name in wheel.namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"companion", "companion_ui"}


def test_the_wheels_command_reads_the_wheels_own_scenarios(wheel, tmp_path):
    wheel.extractall(tmp_path)
    ferry = tmp_path / "companion/_data/scenarios/the-night-ferry.toml"
    ferry.write_bytes(ferry.read_bytes().replace(b"The Night Ferry", b"The Wheeled Ferry"))
    [distribution] = metadata.distributions(path=[str(tmp_path)])
    command = distribution.entry_points["companion"]
    script = f"from {command.module} import {command.attr} as main; main()"

    shown = subprocess.check_output(
        [sys.executable, "-c", script, "scenario", "show", "the-night-ferry"], cwd=tmp_path
    )

    assert shown.startswith(b"The Wheeled Ferry")


def test_everything_that_is_needed_is_pinned_to_a_version_that_will_do():
    pins = {}
    for line in (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            pin = Requirement(line)
            [exact] = pin.specifier
            assert exact.operator == "=="
            pins[canonicalize_name(pin.name)] = exact.version

    project = PYPROJECT["project"]
    groups = [PYPROJECT["build-system"]["requires"], project["dependencies"]]
    for group in [*groups, *project["optional-dependencies"].values()]:
        for need in map(Requirement, group):
            assert pins[canonicalize_name(need.name)] in need.specifier, need


def broken_contracts(folder: Path, importer: str, imported: str) -> list[str]:
    """Holds an empty copy of the layout, with that one import in it, to the real contracts."""
    for package in sorted(grimp.build_graph("companion", "companion_ui", cache_dir=None).modules):
        path = folder.joinpath(*package.split("."), "__init__.py")
        path.parent.mkdir()
        path.write_text(f"import {imported}\n" if package == importer else "")
    linted = subprocess.run(
        [sys.executable, *dev.CHECKS["import-linter"], "--no-cache", ROOT / "pyproject.toml"],
        cwd=folder,
        env=os.environ | {"PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    lines = linted.stdout.splitlines()
    broken = [line.removesuffix(" BROKEN") for line in lines if line.endswith(" BROKEN")]
    assert linted.returncode == (1 if broken else 0), linted.stdout
    return broken


LAYERS, NO_QT = "Imports point one way", "The core has no Qt"
APART, NO_GAME = "No game imports another", "The store and the chronicle know no game"


@pytest.mark.parametrize(
    ("importer", "imported", "broken"),
    [
        ("companion_ui", "companion.games.gods, PySide6", []),
        ("companion.rules", "companion.table", [LAYERS]),
        ("companion.hands", "companion_ui", [LAYERS]),
        ("companion.table", "PySide6.QtCore", [NO_QT]),
        ("companion.games.gods", "companion.games.cage_match", [APART]),
        ("companion.chronicle", "companion.games.gods", [NO_GAME]),
        ("companion.store", "companion.games.gods", [LAYERS, NO_GAME]),
    ],
)
def test_an_import_breaks_just_the_contracts_that_forbid_it(tmp_path, importer, imported, broken):
    assert broken_contracts(tmp_path, importer, imported) == broken
