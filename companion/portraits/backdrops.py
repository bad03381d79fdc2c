"""The places that a story is set against. `resources/backdrops` holds their shapes."""

import base64
import re
from typing import Annotated

from pydantic import AfterValidator

FELT = "felt"
BACKDROPS = {
    FELT: "Plain felt",
    "ferry": "A ferry by night",
    "trench": "The sea bed",
    "boardroom": "A boardroom",
    "city": "A city on a bay",
    "cosmos": "The heavens",
    "landfill": "A dump by night",
    "temple": "A temple by the sea",
    "domes": "A city of domes",
}
MOST_BYTES = 240_000  # of a picture
_PICTURE = "data:image/jpeg;base64,"


def picture_backdrop(jpeg: bytes) -> str:
    return _PICTURE + base64.b64encode(jpeg).decode()


def backdrop_picture(backdrop: str) -> bytes:
    """The JPEG of a user's backdrop, or no bytes for a built-in one."""
    if backdrop in BACKDROPS:
        return b""
    return base64.b64decode(backdrop.removeprefix(_PICTURE))


def _check(backdrop: str) -> str:
    if backdrop in BACKDROPS:
        return backdrop
    if not backdrop.startswith(_PICTURE):
        raise ValueError(f"{backdrop[:40]!r} is no backdrop. Use one of {', '.join(BACKDROPS)}")
    digits = backdrop.removeprefix(_PICTURE)
    if len(digits) % 4 or not re.fullmatch(r"[A-Za-z0-9+/]{4,}={0,2}", digits):
        raise ValueError("the backdrop’s picture is damaged. Choose it again in the editor")
    if len(backdrop_picture(backdrop)) > MOST_BYTES:
        raise ValueError(f"the backdrop’s picture is over {MOST_BYTES // 1000} KB")
    return backdrop


Backdrop = Annotated[str, AfterValidator(_check)]
"""One of `BACKDROPS`, or a JPEG as a data address."""
