"""A test here may be a coroutine. It runs on the app's own kind of loop."""

import asyncio
import inspect
import logging

import pytest

from companion.store.errorlog import listen
from tests.support.browser import launched
from tests.support.loop import qt_loop
from tests.support.night import GameNight


@pytest.fixture(scope="module")
def loop(qapp):
    qapp.setQuitOnLastWindowClosed(False)
    with qt_loop() as loop:
        asyncio.set_event_loop(loop)
        yield loop
    asyncio.set_event_loop(None)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    given = pyfuncitem.funcargs
    arguments = {name: given[name] for name in inspect.signature(pyfuncitem.obj).parameters}

    async def whole():
        try:
            await pyfuncitem.obj(**arguments)
        finally:  # here, since pytest-qt runs Qt's timers after a test, with no loop for its tasks
            await given["night"].end()

    given["loop"].run_until_complete(whole())
    return True


@pytest.fixture
def night(loop, qtbot, tmp_path, caplog):
    night = GameNight(tmp_path)
    stop = listen(night.errors.append)
    yield night
    stop()
    assert night.errors == []
    logged = caplog.get_records("call")
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []
    assert [fault for phone in night.browsers for fault in phone.faults] == []


@pytest.fixture(scope="module")
def chromium(loop):
    with launched(loop) as browser:
        yield browser
