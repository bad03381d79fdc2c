"""Reads a Universal VTT file: its picture, its scale, and its walls and doors as marks."""

import base64
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Annotated

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from companion.errors import CompanionError
from companion.ink.city_marks import Wall
from companion.ink.geometry import REACH, SQUARE, Box, Line, Points
from companion.ink.marks import LARGEST, Door, Mark

ENDINGS = (".uvtt", ".dd2vtt", ".df2vtt")
MOST_WALLS = 5000
MOST_CORNERS = 50_000
MOST_DOORS = 2000
LONGEST_WALLS = 50_000  # squares, all told

_WALL, _OBJECT = 6, 3  # thick
_RUN = 100  # corners in one mark, so that an edit beside a long wall stays cheap
_MOST_COMMAS = 10 * MOST_CORNERS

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
    """Places and sizes are in squares. Programs write null for what they have none of."""

    resolution: _Resolution
    line_of_sight: list[list[_Place]] | None = None
    objects_line_of_sight: list[list[_Place]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None


@dataclass(frozen=True)
class Vtt:
    image: bytes  # empty if the file has walls alone
    area: Box  # that the image covers
    marks: tuple[Mark, ...]


def read_vtt(data: bytes, name: str) -> Vtt:
    def require(count: float, most: int, what: str) -> None:
        if count > most:
            raise CompanionError(f"{name} has more than {most:,} {what}, which is the limit.")

    require(data.count(b","), _MOST_COMMAS, "values")  # before any of them is parsed
    file = _parsed(data, name)
    origin, size = file.resolution.map_origin, file.resolution.map_size

    def placed(places: Sequence[_Place]) -> Line:
        points = [((one.x - origin.x) * SQUARE, (one.y - origin.y) * SQUARE) for one in places]
        if any(abs(along) > REACH for point in points for along in point):
            raise CompanionError(f"{name} has a wall or a door that is far off its picture.")
        return tuple(point for point, _ in groupby(points))

    walls = [(placed(line), _WALL) for line in file.line_of_sight or ()]
    walls += [(placed(line), _OBJECT) for line in file.objects_line_of_sight or ()]
    jambs = [placed(portal.bounds) for portal in file.portals or ()]
    require(len(walls), MOST_WALLS, "walls")
    require(sum(len(line) for line, _ in walls), MOST_CORNERS, "corners in its walls")
    length = sum(math.dist(*edge) for line, _ in walls for edge in pairwise(line))
    require(length / SQUARE, LONGEST_WALLS, "squares of wall")
    require(len(jambs), MOST_DOORS, "doors")
    marks: list[Mark] = [Wall(run, width) for line, width in walls for run in _runs(line)]
    marks += [Door(Points.of(pair)) for pair in jambs if len(pair) == 2]
    if not (marks or file.image):
        raise CompanionError(f"{name} has no picture, no walls and no doors.")
    return Vtt(_image(file, name), Box(0, 0, size.x * SQUARE, size.y * SQUARE), tuple(marks))


def _parsed(data: bytes, name: str) -> _File:
    try:
        return _File.model_validate(json.loads(data))
    except ValidationError as error:
        first = error.errors()[0]
        fault = "it is not a JSON object" if first["type"] == "model_type" else first["msg"]
        cause = ": ".join(filter(None, [".".join(map(str, first["loc"])), fault]))
    except (ValueError, RecursionError) as error:
        cause = f"it is not JSON: {error}"
    raise CompanionError(f"{name} cannot be read as Universal VTT ({cause}).")


def _image(file: _File, name: str) -> bytes:
    try:
        return base64.b64decode((file.image or "").rpartition(",")[2] + "==")  # past any data: URL
    except ValueError as error:
        cause = "image: it is not base64"
        raise CompanionError(f"{name} cannot be read as Universal VTT ({cause}).") from error


def _runs(line: Line) -> Iterator[Points]:
    for start in range(0, len(line) - 1, _RUN):
        yield Points.of(line[start : start + _RUN + 1])
