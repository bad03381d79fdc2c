"""A table where nobody moves costs the laptop's battery nothing."""

import pytest
from PySide6.QtCore import QEvent, QObject

from companion.games import KINDS


class Paints(QObject):
    def __init__(self):
        super().__init__()
        self.seen = []

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.seen.append(type(watched).__name__)
        return False


@pytest.mark.parametrize("kind", [None, *KINDS])
def test_nothing_is_repainted_at_rest(host, qapp, qtbot, kind):
    from companion_ui.shell.run import application

    application()
    paints = Paints()
    qapp.installEventFilter(paints)
    if kind:
        host.controller.open_sample(kind)
        host.controller.table.undo()
        host.controller.table.redo()
        qtbot.waitUntil(lambda: not host.controller.director.scene.moving, timeout=60_000)
    else:
        host.controller.home()
    qtbot.waitUntil(lambda: bool(paints.seen), timeout=60_000)
    qtbot.wait(300)
    paints.seen.clear()
    qtbot.wait(1100)  # longer than a caret's blink or a clock's tick
    qapp.removeEventFilter(paints)
    assert paints.seen == []
