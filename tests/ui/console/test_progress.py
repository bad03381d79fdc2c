import threading
import time

import pytest

from companion.errors import CompanionError
from companion_ui.widgets.progress import InSlices, InThread


def threaded(steps, done):
    def work(report):
        try:
            while True:
                report(next(steps))
        except StopIteration as end:
            return end.value
        finally:
            steps.close()

    return InThread("Exporting", work, done)


def sliced(steps, done):
    return InSlices("Exporting", steps, done)


both = pytest.mark.parametrize("card", [threaded, sliced])


def halfway_until(go_on, tidied):
    try:
        while not go_on.is_set():
            time.sleep(0.001)
            yield 0.5
        return "the file"
    finally:
        tidied.append(True)


@both
def test_work_shows_its_progress_and_hands_over_its_result(host, qtbot, card):
    go_on, results = threading.Event(), []
    host.window.lay_over(card(halfway_until(go_on, []), results.append))
    qtbot.waitUntil(lambda: "50% done" in host.words())

    go_on.set()
    qtbot.waitUntil(lambda: not host.window.overlays)

    assert results == ["the file"]


@both
@pytest.mark.parametrize(
    "stop", [lambda host: host.press("Esc"), lambda host: host.controller.home()]
)
def test_work_has_tidied_up_by_the_time_its_card_closes(host, qtbot, card, stop):
    tidied, results = [], []
    host.window.lay_over(card(halfway_until(threading.Event(), tidied), results.append))
    qtbot.waitUntil(lambda: "50% done" in host.words())

    stop(host)
    qtbot.waitUntil(lambda: not host.window.overlays)

    assert (tidied, results) == ([True], [])


@both
def test_work_that_fails_says_why(host, qtbot, card):
    def steps():
        yield 0.1
        raise CompanionError("The disk is full.")

    results = []
    host.window.lay_over(card(steps(), results.append))
    qtbot.waitUntil(lambda: not host.window.overlays)

    assert (host.notice, results) == ("The disk is full.", [])
