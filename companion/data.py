"""Where the files that ship with the app are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel and a frozen build carry the data inside the package; a checkout has it at the top.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
HAND = _ROOT / "ui" / "hand"
SCENARIOS = _ROOT / "scenarios"
