"""A map as a file: PNG, SVG, PDF or Universal VTT, each drawn from one viewer's view."""

import base64
import json
import re
import zlib
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QRectF, QSize, QUuid
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPdfWriter, QTransform
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from companion.errors import CompanionError
from companion.ink.geometry import SQUARE, Box
from companion.ink.view import MapView
from companion.ink.vtt import universal_vtt
from companion.rules.narrative import Trail
from companion.store.campaign import Campaign
from companion.store.export_file import write_output
from companion.table.maps import view_to_export
from companion_ui.maps.printing import has_key, line_drawing, print_key, print_title
from companion_ui.maps.render.pins import draw_pins, draw_plain_pin
from companion_ui.maps.render.renderer import Renderer, steps_to_paint
from companion_ui.maps.render.shapes import PAPER, rect_of
from companion_ui.maps.render.trail import draw_incidents, draw_route
from companion_ui.theme.fonts import load_fonts
from companion_ui.theme.paint import SMOOTH, saved

LONGEST_SIDE = 8192
PIXELS_A_SQUARE = 64

_PIN, _PINS_ACROSS = 36, 48  # its least size in the map's units; and how many span a large map
_SMALL_PAGE = 1.3  # pins are this much larger in a chronicle, where a map has half a page
_STEPS_TO_ENCODE = 100  # about, for the largest picture
_ENCODING_STEP = 0.02  # seconds
_PDF_DATES = re.compile(rb"/(Creation|Mod)Date \(D:[^)]*\)")
# Qt writes these as they come, though XML forbids them: control codes, U+FFFE and U+FFFF.
_NOT_IN_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]")
_NO_METADATA = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"/>'


_Writing = Generator[None, None, bytes]


def export_map(view: MapView, path: Path, title: str = "", *, ink_light: bool = False) -> None:
    """Write the view in the format that the ending of `path` names."""
    for _ in exporting(view, path, title, ink_light=ink_light):
        pass


def exporting(
    view: MapView, path: Path, title: str = "", *, ink_light: bool = False
) -> Generator[float]:
    """`export_map` in steps, each giving about the share that is done. The last one writes."""
    if path.suffix.lower() not in _WRITERS:
        endings = ", ".join(_WRITERS)
        raise CompanionError(f"{path.name} must end in one of {endings}, to name its format.")
    if ink_light and path.suffix.lower() != ".pdf":
        raise CompanionError(f"Only a PDF can be ink-light, and {path.name} is not one.")
    if view.box is None:
        raise CompanionError("There is nothing on this map to export.")
    load_fonts()
    write = partial(_pdf, ink_light=True) if ink_light else _WRITERS[path.suffix.lower()]
    writing = write(view, title)
    expected = steps_to_paint(view) + _STEPS_TO_ENCODE
    with closing(writing):
        for done in count():
            try:
                next(writing)
            except StopIteration as end:
                write_output(path, end.value)
                return
            yield min(done / expected, 0.99)


def export_from_campaign(
    file: Path, number: int, path: Path, *, secrets: bool, ink_light: bool = False
) -> None:
    """For the command line, which may have no display."""
    with Campaign.open(file, writable=False) as campaign:
        view, title = view_to_export(campaign, number, secrets=secrets)
        if QApplication.instance() is None:
            QApplication(["companion", "-platform", "offscreen"])
        export_map(view, path, title, ink_light=ink_light)


def area_of(view: MapView) -> Box:
    """Whole squares of the grid, with a margin round all that is in the view."""
    return (view.box or Box(0, 0, 0, 0)).grown(2 * SQUARE).on_grid()


def picture_of(view: MapView, size: QSize, trail: Trail | None = None) -> QImage:
    """All of the view, in the middle of a picture of that size."""
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for _ in _paint_ink(painter, view, size.width(), size.height()):
            pass
        _paint_pins(painter, view, trail=trail)
    return image


def _aim(painter: QPainter, view: MapView, width: float, height: float) -> tuple[Box, float]:
    """Put all of the view in the middle. Gives what the painter then covers, and its scale."""
    area = area_of(view)
    scale = min(width / area.width, height / area.height)
    area = area.at_least(width / scale, height / scale)
    painter.scale(scale, scale)
    painter.translate(-area.left, -area.top)
    return area, scale


def _paint(painter: QPainter, view: MapView, width: float, height: float) -> Generator[None]:
    yield from _paint_ink(painter, view, width, height)
    _paint_pins(painter, view)


def _paint_pins(
    painter: QPainter, view: MapView, *, ink_light: bool = False, trail: Trail | None = None
) -> None:
    area = area_of(view)
    side = max(_PIN, max(area.width, area.height) / _PINS_ACROSS)
    painter.setRenderHints(SMOOTH)
    if trail:
        side *= _SMALL_PAGE
        draw_route(painter, trail, side)
        draw_incidents(painter, trail, side, (entry.pin.points[0] for entry in view.key), area)
    if not ink_light:
        draw_pins(painter, view.key, QTransform(), side)
        return
    for entry in reversed(view.key):
        draw_plain_pin(painter, side, entry)


def _paint_lightly(painter: QPainter, view: MapView, width: int, height: int) -> Generator[None]:
    picture = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(picture) as coloured:
        yield from _paint_ink(coloured, view, width, height)
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    painter.drawImage(QRectF(0, 0, width, height), line_drawing(picture))
    _aim(painter, view, width, height)
    _paint_pins(painter, view, ink_light=True)


def _paint_ink(painter: QPainter, view: MapView, width: float, height: float) -> Generator[None]:
    area, scale = _aim(painter, view, width, height)
    painter.fillRect(rect_of(area.grown(1 / scale)), PAPER)
    if not isinstance(painter.device(), QImage):  # which has edges of its own, and they are quicker
        painter.setClipRect(rect_of(area))
    yield from Renderer(view).steps(painter, area, scale)


def _pixels_a_square(view: MapView) -> int:
    area = area_of(view)
    return min(PIXELS_A_SQUARE, int(LONGEST_SIDE * SQUARE / max(area.width, area.height)))


def _png(view: MapView, title: str) -> _Writing:
    area, scale = area_of(view), _pixels_a_square(view) / SQUARE
    size = QSize(round(area.width * scale), round(area.height * scale))
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        yield from _paint(painter, view, size.width(), size.height())
    # Pillow lets go of the interpreter as it compresses, so the window can take input meanwhile.
    pool = ThreadPoolExecutor(1)
    encoding = pool.submit(_as_png, image)
    pool.shutdown(wait=False)
    while wait([encoding], _ENCODING_STEP).not_done:
        yield
    return encoding.result()


def _as_png(image: QImage) -> bytes:
    size, file = (image.width(), image.height()), BytesIO()
    pixels = Image.frombytes("RGB", size, image.constBits(), "raw", "BGRX")
    pixels.save(file, "PNG", compress_type=zlib.Z_RLE)
    return file.getvalue()


def _svg(view: MapView, title: str) -> _Writing:
    area, buffer = area_of(view), QBuffer()
    page = QRect(0, 0, round(area.width), round(area.height))
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(page.size())
    generator.setViewBox(page)
    generator.setTitle(title or "Map")
    generator.setDescription("Drawn in Table Companion")
    with QPainter(generator) as painter:
        yield from _paint(painter, view, page.width(), page.height())
    return _NOT_IN_XML.sub(b"", bytes(buffer.data().data()))


def _pdf(view: MapView, title: str, *, ink_light: bool = False) -> _Writing:
    """An A4 page, turned to suit the map; then the key, if the view has its secrets."""
    area, buffer = area_of(view), QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title or "Map")
    writer.setCreator("Table Companion")
    writer.setResolution(300)
    writer.setDocumentId(QUuid.createUuidV5(QUuid(), title.encode()))
    writer.setDocumentXmpMetadata(_NO_METADATA)
    ways = QPageLayout.Orientation
    way = ways.Landscape if area.width > area.height else ways.Portrait
    a4 = QPageSize(QPageSize.PageSizeId.A4)
    writer.setPageLayout(QPageLayout(a4, way, QMarginsF(28, 28, 28, 28)))
    with QPainter(writer) as painter:
        with saved(painter):
            painter.translate(0, top := print_title(painter, writer.width(), title))
            paint = _paint_lightly if ink_light else _paint
            yield from paint(painter, view, writer.width(), writer.height() - top)
        if has_key(view):
            yield from print_key(painter, writer, view, title)
    # With no dates, the same map makes the same file. Blanks keep every offset in it true.
    return _PDF_DATES.sub(lambda date: b" " * len(date[0]), bytes(buffer.data().data()))


def _vtt(view: MapView, title: str) -> _Writing:
    image = base64.b64encode((yield from _png(view, title))).decode()
    return json.dumps(universal_vtt(view, area_of(view), _pixels_a_square(view), image)).encode()


_WRITERS: dict[str, Callable[[MapView, str], _Writing]] = {
    ".png": _png,
    ".svg": _svg,
    ".pdf": _pdf,
    ".uvtt": _vtt,
    ".dd2vtt": _vtt,
}
