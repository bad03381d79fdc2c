"""Opening a page and searching, in a long saga's book and in one a tenth of its size."""

from functools import partial
from itertools import cycle

from tests.bench import campaigns
from tests.bench.display import screen
from tests.bench.figures import from_pairs, in_turns, milliseconds

PASSAGES_A_QUEST = 20
SOUGHT = ("ferryman", "the oath of Aurex", "tavi", "nowhere to be found")


def book(shop):
    counts = shop.size((100, 10), (2, 1))
    paths = [shop.copy(campaigns.written_saga(shop, n, PASSAGES_A_QUEST)) for n in counts]
    with screen(shop.folder, 2 * 1366, 768, managed=False) as display:
        timed = shop.apart(_race, paths, shop.size(24, 1), display=display)
    long, short = (f"{n} quests and {n * PASSAGES_A_QUEST:,} passages" for n in counts)
    for what, (pairs, most) in timed.items():
        yield from_pairs(f"{what}, with {long}", f"with {short}", pairs, most)


def _race(paths, count):
    from PySide6.QtTest import QTest

    readers = [_Reader(path, 1366 * place) for place, path in enumerate(paths)]
    QTest.qWait(3000 if count > 1 else 0)  # for the backups that opening begins

    def race(act, turns):
        return in_turns(*(partial(act, reader) for reader in readers), turns)

    timed = {
        "Opening the book for the first time": (race(_Reader.open, 1), None),
        "Opening a page of the book": (race(_Reader.turn, count), 2),
        "Searching the book": (race(_Reader.search, count), 2),
        "Opening the book after a move": (race(_Reader.reopen, 1 + count // 4), None),
    }
    for reader in readers:
        reader.controller.window.close()
    return timed


class _Reader:
    """The Oracle, at the console. Each act is timed until it has been painted."""

    def __init__(self, path, left):
        from PySide6.QtTest import QTest

        from companion_ui.shell.controller import AppController

        self.controller = controller = AppController()
        controller.open(path, resume=True)
        controller.window.setGeometry(left, 0, 1366, 768)
        controller.window.show()
        assert QTest.qWaitForWindowExposed(controller.window)
        controller.window.page.keep_for(controller.table.state.oracle)
        self._sought = cycle(SOUGHT)

    @property
    def _book(self):
        return self.controller.window.overlays[-1]

    def open(self):
        taken = _painted(self.controller.window.page.open_book)
        kinds = {}
        for page in self._book.book.pages.values():
            kinds.setdefault(page.kind, []).append(page.key)
        each = (kinds[kind][-3:] for kind in ("god", "quest", "hero", "person"))
        self._pages = cycle([key for keys in zip(*each, strict=False) for key in keys])
        return taken

    def turn(self):
        return _painted(self._book.turn_to, next(self._pages))

    def search(self):
        from PySide6.QtWidgets import QLineEdit

        box = self._book.findChild(QLineEdit, "search book")
        return _painted(box.setText, next(self._sought))

    def reopen(self):
        self._book.dismiss()
        self.controller.table.send(0, "Please", {"hero": 2, "god": "QS"})
        _painted(self.controller.director.scene.settle)
        taken = _painted(self.controller.window.page.open_book)
        self.controller.table.undo()
        return taken


def _painted(action, *arguments):
    from PySide6.QtWidgets import QApplication

    QApplication.sync()
    return milliseconds(lambda: (action(*arguments), QApplication.sync()))
