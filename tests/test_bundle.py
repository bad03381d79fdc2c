"""The spec's branches for each system. PyInstaller builds only for the system that it runs on,
so its four steps are stand-ins here; `dev.py smoke` plays a real build."""

import importlib
import plistlib
import runpy
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import grimp
import pytest
from PIL import Image
from PyInstaller import compat
from PyInstaller.building import api, build_main, osx

from bundle import ROOT, contents, linux, notices
from companion import __version__
from companion_ui import licences
from devtools import downloads
from devtools.shell import SetUpError

SPEC = ROOT / "packaging" / "companion.spec"


@pytest.fixture
def build_for(tmp_path, monkeypatch):
    """Runs the spec as on that system, and gives what each step was asked to make."""
    asked = {"EXE": [], "COLLECT": [], "BUNDLE": []}

    def analysis(scripts, **_):
        qt = ["PySide6/Qt6Gui.dll", "PySide6/opengl32sw.dll", "PySide6/translations/qt_de.qm"]
        return SimpleNamespace(
            pure=[("segno.encoder", "", "PYMODULE")],
            scripts=[("launch", scripts[0], "PYSOURCE")],
            binaries=[(name, name, "BINARY") for name in qt],
            datas=[],
        )

    def step(name):
        return lambda *parts, **options: asked[name].append(SimpleNamespace(parts=parts, **options))

    def build(platform):
        with monkeypatch.context() as there:
            there.setattr(build_main, "Analysis", analysis)
            there.setattr(contents, "modules", list)
            there.setattr(api, "PYZ", list)
            there.setattr(api, "EXE", step("EXE"))
            there.setattr(api, "COLLECT", step("COLLECT"))
            there.setattr(osx, "BUNDLE", step("BUNDLE"))
            there.setattr(sys, "path", list(sys.path))
            importlib.import_module("bundle.identity")  # the app itself stays on this system
            licences.notices()  # sysconfig must have read this system's settings already
            there.setattr(sys, "platform", platform)
            runpy.run_path(str(SPEC), {"SPECPATH": str(SPEC.parent), "workpath": str(tmp_path)})
        return asked

    return build


def test_windows_gets_no_console_and_an_icon_and_version(build_for, monkeypatch):
    asked = build_for("win32")

    assert [(exe.name, exe.console) for exe in asked["EXE"]] == [("companion", False)] * 2
    assert asked["BUNDLE"] == []
    with Image.open(asked["EXE"][1].icon) as icon:
        assert icon.format == "ICO"
        assert {(16, 16), (32, 32), (48, 48), (256, 256)} <= icon.info["sizes"]
    if sys.platform != "win32":
        monkeypatch.setattr(compat, "win32api", None, raising=False)
    reader = importlib.import_module("PyInstaller.utils.win32.versioninfo")
    resource = reader.load_version_info_from_text_file(asked["EXE"][1].version).toRaw()
    for words in ("Table Companion", __version__):
        assert words.encode("utf-16-le") in resource


def test_macos_gets_an_app_that_owns_campaigns_and_explains_the_network(build_for):
    asked = build_for("darwin")

    [app] = asked["BUNDLE"]
    plist = plistlib.loads(plistlib.dumps(app.info_plist))
    [document], [file_type] = plist["CFBundleDocumentTypes"], plist["UTExportedTypeDeclarations"]
    assert (app.name, app.version) == ("Table Companion.app", __version__)
    assert not any(exe.console for exe in asked["EXE"])
    assert document["LSItemContentTypes"] == [file_type["UTTypeIdentifier"]]
    assert file_type["UTTypeTagSpecification"]["public.filename-extension"] == ["campaign"]
    assert "phones" in plist["NSLocalNetworkUsageDescription"]
    with Image.open(app.icon) as icon:
        assert (icon.format, Path(app.icon).name) == ("ICNS", document["CFBundleTypeIconFile"])


def test_both_editions_hold_the_same_files_and_the_licences_of_just_those(build_for, monkeypatch):
    asked = build_for("win32")

    files = asked["COLLECT"][0].parts[-1]
    assert files == asked["EXE"][1].parts[-1]
    assert [target for target, _, _ in files] == [
        "PySide6/Qt6Gui.dll",
        "companion/_data/resources/licences/gathered.json",
    ]
    monkeypatch.setattr(licences, "GATHERED", Path(files[-1][1]))
    named = {notice.name.split()[0] for notice in licences.notices()}
    assert {"Qt", "Python", "segno", "pyinstaller"} <= named
    assert "aiohttp" not in named


@pytest.mark.parametrize(
    ("plugin", "wanted"),
    [
        ("plugins/platforms/qwindows.dll", True),
        ("plugins/platforms/libqcocoa.dylib", True),
        ("plugins/platforms/libqwayland.so", True),
        ("plugins/imageformats/qjpeg.dll", True),
        ("plugins/platforms/libqvnc.so", False),
        ("plugins/platformthemes/libqgtk3.so", False),
    ],
)
def test_each_systems_own_plugins_are_kept(plugin, wanted):
    assert contents.is_wanted_plugin(plugin) == wanted


def test_the_app_imports_nothing_that_is_left_out():
    graph = grimp.build_graph(
        "companion", "companion_ui", include_external_packages=True, cache_dir=None
    )
    assert "pydantic" in graph.modules
    assert not graph.modules & set(contents.UNUSED_MODULES)


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="reads Debian's records")
def test_a_display_library_comes_with_its_copyright(tmp_path):
    from PySide6.QtCore import QLibraryInfo

    gui = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath), "libQt6Gui.so.6")
    added = linux.display_libraries([(f"PySide6/{gui.name}", str(gui), "BINARY")])
    sources = {target: Path(source) for target, source, _ in added}

    found = notices.system_notices([sources["libEGL.so.1"], tmp_path / "libhomemade.so"])

    assert "libc.so.6" not in sources
    assert (found[0].name, "NVIDIA" in found[0].text) == ("libegl1", True)
    assert "libhomemade.so" in found[-1].text


def test_a_single_file_over_95_mb_fails_the_build(tmp_path):
    built = downloads.Downloads(tmp_path)
    with built.single_file.open("wb") as file:
        file.truncate(95_000_000)
        built.check_size()
        file.truncate(95_000_001)
    with pytest.raises(SetUpError, match="at most 95 MB"):
        built.check_size()


@pytest.mark.parametrize(
    ("platform", "program"), [("linux", "companion"), ("win32", "companion.exe")]
)
def test_the_archive_holds_the_folder(tmp_path, monkeypatch, platform, program):
    with monkeypatch.context() as there:
        there.setattr(downloads, "sys", SimpleNamespace(platform=platform))
        built = downloads.Downloads(tmp_path)
        built.folder.mkdir()
        built.in_the_folder.touch()
        built.pack()

    with (tarfile.open if platform == "linux" else zipfile.ZipFile)(built.archive) as archive:
        names = archive.getnames() if platform == "linux" else archive.namelist()
    assert f"table-companion/{program}" in names
    built.clear()
    assert list(tmp_path.iterdir()) == []
