"""What the app remembers about this laptop."""

import json
import logging
import os
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
)
from pydantic_core import PydanticUseDefault

from companion.store.folders import own_folder
from companion.whole_file import write_whole

WIDEST_MARGIN = 10
LOUDEST = 10
_RECENT_KEPT = 12


class Settings(BaseModel):
    model_config = ConfigDict(strict=True)

    recent: list[str] = []  # campaign files, the latest first
    mirrored: bool = False  # the TV shows the laptop's own screen
    tv: str = ""  # the screen last chosen for the stage
    # For each set of screens that has been met, the stage's; or "" to leave them all free.
    rooms: dict[str, str] = {}
    windowed: bool = False  # the stage is an ordinary window
    margin: Annotated[int, Field(ge=0, le=WIDEST_MARGIN)] = 0  # per cent of the TV, on each side
    rotation: Annotated[int, Field(ge=0, lt=360, multiple_of=90)] = 0  # degrees clockwise
    larger_text: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    moments: Literal["full", "brisk", "off"] = "full"
    volume: Annotated[int, Field(ge=1, le=LOUDEST)] = 7
    muted: bool = False
    sound_output: str = ""  # a device's name; or "" for the system's own choice
    port: Annotated[int, Field(ge=0, lt=2**16)] = 0  # where the phones last found this laptop
    ask_before_seating: bool = False  # even a free seat needs the host's approval
    # Who has opened each score sheet in the editor.
    readers: dict[str, list[str]] = {}

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_default(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        """A value that is damaged or out of range takes its default, and the rest are kept."""
        try:
            return validate(value)
        except ValidationError:
            raise PydanticUseDefault from None

    @field_validator("recent")
    @classmethod
    def _possible_paths(cls, paths: list[str]) -> list[str]:
        return list(filter(_is_path, paths))

    @cached_property
    def _as_last_saved(self) -> dict[str, Any]:
        return {}

    @classmethod
    def load(cls) -> Self:
        settings = cls.model_validate(_stored())
        settings._as_last_saved.update(settings.model_dump())
        return settings

    def save(self) -> None:
        """Write what has changed here, and keep what another copy or a later version wrote.

        Settings are a convenience: failing to keep them never stops a game.
        """
        mine = self.model_dump()
        values = _stored() | _merged(self.load().model_dump(), self._as_last_saved, mine)
        try:
            _path().parent.mkdir(parents=True, exist_ok=True)
            write_whole(_path(), json.dumps(values, indent=2).encode())
            self._as_last_saved.update(mine)
        except (OSError, ValueError) as error:
            logging.getLogger(__name__).warning("The settings were not saved: %s", error)

    def forget(self, campaign: Path) -> None:
        self.recent = self._recent_but(campaign)
        self.save()

    def note_opened(self, campaign: Path) -> None:
        campaign = campaign.absolute()
        self.recent = [str(campaign), *self._recent_but(campaign)][:_RECENT_KEPT]
        self.save()

    def _recent_but(self, campaign: Path) -> list[str]:
        """Read afresh, since another copy of the app may have opened one since."""
        if self.recent == self._as_last_saved.get("recent"):
            self.recent = self._as_last_saved["recent"] = self.load().recent
        return [path for path in self.recent if path != str(campaign)]


def _merged(stored: dict[str, Any], before: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    """`stored`, with the changes from `before` to `now`."""
    merged = {key: value for key, value in stored.items() if key in now or key not in before}
    for key, value in now.items():
        if all(isinstance(values.get(key), dict) for values in (stored, before, now)):
            merged[key] = _merged(stored[key], before[key], value)
        elif key not in stored or before.get(key) != value:
            merged[key] = value
    return merged


def _is_path(text: str) -> bool:
    try:
        return b"\0" not in os.fsencode(text)
    except UnicodeError:
        return False


def _stored() -> dict[str, Any]:
    try:
        stored = json.loads(_path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def _path() -> Path:
    return own_folder() / "settings.json"
