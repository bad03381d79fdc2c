"""The screens that are plugged in, and which is likeliest to be the TV."""

import re
from math import hypot

from PySide6.QtGui import QGuiApplication, QScreen

from companion_ui.screens import macos

_BUILT_IN = re.compile(r"^(eDP|LVDS|DSI)|built-in|color lcd", re.IGNORECASE)


def separate() -> list[QScreen]:
    """The primary first. Of screens that mirror each other, the smallest stands for them all."""
    screens = QGuiApplication.screens()
    return [screen for screen in screens if screen is min(mirrors(screen), key=_area)]


def mirrors(screen: QScreen) -> list[QScreen]:
    """Every screen that shows this one's picture, itself included."""
    corner = screen.geometry().topLeft()
    return [other for other in QGuiApplication.screens() if other.geometry().topLeft() == corner]


def doubled(screen: QScreen) -> bool:
    """Whether the system says that another screen shows this one's picture."""
    return len(mirrors(screen)) > 1 or macos.is_mirrored(screen.geometry().topLeft())


def name() -> str:
    """The same whenever the same screens are plugged in, however they are laid out."""
    return " + ".join(sorted(f"{s.name()} {s.model()}".strip() for s in QGuiApplication.screens()))


def built_in(screen: QScreen) -> bool:
    return bool(_BUILT_IN.search(screen.name()))


def places_known() -> bool:
    """Wayland tells a window which screen it is on, and never where."""
    return not QGuiApplication.platformName().startswith("wayland")


def likeliest_tv(screens: list[QScreen], newest: str, last_chosen: str) -> QScreen:
    def likelihood(screen: QScreen) -> tuple[float, ...]:
        inches = round(hypot(screen.physicalSize().width(), screen.physicalSize().height()) / 25.4)
        return (
            not built_in(screen),
            screen.name() == newest,
            screen.name() == last_chosen,
            inches,
            screen is not QGuiApplication.primaryScreen(),
        )

    return max(screens, key=likelihood)


def describe(screen: QScreen) -> str:
    size = screen.size() * screen.devicePixelRatio()
    called = screen.model() or screen.name()
    return called and f"{called}, {size.width()} × {size.height()}"


def _area(screen: QScreen) -> int:
    return screen.size().width() * screen.size().height()
