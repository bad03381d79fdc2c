"""The real app, playing or drawing by itself without a pause until it is killed.

Before each change it tells what it is about to do, and it tells the result as soon as any window
could have shown it: before the windows themselves are told, and even if a moment's suspense keeps
it from all but the stage.
"""

import hashlib
import json
import os
import sys
from dataclasses import replace
from random import Random
from types import SimpleNamespace

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from companion.ink import codec
from companion.ink.access import Access
from companion.ink.districts.dealing import deal_district
from companion.ink.keying import MapKey
from companion.ink.map import Map
from companion.rules.seats import HOST
from companion.store.writings import Writings
from companion.table.passages import new_key, notes_page
from companion.table.table import Table
from companion.watched import Watched
from companion_ui import cli
from companion_ui.shell.controller import AppController
from tests.support.any_game import WEIGHTS
from tests.support.faces import any_face
from tests.support.marks import change_a_pin, line
from tests.support.self_play import random_move

SKETCH = "sketch"


def digest(*things):
    return hashlib.sha256(repr(things).encode()).hexdigest()


def game_seen(table):
    told = [(h.text, h.quote) for h in table.journal(secrets=True).latest()]
    return table.state.step, digest(table.state.model_dump_json(), told)


def faces_seen(table):
    return {key: portrait.code for key, portrait in table.portraits.chosen.items()}


def written_seen(writings):
    passages = {
        key: (digest(one.text), bool(one.shown), bool(one.deleted))
        for key, one in writings.passages.items()
    }
    return passages | {page.title: () for page in writings.pages.values()}


def map_seen(map):
    marks = [(n, layer, *codec.encode(mark)) for n, (layer, mark) in map.marks.items()]
    # A width of 4 is read back as 4.0.
    return digest(
        [(*mark, json.loads(style, parse_int=float), xy, p) for *mark, style, xy, p in marks]
    )


class Player:
    def __init__(self, controller, kind, random, pipe):
        self.controller, self.kind, self.random, self.pipe = controller, kind, random, pipe
        self.pen = []

    def begin(self):
        if self.kind == SKETCH:
            self.controller.sketch()
            QTest.keyClick(self.controller.window.windowHandle(), "p")
        self.pipe.send(("ready",))
        self.next()

    def next(self):
        if self.kind == SKETCH and not self.pen and self.random.random() < 0.4:
            self.work_on(self.controller.window.page.editor.workspace.context.map, HOST)
        elif self.kind == SKETCH:
            self.move_the_pen()
        elif self.controller.campaign.maps.entries() and self.random.random() < 0.3:
            self.draw_in_play()
        elif self.random.random() < 0.25:
            self.write_a_passage()
        elif self.controller.table.portraits.busts(None) and self.random.random() < 0.25:
            self.change_a_face()
        else:
            self.play()
        QTimer.singleShot(0, self.next)

    def play(self):
        table, luck = self.controller.table, self.random.random()
        if luck < 0.1 and table.undo_label:
            self.pipe.send(("about to", "undo"))
            table.undo()
        elif luck < 0.4 and table.redo_label:
            self.pipe.send(("about to", "redo"))
            table.redo()
        else:
            seat, name, answers, about = random_move(table, self.random, WEIGHTS[self.kind])
            self.pipe.send(("about to", "move"))
            table.send(seat, name, answers, about=about)

    def write_a_passage(self):
        """A new one or a rewritten one. Then it may make a page, go on the TV or be deleted."""
        table, random = self.controller.table, self.random
        seat = random.choice(table.state.seated)
        passages, name = table.passages(seat), f"Pilot {random.getrandbits(40)}"
        key = random.choice([new_key(), *(one.key for one in passages.on(notes_page(seat), 2))])
        text = "The tide. " * random.randrange(1900) + f"[[{name}]]"
        shown = key in table.writings.passages and bool(table.writings.passages[key].shown)

        def about_to(changes):
            self.pipe.send(("about to", ("write", written_seen(table.writings) | changes)))

        about_to({key: (digest(text), shown, False)})
        passages.write(notes_page(seat), key, text)
        if (luck := random.random()) < 0.3:
            about_to({name: ()})
            passages.finish(key)
        elif luck < 0.5:
            about_to({key: (digest(text), True, False)})
            passages.show_on_tv(key)
        elif luck < 0.7:
            about_to({key: (digest(text), shown, True)})
            passages.delete(key)

    def change_a_face(self):
        portraits = self.controller.table.portraits
        key = self.random.choice(sorted(portraits.busts(None)))
        portrait = any_face(self.random)
        self.pipe.send(("about to", ("face", key, portrait and portrait.code)))
        portraits.choose(key, HOST, portrait)

    def draw_in_play(self):
        maps, random = self.controller.campaign.maps, self.random
        map = maps.open(random.choice(maps.entries()).number)
        if random.random() < 0.5:
            self.work_on(map, self.controller.table.state.present[0])
            return
        points = [(random.uniform(0, 900), random.uniform(0, 600)) for _ in range(12)]
        self.pipe.send(("about to", "draw"))
        map.add(self.controller.table.state.present[0], "shared", line(*points))

    def work_on(self, map, author):
        """Its key, or now and then a whole generated district."""
        random, key = self.random, MapKey(map, Access.gm(author))
        if len(map.marks) < 500 and random.random() < 0.15:
            district = deal_district(random.randrange(1000))
            self.pipe.send(("about to", "draw"))
            map.add(author, "prepared", *district.marks)
        elif key.entries and random.random() < 0.4:
            # Typing replaces its own last edit, so undo would not lead back to what was shown.
            entry, words = key.entries[-1], "The tide. " * random.randrange(1, 2000)
            after = {**map.marks, entry.mark: ("prepared", replace(entry.pin, secret=words))}
            self.pipe.send(("about to", ("type", map_seen(SimpleNamespace(marks=after)))))
            key.write(entry.mark, "secret", words)
        else:
            self.pipe.send(("about to", "draw"))
            change_a_pin(key, random)

    def move_the_pen(self):
        """One event of a stroke, with the real mouse on the real editor."""
        window, left = self.controller.window, Qt.MouseButton.LeftButton
        handle, surface = window.windowHandle(), window.page.editor.workspace.surface
        if not self.pen:
            centre = surface.mapTo(window, surface.rect().center())
            spread = (QPoint(*self.random.sample(range(-80, 80), 2)) for _ in range(6))
            self.pen = [centre + offset for offset in spread]
            QTest.mousePress(handle, left, pos=self.pen.pop())
        elif len(self.pen) > 1:
            QTest.mouseMove(handle, self.pen.pop())
        else:
            self.pipe.send(("about to", "draw"))
            QTest.mouseRelease(handle, left, pos=self.pen.pop())


def live(kind, path, home, seed, pipe):
    os.environ |= {"COMPANION_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    tell_map, show = Map._tell, AppController.show

    def reporting(tell):
        def game_told(table, *news):
            pipe.send(("game", game_seen(table), faces_seen(table)))
            tell(table, *news)

        return game_told

    def writing_told(writings):
        pipe.send(("written", written_seen(writings)))
        Watched.tell_watchers(writings)

    def map_told(map, topic, *news):
        if topic == "marks":
            pipe.send(("map", map.number, map_seen(map)))
        tell_map(map, topic, *news)

    def shown(controller, *arguments, **options):
        show(controller, *arguments, **options)
        player = Player(controller, kind, Random(seed), pipe)

        def begin_once_open():
            if kind == SKETCH or controller.table:
                player.begin()
            else:
                QTimer.singleShot(5, begin_once_open)

        QTimer.singleShot(0, begin_once_open)

    for telling in ("_present", "_tell_again", "_tell"):
        setattr(Table, telling, reporting(getattr(Table, telling)))
    Map._tell, AppController.show = map_told, shown
    Writings.tell_watchers = writing_told
    sys.argv = ["companion", *([] if kind == SKETCH else [str(path)])]
    cli.main()
