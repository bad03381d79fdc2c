"""A scene that is left is deleted on the main thread.

Python collects garbage on whichever thread is running, such as a backup's. Qt cannot stop a timer
from there, and crashes when it next falls due.
"""

import gc
import threading

import pytest
from PySide6.QtCore import Qt

from companion.table.tv_card import Card
from tests.support.host import settle


def a_game_in_mid_motion(host):
    host.press("Enter")
    assert host.controller.director.scene.moving
    return host.controller.director.scene, lambda: host.press("Esc", "H")


def a_passage_that_turns_its_pages(host):
    host.table.tv.put_up(lambda: Card(key="long", paragraphs=("The sea rose. " * 200,)))
    assert len(host.controller.director.scene.leaves) > 1
    return host.controller.director.scene, host.table.tv.take_down


def how_to_play(host):
    host.press("F6")
    return host.controller.director.scene, lambda: host.press("Esc")


def a_pause(host):
    lift = host.controller.director.pause()
    return host.controller.director.scene, lift


def a_blank_screen(host):
    host.controller.director.blank(True)
    return host.controller.director.scene, lambda: host.controller.director.blank(False)


def the_editors_preview(host):
    host.press("Esc", "H")
    host.click("scenarios", "write")
    return host.window.page.preview.scene, host.controller.home


@pytest.mark.parametrize(
    "show",
    [
        a_game_in_mid_motion,
        a_passage_that_turns_its_pages,
        how_to_play,
        a_pause,
        a_blank_screen,
        the_editors_preview,
    ],
)
def test_a_scene_that_is_left_is_not_collected_on_another_thread(playing, show):
    (scene, leave), deleted_on = show(playing), []
    direct = Qt.ConnectionType.DirectConnection
    scene.destroyed.connect(lambda: deleted_on.append(threading.current_thread()), direct)
    del scene

    gc.disable()
    try:
        leave()
        del leave
        settle()
        collector = threading.Thread(target=gc.collect)
        collector.start()
        collector.join()
    finally:
        gc.enable()

    assert deleted_on == [threading.main_thread()]
