import subprocess
import sys

from companion.store import errorlog
from companion.store.errorlog import log_error, log_path


def failure():
    try:
        try:
            {}["Kate holds 666"]
        except KeyError as error:
            raise ValueError("The butler did it") from error
    except ValueError as error:
        error.add_note("Kate again")
        return error


def test_an_entry_has_types_and_places_and_no_message():
    log_error(failure(), "A rule")

    text = log_path().read_text()
    for wanted in ("A rule", "builtins.ValueError", "caused by builtins.KeyError", "in failure"):
        assert wanted in text
    assert "Kate" not in text and "butler" not in text


def test_the_log_stays_small_and_keeps_the_latest(home, monkeypatch):
    monkeypatch.setattr(errorlog, "LARGEST", 2000)
    for count in range(50):
        log_error(failure(), f"Fault {count}")

    assert [path.stat().st_size <= 2000 for path in home.iterdir()] == [True, True]
    assert "Fault 49" in log_path().read_text()


def test_listeners_hear_even_if_the_log_cannot_be_written(home):
    home.write_text("a file where the folder should be")
    heard = []
    stop = errorlog.listen(heard.append)
    log_error(failure(), "A rule")
    stop()
    log_error(failure(), "Another")

    assert [entry.splitlines()[0] for entry in heard] == ["A rule"]


ESCAPES = """
import asyncio, logging, threading
import qasync
from PySide6.QtCore import QCoreApplication, QTimer
from companion.store.errorlog import catch_everything

def fail(kind):
    raise kind("six" + "es")

async def task():
    fail(IndexError)

async def main():
    QTimer.singleShot(0, lambda: fail(KeyError))
    thread = threading.Thread(target=fail, args=[TypeError])
    thread.start()
    thread.join()
    asyncio.ensure_future(task())
    asyncio.get_running_loop().call_soon(fail, NameError)
    try:
        fail(EOFError)
    except EOFError:
        logging.getLogger("companion.ink").exception("A watcher saw %s", "sixes")
    for _ in range(10):
        await asyncio.sleep(0.001)
    print("still running")

catch_everything()
with qasync.QEventLoop(QCoreApplication([])) as loop:
    loop.run_until_complete(main())
"""


def test_whatever_escapes_a_slot_a_thread_or_a_task_is_logged_and_the_app_runs_on():
    done = subprocess.run([sys.executable, "-c", ESCAPES], capture_output=True, text=True)

    assert (done.stdout, done.stderr) == ("still running\n", "")
    text = log_path().read_text()
    for kind in ("KeyError", "TypeError", "IndexError", "NameError", "EOFError"):
        assert kind in text
    assert "sixes" not in text
