"""What the app remembers about this laptop."""

import json
import logging
from pathlib import Path
from typing import Annotated, Any, Self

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

WIDEST_MARGIN = 10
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
    port: Annotated[int, Field(ge=0, lt=2**16)] = 0  # where the phones last found this laptop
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

    @classmethod
    def load(cls) -> Self:
        return cls.model_validate(_stored())

    def save(self) -> None:
        """Settings are a convenience: failing to keep them never stops a game."""
        partial = _path().with_suffix(".part")
        try:
            partial.parent.mkdir(parents=True, exist_ok=True)
            values = _stored() | self.model_dump()  # what a later version wrote is kept
            partial.write_text(json.dumps(values, indent=2), encoding="utf-8")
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


def _stored() -> dict[str, Any]:
    try:
        stored = json.loads(_path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def _path() -> Path:
    return own_folder() / "settings.json"
