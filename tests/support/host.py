"""The person at the laptop: real clicks and keys on the real window, and a count of them."""

from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QScrollArea, QWidget

from companion.games.cage_match.rules.facts import OfSentence
from companion_ui.shell.controller import AppController
from companion_ui.theme import accessibility
from companion_ui.widgets.notice import Notice


def settle():
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Host:
    def __init__(self, size=(1366, 768)):
        self.size, self.taps = size, 0
        self.launch()

    def launch(self):
        self.controller = AppController()
        # A test of moments or of sound turns them on. Any other would have to wait for them.
        self.controller.settings.moments, self.controller.settings.muted = "off", True
        self.window = self.controller.window
        self.controller.show()
        self.window.showNormal()
        self.window.resize(*self.size)
        self.window.activateWindow()
        settle()

    def quit(self):
        self.window.close()
        self.window.deleteLater()
        settle()
        accessibility.choose(
            accessibility.Accessibility()
        )  # as a process that ended would forget it

    def restart(self):
        self.quit()
        self.launch()

    @property
    def table(self):
        return self.controller.table

    @property
    def state(self):
        return self.table.state

    @property
    def last_said(self):
        return self.table.journal().latest(1)[0].text

    @property
    def last_deed(self):
        """As `last_said`, but not a spoken sentence that the move recorded along the way."""
        latest = self.table.journal().latest()
        first, *rest = (told for told in latest if told.step == self.state.step)
        deeds = [told for told in rest if told.struck or not told.fact(OfSentence)]
        return [first, *deeds][-1].text

    @property
    def notice(self):
        notice = self.window.findChild(Notice)
        return notice.text if notice and notice.isVisible() else ""

    def showing(self, kind=QWidget):
        layer = self.window.overlays[-1] if self.window.overlays else self.window
        return [widget for widget in layer.findChildren(kind) if widget.isVisible()]

    def words(self):
        """All that is written in the window, or held by any widget in it."""
        widgets = self.window.findChildren(QWidget)
        typed = [w.toPlainText() for w in widgets if hasattr(w, "toPlainText")]
        named = [f"{w.accessibleName()} {w.accessibleDescription()}" for w in widgets]
        return "\n".join(named + typed)

    def has(self, name):
        return any(widget.objectName() == name for widget in self.showing())

    def find(self, name):
        names = {widget.objectName(): widget for widget in reversed(self.showing())}
        assert name in names, f"No {name!r} among {sorted(names)}"
        return names[name]

    def point_at(self, name):
        """Where it is in the window, once scrolled to. It must really be there to be hit."""
        widget = parent = self.find(name)
        while parent := parent.parentWidget():
            if isinstance(parent, QScrollArea):
                parent.ensureWidgetVisible(widget)
        point = widget.mapTo(self.window, widget.rect().center())
        assert self.window.childAt(point) is widget, f"{name!r} is covered or off the window"
        return point

    def click(self, *names, button=Qt.MouseButton.LeftButton):
        for name in names:
            QTest.mouseClick(self.window.windowHandle(), button, pos=self.point_at(name))
            self.taps += 1
            settle()

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence({"Enter": "Return"}.get(key, key))[0]
            handle = self.window.windowHandle()
            QTest.keyClick(handle, combination.key(), combination.keyboardModifiers())
            self.taps += 1
            settle()

    def hold(self, key=Qt.Key.Key_Space):
        QTest.keyPress(self.window.windowHandle(), key)
        settle()

    def let_go(self, key=Qt.Key.Key_Space):
        QTest.keyRelease(self.window.windowHandle(), key)
        settle()

    def type(self, text):
        QTest.keyClicks(self.window.focusWidget(), text)
        settle()

    def choose(self, path):
        """Answer the file dialog that is open."""
        (dialog,) = [d for d in self.window.findChildren(QFileDialog) if d.isVisible()]
        line = dialog.findChild(QLineEdit, "fileNameEdit")
        line.setText(str(path))
        QTest.keyClick(line, Qt.Key.Key_Return)
        self.window.activateWindow()
        settle()

    def drop(self, *paths):
        files, at = QMimeData(), QPointF(self.window.rect().center())
        files.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        how = Qt.DropAction.CopyAction, files, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
        for event in (QDragEnterEvent(at, *how), QDropEvent(at, *how)):
            QApplication.sendEvent(self.window.windowHandle(), event)
        settle()

    def start(self, scenario="the-night-ferry", names="Noor, Tomas, Imogen, Kwame, Yuki, Rafa"):
        """From the home screen to a Cage Match that is asking who starts."""
        self.click("new")
        self.type(names)
        self.press("Enter")
        self.click(f"scenario {scenario}", "start")

    def begin(self):
        """The first seat starts, and everyone takes the cast in order."""
        self.press("1", "X")
        if self.state.setup.cast:
            self.press(*map(str, range(1, len(self.state.seats) + 1)))
        while self.state.phase != "story":
            self.click("main" if self.has("main") else "Begin")

    def tell(self, sentence):
        self.press("S")
        self.type(sentence)
        self.press("Enter")
