"""The real app, playing a night by itself. It imports little, since its memory is measured.

Arguments: a campaign, the weights of its moves as JSON, and the counts of moves to report at.
Each report is a line: the resident megabytes, and the repaints in a spell of rest.
"""

import json
import runpy
import sys
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

_SETTLE_MS, _REST_MS, _MOVE_MS = 2500, 1500, 20


def resident(process="self"):
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) * 1024 / 1e6


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def night(controller, weights, stops):
    """Yields how long to wait before going on."""
    from tests.support.self_play import play_one

    while controller.table is None:
        yield _MOVE_MS
    random = Random(1)
    for made in range(1, max(stops) + 1):
        play_one(controller.table, random, weights)
        yield _MOVE_MS
        controller.director.scene.settle()
        yield 0
        if made in stops:
            while controller.moments.player.item:
                yield _MOVE_MS
            yield _SETTLE_MS
            memory = resident()
            QApplication.instance().installEventFilter(paints := Paints())
            yield _REST_MS
            QApplication.instance().removeEventFilter(paints)
            print(memory, paints.count, flush=True)


def main(path, weights, *stops):
    from companion_ui.shell.controller import AppController

    def go_on(steps):
        try:
            QTimer.singleShot(next(steps), lambda: go_on(steps))
        except StopIteration:
            QApplication.exit()
        except Exception:
            sys.__excepthook__(*sys.exc_info())  # the app's own hook keeps errors off the terminal
            QApplication.exit()

    def show(controller, usual=AppController.show):
        usual(controller)
        go_on(night(controller, json.loads(weights), [int(stop) for stop in stops]))

    AppController.show, sys.argv = show, ["companion", path]
    runpy.run_module("companion_ui", run_name="__main__")


if __name__ == "__main__":
    main(*sys.argv[1:])
