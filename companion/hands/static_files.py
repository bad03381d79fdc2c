"""The page's own files. A path is only ever looked up in this table, never on the disk."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from companion.data import HAND, RESOURCES

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
_PAGES = {"index.html": "/", "tv.html": "/tv"}


@dataclass
class File:
    path: Path

    @cached_property
    def body(self) -> bytes:
        return self.path.read_bytes()

    @cached_property
    def headers(self) -> dict[str, str]:
        tag = f'"{hashlib.sha256(self.body).hexdigest()[:16]}"'
        kept = "max-age=86400" if self.path.suffix == ".ttf" else "no-cache"
        return {"Content-Type": _TYPES[self.path.suffix], "ETag": tag, "Cache-Control": kept}


def files() -> dict[str, File]:
    paths = [*HAND.iterdir(), *(RESOURCES / "fonts").iterdir(), RESOURCES / "icon.png"]
    return {_PAGES.get(p.name, f"/{p.name}"): File(p) for p in paths if p.suffix in _TYPES}
