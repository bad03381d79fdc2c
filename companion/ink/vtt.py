"""Universal VTT, which virtual tabletops import: a picture, with its walls and doors in squares."""

import math
from typing import Any

from companion.ink.city_marks import Building, Street, Wall
from companion.ink.geometry import SQUARE, Box, Line, Point, between
from companion.ink.marks import Door
from companion.ink.regions import EVERYWHERE, Region, union
from companion.ink.view import MapView


def lines_of_sight(view: MapView) -> list[Line]:
    """The walls of rooms and buildings, and drawn walls but for their gates. Doors are not cut."""
    city = [part for part in view.city if part.layer != "notes"]
    built = [p for p in city if isinstance(p.mark, Building) and p.mark.walled]
    walls = [line for part in city if isinstance(part.mark, Wall) for line in part.lines]
    streets = union(part.region for part in city if isinstance(part.mark, Street))
    return [
        *view.ground.walls,
        *(ring for part in built for ring in part.region.rings),
        *((EVERYWHERE - streets).clip(walls) if streets else walls),
    ]


def universal_vtt(view: MapView, area: Box, pixels_a_square: int, image: str) -> dict[str, Any]:
    """`image` is a PNG of `area`, in base64. Importers want every list, even an empty one."""

    def placed(point: Point) -> dict[str, float]:
        x, y = point[0] - area.left, point[1] - area.top
        return {"x": round(x / SQUARE, 4), "y": round(y / SQUARE, 4)}

    doors = [(m.points[0], m.points[1]) for _, m in view.marks if isinstance(m, Door)]
    # A door that lies along a wall needs a gap there, or opening it would show nothing.
    gaps = [
        Region.along(door, 6) - union(Region.along([jamb], 7) for jamb in door) for door in doors
    ]
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": round(area.width / SQUARE), "y": round(area.height / SQUARE)},
            "pixels_per_grid": pixels_a_square,
        },
        "line_of_sight": [
            [placed(point) for point in wall]
            for wall in (EVERYWHERE - union(gaps)).clip(lines_of_sight(view))
        ],
        "objects_line_of_sight": [],
        "portals": [
            {
                "position": placed(between(start, end)),
                "bounds": [placed(start), placed(end)],
                "rotation": round(math.atan2(end[1] - start[1], end[0] - start[0]), 6),
                "closed": True,
                "freestanding": False,
            }
            for start, end in doors
        ],
        "lights": [],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "image": image,
    }
