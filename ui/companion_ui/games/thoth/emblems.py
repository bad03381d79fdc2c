"""Each monster's emblem: an enamel picture in a brass rim."""

from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from companion.data import RESOURCES
from companion.games.thoth.tables import PLAIN_EMBLEM, emblems
from companion_ui.theme.materials import brass_trim
from companion_ui.theme.paint import around, circle, draw_cached, stroke


def draw_emblem(painter: QPainter, centre: QPointF, radius: float, emblem: str) -> None:
    rim = max(1.5, radius / 18)

    def draw(painter: QPainter) -> None:
        _picture(emblem).render(painter, around(centre, radius - rim / 2))
        stroke(painter, circle(centre, radius - rim / 2), brass_trim(around(centre, radius)), rim)

    draw_cached(painter, ("emblem", emblem), around(centre, radius + 1), draw)


@cache
def _picture(emblem: str) -> QSvgRenderer:
    name = emblem if emblem in emblems() else PLAIN_EMBLEM
    return QSvgRenderer(str(RESOURCES / "thoth" / "emblems" / f"{name}.svg"))
