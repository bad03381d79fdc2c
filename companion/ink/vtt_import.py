"""Reads a Universal VTT file: its picture, its scale, and its walls and doors as marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Base64Bytes, BaseModel, Field, FiniteFloat, ValidationError

from companion.errors import CompanionError
from companion.ink.geometry import REACH, SQUARE, Box, Points
from companion.ink.marks import LARGEST, Door, Mark, Stroke

ENDINGS = (".uvtt", ".dd2vtt", ".df2vtt")

_Side = Annotated[float, Field(ge=1, le=LARGEST // SQUARE)]


class _Place(BaseModel):
    x: FiniteFloat
    y: FiniteFloat


class _Size(BaseModel):
    x: _Side
    y: _Side


class _Resolution(BaseModel):
    map_origin: _Place = _Place(x=0, y=0)
    map_size: _Size


class _Portal(BaseModel):
    bounds: tuple[_Place, _Place]


class _File(BaseModel):
    """Places and sizes are in squares."""

    resolution: _Resolution
    line_of_sight: list[Annotated[list[_Place], Field(max_length=50_000)]] = []
    portals: list[_Portal] = []
    image: Base64Bytes


@dataclass(frozen=True)
class Vtt:
    image: bytes
    area: Box  # that the image covers
    marks: tuple[Mark, ...]


def read_vtt(data: bytes, name: str) -> Vtt:
    try:
        file = _File.model_validate_json(data.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
        raise CompanionError(f"{name} cannot be read as Universal VTT ({cause}).") from error
    origin, size = file.resolution.map_origin, file.resolution.map_size

    def placed(places: Sequence[_Place]) -> Points:
        points = [((one.x - origin.x) * SQUARE, (one.y - origin.y) * SQUARE) for one in places]
        if any(abs(along) > REACH for point in points for along in point):
            raise CompanionError(f"{name} has a wall or a door that is far off its picture.")
        return Points.of(points)

    walls = [Stroke(placed(line)) for line in file.line_of_sight if line]
    doors = [Door(placed(portal.bounds)) for portal in file.portals]
    return Vtt(file.image, Box(0, 0, size.x * SQUARE, size.y * SQUARE), (*walls, *doors))
