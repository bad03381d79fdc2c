"""The parts of `companion.spec`."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# As PyInstaller lists a file: its place in the program, its source, and its kind.
Entry = tuple[str, str, str]
