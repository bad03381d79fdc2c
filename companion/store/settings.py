"""What the app remembers about this laptop."""

import json
import logging
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from companion.store.folders import own_folder

WIDEST_MARGIN = 10
_RECENT_KEPT = 12


class Settings(BaseModel):
    # Keys that a later version wrote are kept as they are.
    model_config = ConfigDict(extra="allow", defer_build=True)

    recent: list[str] = []  # campaign files, the latest first
    mirrored: bool = False  # the TV shows the laptop's own screen
    tv: str = ""  # the screen last chosen for the stage
    # For each set of screens that has been met, the stage's; or "" to leave them all free.
    rooms: dict[str, str] = {}
    windowed: bool = False  # the stage is an ordinary window
    margin: Annotated[int, Field(ge=0, le=WIDEST_MARGIN)] = 0  # per cent of the TV, on each side
    rotation: Literal[0, 90, 180, 270] = 0  # clockwise
    larger_text: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    port: Annotated[int, Field(ge=0, lt=2**16)] = 0  # where the phones last found this laptop
    readers: dict[str, list[str]] = {}  # who has opened each score sheet in the editor

    @classmethod
    def load(cls) -> Self:
        """A value that is damaged or out of range takes its default, and the rest are kept."""
        try:
            stored = json.loads(_path().read_bytes())
        except (OSError, ValueError, RecursionError):
            return cls()
        if not isinstance(stored, dict):
            return cls()
        stored = {key: value for key, value in stored.items() if key.isprintable()}
        try:
            return cls.model_validate(stored)
        except ValidationError as error:
            bad = {fault["loc"][0] for fault in error.errors()}
            return cls.model_validate({key: stored[key] for key in stored.keys() - bad})

    def save(self) -> None:
        """Settings are a convenience: failing to keep them never stops a game."""
        partial = _path().with_suffix(".part")
        try:
            partial.parent.mkdir(parents=True, exist_ok=True)
            # pydantic's own JSON cannot hold a file name that is not valid Unicode.
            partial.write_text(json.dumps(dict(self), indent=2), encoding="utf-8")
            partial.replace(_path())
        except (OSError, ValueError) as error:
            logging.getLogger(__name__).warning("The settings were not saved: %s", error)

    def note_opened(self, campaign: Path) -> None:
        campaign = campaign.absolute()
        others = [path for path in self.recent if path != str(campaign)]
        self.recent = [str(campaign), *others][:_RECENT_KEPT]
        self.save()


def _path() -> Path:
    return own_folder() / "settings.json"
