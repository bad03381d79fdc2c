import os

import pytest

os.environ["QT_QPA_PLATFORM"] = os.environ.get("COMPANION_TEST_PLATFORM", "offscreen")
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # no test asks the real desktop to stay awake
if os.name == "nt":  # with no display, Qt would find none of Windows' fonts
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SYSTEMROOT%\Fonts"))
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the settings, locks, backups or campaigns of whoever runs it."""
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def network(monkeypatch):
    """The laptop's addresses. Whatever a test presses, nothing listens beyond loopback."""
    from companion.hands import addresses

    found = [addresses.Address("127.0.0.1", "Wi-Fi")]
    monkeypatch.setattr(addresses, "find", lambda: list(found))
    return found


@pytest.fixture(scope="session")
def qapp(qapp):
    from companion_ui.theme.fonts import load_fonts

    load_fonts()
    return qapp


@pytest.fixture
def campaign(tmp_path):
    from tests.support.sitting import new_campaign

    with new_campaign(tmp_path / "test.campaign") as campaign:
        yield campaign


@pytest.fixture
def sit(campaign):
    """Seats a Cage Match: `sit(scenario, names, begin=True, **house_rules)`."""
    from tests.support.sitting import Sitting

    return lambda *arguments, **options: Sitting(campaign, *arguments, **options)
