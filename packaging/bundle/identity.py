"""How the program presents itself to Windows and macOS: name, icon, version and file type."""

import re
import sys
from pathlib import Path
from typing import Any

from PIL import Image

from bundle import ROOT
from companion import __version__
from companion_ui.desktop_integration import FILE_TYPE, ICON_SIZES, MIME_TYPE, NAME

_IDENTIFIER = "app.table-companion"
_CAMPAIGN = f"{_IDENTIFIER}.campaign"
_COPYRIGHT = "Free under the MIT licence. About has the credits."


def program_options(work: Path) -> dict[str, Any]:
    options = {"name": "companion", "console": sys.platform == "linux", "upx": False}
    if sys.platform == "win32":
        options |= {"icon": _icon(work / "companion.ico"), "version": _version_resource(work)}
    return options


def app_options(work: Path) -> dict[str, Any]:
    icon = work / "companion.icns"
    document = {
        "CFBundleTypeName": FILE_TYPE,
        "CFBundleTypeRole": "Editor",
        "CFBundleTypeIconFile": icon.name,
        "LSHandlerRank": "Owner",
        "LSItemContentTypes": [_CAMPAIGN],
    }
    file_type = {
        "UTTypeIdentifier": _CAMPAIGN,
        "UTTypeDescription": FILE_TYPE,
        "UTTypeConformsTo": ["public.data", "public.content"],
        "UTTypeTagSpecification": {
            "public.filename-extension": ["campaign"],
            "public.mime-type": [MIME_TYPE],
        },
    }
    return {
        "name": f"{NAME}.app",
        "icon": _icon(icon),
        "version": __version__,
        "bundle_identifier": _IDENTIFIER,
        "info_plist": {
            "CFBundleVersion": __version__,
            "CFBundleDocumentTypes": [document],
            "UTExportedTypeDeclarations": [file_type],
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "LSMinimumSystemVersion": "14.0",  # that of Qt's wheel
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": _COPYRIGHT,
            "NSLocalNetworkUsageDescription": (
                "Players’ phones join the game over your Wi-Fi. Nothing goes to the internet."
            ),
            "NSDocumentsFolderUsageDescription": "Your campaigns and scenarios are kept there.",
        },
    }


def _icon(path: Path) -> str:
    """In the format that its name ends in."""
    with Image.open(ROOT / "resources" / "icon.png") as picture:
        picture.save(path, sizes=[(size, size) for size in ICON_SIZES])
    return str(path)


def _version_resource(work: Path) -> str:
    """As text, since PyInstaller's classes for it can be imported only on Windows."""
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    facts = {
        "FileDescription": NAME,  # what the firewall's question and Task Manager call it
        "FileVersion": __version__,
        "LegalCopyright": _COPYRIGHT,
        "OriginalFilename": "companion.exe",
        "ProductName": NAME,
        "ProductVersion": __version__,
    }
    strings = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in facts.items())
    path = work / "version.txt"
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('080904B0', [{strings}])]), "  # British English, Unicode
        "VarFileInfo([VarStruct('Translation', [0x0809, 0x04B0])])])",
        encoding="utf-8",
    )
    return str(path)
