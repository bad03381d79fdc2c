"""What the app remembers about this laptop.

It is read before the first window shows, which is too early to wait for pydantic.
"""

import json
import logging
from collections.abc import Container
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, Self, get_args, get_origin

from companion.store.folders import own_folder

WIDEST_MARGIN = 10
_RECENT_KEPT = 12
_RANGES: dict[str, Container[int]] = {
    "margin": range(WIDEST_MARGIN + 1),
    "rotation": range(0, 360, 90),
    "port": range(2**16),
}


@dataclass(kw_only=True)
class Settings:
    recent: list[str] = field(default_factory=list)  # campaign files, the latest first
    mirrored: bool = False  # the TV shows the laptop's own screen
    tv: str = ""  # the screen last chosen for the stage
    # For each set of screens that has been met, the stage's; or "" to leave them all free.
    rooms: dict[str, str] = field(default_factory=dict)
    windowed: bool = False  # the stage is an ordinary window
    margin: int = 0  # per cent of the TV, on each side
    rotation: int = 0  # degrees clockwise
    larger_text: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    port: int = 0  # where the phones last found this laptop
    # Who has opened each score sheet in the editor.
    readers: dict[str, list[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._unknown: dict[str, object] = {}  # what a later version wrote is kept as it is

    @classmethod
    def load(cls) -> Self:
        """A value that is damaged or out of range takes its default, and the rest are kept."""
        settings, kinds = cls(), {each.name: each.type for each in fields(cls)}
        try:
            stored = json.loads(_path().read_bytes())
        except (OSError, ValueError, RecursionError):
            return settings
        for key, value in stored.items() if isinstance(stored, dict) else ():
            if key not in kinds:
                settings._unknown[key] = value
            elif _is_a(value, kinds[key]) and (key not in _RANGES or value in _RANGES[key]):
                setattr(settings, key, value)
        return settings

    def save(self) -> None:
        """Settings are a convenience: failing to keep them never stops a game."""
        partial = _path().with_suffix(".part")
        try:
            partial.parent.mkdir(parents=True, exist_ok=True)
            partial.write_text(json.dumps(self._unknown | asdict(self), indent=2), encoding="utf-8")
            partial.replace(_path())
        except (OSError, ValueError) as error:
            logging.getLogger(__name__).warning("The settings were not saved: %s", error)

    def forget(self, campaign: Path) -> None:
        self.recent = [path for path in self.recent if path != str(campaign)]
        self.save()

    def note_opened(self, campaign: Path) -> None:
        campaign = campaign.absolute()
        others = [path for path in self.recent if path != str(campaign)]
        self.recent = [str(campaign), *others][:_RECENT_KEPT]
        self.save()


def _is_a(value: Any, kind: Any) -> bool:
    container = get_origin(kind)
    if container is None:
        return type(value) is kind
    if type(value) is not container:
        return False
    items = value.values() if container is dict else value
    return all(_is_a(item, get_args(kind)[-1]) for item in items)


def _path() -> Path:
    return own_folder() / "settings.json"
