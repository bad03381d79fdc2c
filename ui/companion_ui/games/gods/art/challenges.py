"""A picture for each kind of challenge and Object. Each is 170 high, with its subject at x = 0."""

from base64 import b64decode
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from companion.games.gods.views.challenges import PHOTO
from companion_ui.games.gods.art.polygons import LEFT, RIGHT, ShapePainter
from companion_ui.pieces.portraits import stored_image
from companion_ui.theme.paint import Pictures, draw_cached, rounded, saved

_HEIGHT = 170
_KEPT = Pictures(8)  # few, since each panel keeps its own pixels too
_PALE, _GOLD = "#F7EEDA", "#E6B64F"


def draw_picture(painter: QPainter, rect: QRectF, kind: str, *, aside: bool = False) -> None:
    """With `aside`, the subject moves to the right, to leave room for threat tokens."""

    def draw(painter: QPainter) -> None:
        scale = rect.height() / _HEIGHT
        with saved(painter):
            painter.setClipPath(rounded(rect, 8))
            if kind.startswith(PHOTO):
                _draw_photo(painter, rect, b64decode(kind.removeprefix(PHOTO)))
                return
            painter.translate(
                max(rect.center().x(), aside * rect.right() - 135 * scale), rect.top()
            )
            painter.scale(scale, scale)
            PICTURES[kind](ShapePainter(painter))

    draw_cached(painter, ("picture", kind, aside), rect, draw, _KEPT)


def _draw_photo(painter: QPainter, rect: QRectF, jpeg: bytes) -> None:
    image = stored_image(jpeg)
    place = QRectF(image.rect())
    place.setSize(place.size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    place.moveCenter(rect.center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(place, image)


def _sky(e: ShapePainter, top: str, bottom: str, light: tuple[int, int] | None = None) -> None:
    e.wash(0, _HEIGHT, top, bottom)
    if light:
        e.glow(_PALE, *light, 52)
        e.disc(_PALE, *light, 21)


def _stars(e: ShapePainter) -> None:
    for x, y in e.scatter(36, 6, 70):
        e.disc(_PALE, x, y, 0.8 + x % 3 * 0.4)


def _ripples(e: ShapePainter, colour: str, top: int) -> None:
    for x, y in e.scatter(34, top, 164):
        e.curve(colour, 1.8, f"{x},{y} {x + 7},{y - 5} {x + 14},{y} {x + 21},{y + 3} {x + 28},{y}")


def _pine(e: ShapePainter, colour: str, x: int, foot: int, size: int) -> None:
    e.line(colour, size / 12, f"{x},{foot} {x},{foot - size / 2}")
    for tier in range(3):
        low, half = foot - size * (0.14 + 0.24 * tier), size * (0.3 - 0.07 * tier)
        e.shape(colour, f"{x - half},{low} {x},{low - size * 0.42} {x + half},{low}")


def _army(e: ShapePainter) -> None:
    _sky(e, "#7A2420", "#EFA65A", (70, 50))
    e.ridge("#8C3F2A", 125, 40, 90)
    for x in range(LEFT, RIGHT, 19):
        e.line("#4A1E16", 2, f"{x},150 {x + 12},{52 + x % 17}")
    for x in range(LEFT, RIGHT, 56):
        e.line("#24100C", 3, f"{x + 20},170 {x + 34},38")
        e.shape("#24100C", f"{x + 29},42 {x + 36},20 {x + 39},43")
        e.blob("#B5302A", f"{x - 20},100 {x - 16},70 {x + 14},68 {x + 16},86 {x - 6},84")
        e.blob("#24100C", f"{x - 14},118 {x - 14},82 {x + 13},82 {x + 13},118")
        e.disc("#24100C", x, 142, 30)
        e.disc("#C8963E", x, 142, 25)
        e.star("#6E2A1C", x, 142, 18, 8, 0.45)


def _creature(e: ShapePainter) -> None:
    _sky(e, "#39505A", "#B9C79A", (-88, 42))
    e.ridge("#55705E", 140, 60, 70, jagged=True)
    hide = "#23302B"
    e.blob(hide, "-78,190 -84,96 -30,76 30,76 84,96 78,190")
    e.blob(hide, "-32,92 -36,24 36,24 32,92")
    e.blob(hide, "26,50 48,40 48,40 32,70", twin=True)
    e.shape(_PALE, "-6,27 0,6 6,27")
    e.blob(_PALE, "-18,50 -18,50 0,32 18,50 18,50 0,66")
    e.disc("#B5302A", 0, 49, 7)
    e.disc(hide, 0, 49, 3)
    e.shape(_PALE, "9,80 14,66 18,79", twin=True)
    e.blob("#4A2E1A", "76,160 78,90 76,34 112,30 104,90 88,160")
    e.disc(hide, 84, 132, 15)
    e.ridge("#16201C", 172, 22, 50)


def _obstacle(e: ShapePainter) -> None:
    _sky(e, "#5E8FB5", "#EAD9B0")
    e.ridge("#8F9AA6", 140, 80, 80, jagged=True)
    e.wash(120, _HEIGHT, "#00303A4A", "#303A4A")
    e.shape("#4E3A2C", "560,84 104,84 96,112 108,134 90,170 560,170", twin=True)
    e.shape(
        "#C9B48A", "560,68 26,68 36,78 28,86 42,92 66,102 86,122 98,150 112,92 560,88", twin=True
    )
    for x in range(44, 560, 26):
        e.line("#8C7650", 1.5, f"{x},69 {x + 2},86", twin=True)
        e.shape("#A8946A", f"{x},56 {x + 15},56 {x + 15},68 {x},68", twin=True)
    e.shape("#C9B48A", "-12,100 6,94 12,110 -6,116")
    e.shape("#A8946A", "8,132 22,136 18,148 4,144")


def _river(e: ShapePainter) -> None:
    _sky(e, "#7DB4D8", "#F3E6BC", (-74, 34))
    e.ridge("#7C9C8C", 82, 44, 70)
    e.ridge("#5E8A4E", 96, 18, 110)
    e.blob("#3F86B8", "14,80 14,80 70,92 -10,112 150,150 130,190 -420,190 -150,132 -70,110 36,92")
    for x, y in ((-10, 138), (-120, 156), (44, 156), (-46, 120), (-200, 164)):
        e.curve("#CFE8F4", 2, f"{x},{y} {x + 10},{y - 5} {x + 20},{y} {x + 32},{y - 3}")
    for x, y in ((-330, 130), (-280, 112), (-220, 118), (-112, 104), (92, 116), (118, 128)):
        _pine(e, "#27502F", x, y, 52)


def _mountains(e: ShapePainter) -> None:
    _sky(e, "#DE9A55", "#F6DDA2", (74, 42))
    e.ridge("#A8714E", 140, 86, 62, jagged=True)
    e.shape("#7A4630", "-130,170 -10,26 130,170")
    e.shape("#5E3424", "-10,26 130,170 20,170 4,96")
    e.shape(_PALE, "-10,26 22,59 6,54 -2,72 -16,54 -36,57")
    e.ridge("#43261C", 172, 52, 74, jagged=True)


def _sea(e: ShapePainter) -> None:
    _sky(e, "#33507E", "#E9B98A", (-150, 66))
    e.wash(104, _HEIGHT, "#2B6A8E", "#122E52")
    e.line("#2A1D12", 4, "0,112 0,20")
    e.blob(_PALE, "-42,30 -42,30 42,30 42,30 52,62 40,92 40,92 -40,92 -40,92 -32,62")
    e.star("#A02C26", 4, 60, 18, 8, 0.5)
    e.blob("#2A1D12", "-84,72 -84,72 -62,106 60,106 78,78 92,72 84,100 56,130 -64,130 -80,100")
    for x in range(-44, 50, 15):
        e.line(_GOLD, 2, f"{x},114 {x - 12},142")
    _ripples(e, "#A9CBEA", 134)


def _desert(e: ShapePainter) -> None:
    _sky(e, "#E98F4A", "#FBE7AE", (-56, 44))
    e.ridge("#E2AE62", 116, 44, 120)
    e.shape("#B9793E", "20,104 66,48 122,104")
    e.shape("#8F5528", "66,48 122,104 80,104")
    e.ridge("#CF9049", 140, 48, 150)
    e.curve("#4A2A16", 5, "-24,160 -30,120 -16,86")
    for x, y in ((-54, 96), (-46, 72), (-12, 60), (16, 74), (20, 100)):
        e.blob("#3F4A22", f"-16,86 -16,86 {x / 2 - 8},{y - 16} {x},{y} {x},{y} {x / 2 - 8},{y - 2}")
    e.ridge("#A96B35", 174, 34, 130)


def _swamp(e: ShapePainter) -> None:
    _sky(e, "#1C2F55", "#356C7C", (40, 42))
    _stars(e)
    e.ridge("#22454F", 108, 42, 100)
    e.wash(106, _HEIGHT, "#47888A", "#14303F")
    for row in range(6):
        e.line("#B0F7EEDA", 2, f"{14 + row * 4},{114 + row * 8} {66 - row * 4},{114 + row * 8}")
    for x, y in e.scatter(80, 46, 100):
        if not -20 < x < 84 and not -290 < x < -130:
            e.curve("#0C1A22", 2.2, f"{x},172 {x + 1},130 {x + x % 13 - 6},{y}")
            e.line("#0C1A22", 6, f"{x + x % 13 - 6},{y} {x + x % 13 - 6},{y + 15}")


def _forest(e: ShapePainter) -> None:
    _sky(e, "#2F6B5A", "#DCE6A4", (0, 58))
    for colour, count, foot, size in (("#6C9C6C", 26, 128, 70), ("#376B48", 17, 152, 104)):
        for x, y in e.scatter(count, foot - 6, foot + 6):
            _pine(e, colour, x, y, size if abs(x) > 36 else size // 2)
    e.ridge("#24492F", 150, 14, 80)
    e.blob("#C9B47A", "0,140 0,140 22,152 34,190 -50,190 4,154")
    for x in (-400, -330, -250, -170, -96, 92, 160):
        _pine(e, "#132C1E", x, 184, 176)


def _territory(e: ShapePainter) -> None:
    _sky(e, "#2A1830", "#B5502F")
    e.ridge("#4A2430", 128, 50, 84)
    dark = "#1A0E12"
    e.glow("#FFB347", 0, 34, 60)
    e.blob("#FFB347", "-12,50 -16,30 -4,24 0,6 0,6 8,26 16,32 12,50")
    e.shape(dark, "-30,170 -22,70 -32,62 -32,42 -20,42 -20,50 20,50 20,42 32,42 32,62 22,70 30,170")
    e.shape("#FFB347", "-4,82 4,82 4,102 -4,102")
    for x in range(LEFT, RIGHT, 14):
        e.shape(dark, f"{x},170 {x},{132 + x % 5} {x + 6},120 {x + 12},{132 + x % 5} {x + 12},170")
    for x in (-300, -190, -84, 70):
        e.line(dark, 3, f"{x},130 {x},66")
        e.shape("#D8402F", f"{x},68 {x + 36},72 {x + 26},81 {x + 36},92 {x},92")


def _magic(e: ShapePainter) -> None:
    _sky(e, "#1B1442", "#6B3F94")
    _stars(e)
    e.glow("#8FF0E0", 0, 96, 110)
    e.ridge("#2A1B52", 150, 22, 90)
    stone = "#120C2A"
    e.shape(stone, "36,160 40,52 62,52 68,160", twin=True)
    e.shape(stone, "-74,54 -70,30 70,32 74,54")
    for x in (100, 190, 280, 370):
        e.shape(stone, f"{x},164 {x + 3},104 {x + 20},96 {x + 26},164", twin=True)
    e.ring("#8FF0E0", 2, 0, 102, 27)
    e.star(_PALE, 0, 102, 22, 8, 0.35)
    for x, y in e.scatter(14, 60, 130):
        e.star("#8FF0E0", x, y, 6)
    e.ridge(stone, 170, 14, 70)


def _glory(e: ShapePainter, dark: str, light: str) -> None:
    e.wash(0, _HEIGHT, dark, dark)
    e.star(light, 0, 84, 520, 22, 0.1)
    e.glow(_GOLD, 0, 84, 130)


def _person(e: ShapePainter) -> None:
    _glory(e, "#2A2244", "#463A6A")
    dark = "#17122A"
    e.blob(dark, "-76,200 -66,120 -14,108 14,108 66,120 76,200")
    e.blob(dark, "-28,112 -32,44 32,44 28,112 0,124")
    e.shape(_GOLD, "-28,62 -34,24 -16,42 0,14 16,42 34,24 28,62")
    e.line(_PALE, 3, "7,80 17,78", twin=True)
    e.curve(_GOLD, 3, "-34,122 0,166 34,122")
    e.disc("#A02C26", 0, 152, 8)


def _item(e: ShapePainter) -> None:
    _glory(e, "#4A3118", "#775326")
    dark = "#2A1A0C"
    e.curve(dark, 6, "16,36 50,26 56,56 36,76", twin=True)
    outline = "-1,20 -1,20 26,20 26,20 10,46 56,66 44,120 10,146 28,158 28,158 -1,158 -1,158"
    e.blob(dark, outline, twin=True)
    e.line(_GOLD, 3, "-40,72 40,72")
    e.line(_GOLD, 3, "-32,120 32,120")
    e.star(_GOLD, 0, 96, 19, 10, 0.55)
    e.line(_GOLD, 3, "-22,24 22,24")


def _monster(e: ShapePainter) -> None:
    _glory(e, "#43161A", "#6E2622")
    dark = "#180A0C"
    e.curve(dark, 24, "-10,190 34,120 -24,84 -4,46")
    e.curve(dark, 18, "26,190 84,150 48,104 76,80", twin=True)
    for x, y, way in ((-2, 42, 1), (76, 78, 1), (-76, 78, -1)):
        jaws = ((-14, -6), (-20, -26), (0, -14), (40, -10), (14, 2), (34, 14), (-6, 14))
        e.shape(dark, " ".join(f"{x + way * dx},{y + dy}" for dx, dy in jaws))
        e.disc("#FFD66B", x + way * 6, y - 5, 3)


PICTURES: dict[str, Callable[[ShapePainter], None]] = {
    draw.__name__[1:]: draw
    for draw in (
        *(_army, _creature, _obstacle, _river, _mountains, _sea, _desert, _swamp, _forest),
        *(_territory, _magic, _person, _item, _monster),
    )
}
