"""Someone at the map editor, with a mouse, a stylus and fingers; and the TV that they draw for."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QInputDevice, QPainter, QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QGraphicsScene, QLineEdit

from companion.ink.geometry import spaced
from companion.ink.view import TABLE
from companion_ui.maps.editor.widget import MapEditor
from companion_ui.maps.stage_item import MapItem
from companion_ui.widgets.layout import column
from companion_ui.widgets.window import ConsoleWindow, Page
from tests.support.host import Host, settle
from tests.support.marks import marks_of

LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
NO_KEY = Qt.KeyboardModifier.NoModifier


def alike(colour, other, within=28):
    pairs = zip(colour.getRgb(), QColor(other).getRgb(), strict=True)
    return all(abs(one - two) <= within for one, two in pairs)


def steps(*points):
    return [*spaced(points, 16), points[-1]]


class Drawing:
    """For a Host whose window has an `editor`. Places are in the map's units."""

    @property
    def surface(self):
        return self.editor.workspace.surface

    @property
    def marks(self):
        return marks_of(self.surface.context.map)

    def spot(self, point):
        place = self.surface.place_of(point).toPoint()
        assert self.surface.rect().contains(place), f"{point} is out of sight"
        return self.surface.mapTo(self.window, place)

    def down(self, point, button=LEFT, key=NO_KEY):
        QTest.mousePress(self.window.windowHandle(), button, key, self.spot(point))

    def along(self, *points):
        for spot in [self.spot(point) for point in steps(*points)]:
            QTest.mouseMove(self.window.windowHandle(), spot)

    def up(self, point, button=LEFT):
        QTest.mouseRelease(self.window.windowHandle(), button, NO_KEY, self.spot(point))
        settle()

    def drag(self, *points, key=NO_KEY):
        self.down(points[0], key=key)
        self.along(*points)
        self.up(points[-1])

    tap = drag

    def stylus(self, kind, point, pressure=0.5, end=QPointingDevice.PointerType.Pen, at_ms=0):
        device = QPointingDevice(
            "stylus", 7, QInputDevice.DeviceType.Stylus, end, QInputDevice.Capability.Pressure, 1, 2
        )
        place, moving = self.surface.place_of(point), kind == QEvent.Type.TabletMove
        buttons = NO_BUTTON if moving else LEFT, LEFT if pressure else NO_BUTTON
        event = QTabletEvent(kind, device, place, place, pressure, 0, 0, 0, 0, 0, NO_KEY, *buttons)
        event.setTimestamp(at_ms)
        QApplication.sendEvent(self.surface, event)

    def choose_file(self, path):
        dialog = self.window.findChild(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.window.activateWindow()
        settle()

    def picture(self):
        while not self.surface.sharp:
            settle()
        return self.surface.grab().toImage()

    def colours(self, *points):
        picture = self.picture()
        return [picture.pixelColor(self.surface.place_of(point).toPoint()) for point in points]

    def shows(self, colour, *points):
        return all(alike(seen, colour) for seen in self.colours(*points))


class Artist(Drawing, Host):
    def __init__(self, map, access):
        self.editor = MapEditor()
        super().__init__()
        self.editor.open(map, access)
        settle()

    def launch(self):
        self.window = ConsoleWindow()
        self.window.turn_to(Page(column(self.editor)))
        self.window.show()
        self.window.activateWindow()
        settle()

    def quit(self):
        self.editor.close_map()
        super().quit()


class Television:
    def __init__(self, map, sight=TABLE, frame=None):
        self.scene, self.item = QGraphicsScene(0, 0, 900, 600), MapItem(QRectF(0, 0, 900, 600))
        self.scene.addItem(self.item)
        self.item.animated = False
        self.item.show_map(map, sight)
        self.item.set_frame(frame)

    def picture(self):
        image = QImage(QSize(900, 600), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.black)
        with QPainter(image) as painter:
            self.scene.render(painter)
        return image

    def shows(self, colour, *points):
        picture = self.picture()
        places = (self.item.place_of(point).toPoint() for point in points)
        return all(alike(picture.pixelColor(place), colour) for place in places)
