"""What has been selected on a map by tapping it."""

from PySide6.QtCore import QObject, Signal

from companion.ink.geometry import Point
from companion.ink.view import Token


class Pointing(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.token = ""  # the key of the one whose menu is open
        self.explorer = ""  # the key of one who stays selected while monsters are tapped
        self.spot: Point | None = None  # bare ground

    @property
    def lit(self) -> tuple[str, str]:
        return self.token, self.explorer

    def tap(self, token: Token) -> None:
        """A second tap closes its menu, and lets go of an explorer."""
        again = token.key == self.token
        if token.friendly:
            self.explorer = "" if again or token.party else token.key
        self.token, self.spot = "" if again else token.key, None
        self.changed.emit()

    def tap_ground(self, spot: Point) -> None:
        """If a menu is open, that only closes it."""
        self.spot = None if self.token or self.spot else spot
        self.token = self.explorer = ""
        self.changed.emit()

    def close_menu(self) -> None:
        self.token, self.spot = "", None
        self.changed.emit()
