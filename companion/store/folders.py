"""Where the app keeps things. COMPANION_HOME puts all of it under one folder instead."""

import hashlib
import os
import sys
from pathlib import Path
from unicodedata import normalize

import platformdirs

from companion.rules.wording import words_of

SKETCHBOOK = "Sketchbook"
_APP = "Table Companion"


def own_folder() -> Path:
    """Settings, locks, backups and the sample tables."""
    if home := os.environ.get("COMPANION_HOME"):
        return Path(home)
    return platformdirs.user_data_path(_APP, appauthor=False)


def campaigns_folder() -> Path:
    """Where a new campaign goes."""
    if home := os.environ.get("COMPANION_HOME"):
        return Path(home) / "Campaigns"
    return platformdirs.user_documents_path() / _APP


def scenarios_folder() -> Path:
    """A group's own scenarios."""
    if home := os.environ.get("COMPANION_HOME"):
        return Path(home) / "Scenarios"
    return campaigns_folder() / "Scenarios"


def fingerprint(path: Path) -> str:
    """A short name for a campaign's place on disk, safe in any file name."""
    place = os.path.normcase(os.path.realpath(path))  # Path.resolve raises on a loop of links
    if sys.platform == "darwin":  # its disks ignore case, and how an accent is encoded
        place = normalize("NFC", place).casefold()
    return hashlib.sha256(os.fsencode(place)).hexdigest()[:20]


def free_path(folder: Path, title: str) -> Path:
    """An unused file name for a campaign of that title, legal on every system."""
    stem = " ".join(words_of(title, "-_'’"))[:50].strip() or "Campaign"
    if stem.upper().rstrip("0123456789¹²³") in {"CON", "PRN", "AUX", "NUL", "COM", "LPT"}:
        stem += " campaign"  # Windows keeps these names for devices
    if stem.casefold() == SKETCHBOOK.casefold():
        stem += " campaign"  # the sketchbook is found by its name, and some disks ignore case
    path, number = folder / f"{stem}.campaign", 1
    while path.exists():
        number += 1
        path = folder / f"{stem} {number}.campaign"
    return path
