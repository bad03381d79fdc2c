import base64
import struct
import zlib

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from companion.ink.city_marks import Wall
from companion.ink.geometry import Box
from companion.ink.marks import Door, Picture, at
from companion.ink.view import WHOLE
from companion.pictures.stored import decode
from companion.store.maps import image_name
from companion_ui.maps.editor.cropping import Cropper
from companion_ui.theme.images import encoded
from tests.support import pictures
from tests.support.drawing import LEFT, NO_KEY, Television
from tests.support.marks import ANA, lifted


def halves(width=400, height=200, form="JPEG"):
    """Red on the left and blue on the right."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    with QPainter(image) as painter:
        painter.fillRect(width // 2, 0, width // 2, height, Qt.GlobalColor.blue)
    return encoded(image, form)


def with_exif(jpeg, orientation):
    entry = struct.pack(">HHIHH", 0x112, 3, 1, orientation, 0)
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 1) + entry + bytes(4) + b"at home\xff\xd9"
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def png_claiming(width, height):
    png = halves(form="PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def offered(address="", kind="", data=b""):
    mime = QMimeData()
    if address:
        mime.setUrls([QUrl(address)])
    if kind:
        mime.setData(kind, data)
    return mime


def drop(artist, mime):
    middle, copy = QPointF(artist.editor.rect().center()), Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(artist.editor, kind(middle, copy, mime, LEFT, NO_KEY))


def laid(map):
    view = map.view(WHOLE)
    [(picture, _)] = view.pictures
    return decode(view.image(picture.image))


@pytest.fixture
def photo(qapp, tmp_path):
    return tmp_path / "photo.jpg"


@pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)
def test_a_chosen_photo_is_cropped_and_laid_under_the_fog(gm, map, photo):
    photo.write_bytes(with_exif(halves(), 1))
    told = []
    gm.editor.dialog_open.connect(told.append)
    gm.press("B")
    gm.choose_file(photo)
    cropper = gm.editor.findChild(Cropper)
    start, end = (cropper.placing.map(QPointF(*p)).toPoint() for p in ((100, 50), (300, 150)))
    QTest.mousePress(cropper, LEFT, pos=start)
    QTest.mouseMove(cropper, end)
    QTest.mouseRelease(cropper, LEFT, pos=end)
    gm.press("Enter")
    [picture] = gm.marks
    data = map.view(WHOLE).image(picture.image)
    assert QImage.fromData(data).size().toTuple() == pytest.approx((200, 100), abs=2)
    assert b"at home" not in data and told == [True, False]
    (x, y), box = picture.points[0], picture.box
    tv = Television(map, frame=box)
    assert not tv.shows("red", (x - 200, y))
    map.add(ANA, "fog", lifted(box.left, box.top, x, box.bottom))
    assert tv.shows("red", (x - 200, y)) and not tv.shows("blue", (x + 200, y))


def test_a_dropped_photo_can_be_turned_and_undone(ana, photo):
    photo.write_bytes(halves())
    drop(ana, offered(photo.as_uri()))
    ana.press("R", "Enter")
    x, y = ana.marks[0].points[0]
    ana.press("G")
    assert ana.shows("red", (x, y - 200)) and ana.shows("blue", (x, y + 200))
    ana.press("Ctrl+Z")
    assert ana.marks == []


@pytest.mark.parametrize("name", ["inn.dd2vtt", "inn.uvtt", "INN.DF2VTT"])
def test_a_dropped_universal_vtt_file_comes_in_to_scale_as_one_step(ana, tmp_path, name):
    (file := tmp_path / name).write_bytes(pictures.vtt())
    drop(ana, offered(file.as_uri()))
    assert [type(mark) for mark in ana.marks] == [Picture, Wall, Door]
    assert (ana.marks[0].box.width, ana.marks[0].box.height) == (128, 64)
    ana.press("Ctrl+Z")
    assert ana.marks == []


@pytest.mark.parametrize("form", ["TIFF", "PDF"])
def test_a_page_is_chosen_before_it_is_laid(ana, map, photo, form):
    photo.write_bytes(pictures.two_pages(form))
    ana.editor.import_photo(photo)
    ana.press("Right", "Enter")
    assert pictures.has_halves(laid(map), pictures.BLUE, pictures.RED)


ADDRESS, PNG = "http://127.0.0.1:9/map.png", pictures.saved(pictures.halves(), "PNG")


@pytest.mark.parametrize(
    "parts",
    [
        (ADDRESS, "image/png", PNG),
        (ADDRESS, 'application/octet-stream;name="map.heic"', pictures.HEIC),
        ("", "image/tiff", pictures.saved(pictures.halves(), "TIFF")),
        (f"data:image/png;base64,{base64.b64encode(PNG).decode()}",),
    ],
    ids=range(4),
)
def test_a_picture_dragged_from_a_browser_is_taken_from_its_data(ana, map, parts):
    drop(ana, offered(*parts))
    ana.press("Enter")
    assert pictures.has_halves(laid(map))


def test_a_bare_address_is_refused(ana):
    drop(ana, offered(ADDRESS))
    assert "only an address" in ana.notice and ana.editor.dialog is None


def test_a_copied_picture_is_pasted(ana, map):
    clipboard = QApplication.clipboard()
    clipboard.setText("The Eel Market")
    ana.press("Ctrl+V")
    assert "no picture to paste" in ana.notice
    clipboard.setImage(QImage.fromData(PNG))
    ana.press("Ctrl+V", "Enter")
    clipboard.clear()
    assert pictures.has_halves(laid(map))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (lambda: b"", "not a picture"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a picture"),
        (lambda: with_exif(halves(), 1)[:-400], "cut short"),
        (lambda: halves(form="PNG")[:-200], "cut short"),
        (lambda: png_claiming(30_000, 30_000), "30,000 by 30,000 pixels, which is too large"),
        (lambda: halves(8, 8), "too small"),
        (lambda: halves(9000, 40), "too narrow"),
    ],
)
def test_a_broken_or_huge_picture_gets_a_message_and_changes_nothing(
    ana, campaign, photo, content, cause
):
    if content:
        photo.write_bytes(content())
    revision = campaign.file.revision
    ana.editor.import_photo(photo)
    assert ana.notice.startswith("photo.jpg") and cause in ana.notice
    assert ana.editor.dialog is None and campaign.file.revision == revision


@pytest.mark.parametrize(
    ("width", "form", "drawn"),
    [
        (400, "PNG", True),
        (400, "JPEG", True),
        (400, "BMP", False),
        (2600, "PNG", False),
    ],
)
def test_a_picture_that_the_app_would_not_have_stored_is_not_decoded(map, width, form, drawn):
    data = halves(width, form=form)
    picture = Picture(at(400, 200), 400, image=image_name(data), shape=0.5)
    map.add(ANA, "shared", picture, images={picture.image: data})
    tv = Television(map, WHOLE, Box(0, 0, 874, 483))
    assert tv.shows(Qt.GlobalColor.red, (300, 200)) == drawn
