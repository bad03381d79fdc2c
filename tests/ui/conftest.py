import pytest

from tests.support.host import Host


@pytest.fixture
def host(qapp, qtbot, monkeypatch):
    """The app at its home screen, on one screen. Every game has the same dice."""
    monkeypatch.setattr("companion.table.table.new_seed", lambda: b"test")
    host = Host()
    yield host
    host.quit()


@pytest.fixture
def playing(host):
    """Six seats at The Night Ferry, with Noor about to speak."""
    host.start()
    host.begin()
    host.taps = 0
    return host
