"""Every colour by name. A pair is a gradient, from its light end to its dark."""

from PySide6.QtGui import QColor

from companion_ui.theme.contrast import plain_ground

Shades = tuple[QColor, QColor]


def _shades(light: str, dark: str) -> Shades:
    return QColor(light), QColor(dark)


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def mixed(colour: QColor, other: QColor, share: float) -> QColor:
    """`colour`, moved `share` of the way to `other`."""
    return QColor(
        round(colour.red() + (other.red() - colour.red()) * share),
        round(colour.green() + (other.green() - colour.green()) * share),
        round(colour.blue() + (other.blue() - colour.blue()) * share),
    )


BLACK = QColor("#000000")
WHITE = QColor("#FFFFFF")

# Text on felt and leather. Mist is too faint for green felt.
IVORY = QColor("#F7EEDA")
GILT = QColor("#F3DA98")
MIST = QColor("#CFC6AE")
GOOD = QColor("#8FE0B0")
WARNING = QColor("#FFC078")
HARM = QColor("#FFA794")

# Text on parchment and brass.
INK = QColor("#2A1D12")
SEPIA = QColor("#5B4328")
RED = QColor("#8E2420")
GREEN = QColor("#1D5638")
NAVY = QColor("#1B2F57")

# Trim.
BRASS = QColor("#D8B160")
DARK_BRASS = QColor("#8A6628")
MEDALLION = QColor("#15100C")
NIGHT = QColor("#0E0907")
FOCUS = QColor("#3D8BFD")  # round a box that is being typed in: it shows on felt and on white

GREEN_FELT = _shades("#1C6249", "#0D382B")
DARK_GREEN_FELT = _shades("#17533E", "#0A2C22")
MIDNIGHT_FELT = _shades("#24406B", "#0C162C")
OXBLOOD_FELT = _shades("#4A2A24", "#1A0E0C")
LEATHER = _shades("#2D221B", "#1B1410")
ACTIVE_LEATHER = _shades("#43301E", "#2A1E14")
BRASS_PLATE = _shades("#F6E1A4", "#C99F4C")
RED_RIBBON = _shades("#A02C26", "#741A17")
GREEN_RIBBON = _shades("#256B47", "#17452D")
BLACK_RIBBON = _shades("#33303A", "#15131A")
NAVY_ENAMEL = _shades("#24406B", "#16244A")
WALNUT = _shades("#6B4226", "#3A2112")

PARCHMENT_LIGHT = QColor("#F9F0D8")
PARCHMENT = QColor("#F0E2C0")
PARCHMENT_EDGE = QColor("#E0CA9A")

SEAT_COLOURS = tuple(
    QColor(code)
    for code in (
        "#F2A32E",
        "#7CCBF7",
        "#E8624A",
        "#F7EE72",
        "#7F83F2",
        "#3CC49A",
        "#F6F1EA",
        "#D070A8",
    )
)


def seat_colour(index: int) -> QColor:
    """Colours repeat past the eighth, which only a game with departures reaches."""
    return SEAT_COLOURS[index % len(SEAT_COLOURS)]


_GROUNDS: tuple[tuple[QColor, ...], ...] = (
    GREEN_FELT,
    DARK_GREEN_FELT,
    MIDNIGHT_FELT,
    OXBLOOD_FELT,
    LEATHER,
    ACTIVE_LEATHER,
    BRASS_PLATE,
    RED_RIBBON,
    GREEN_RIBBON,
    BLACK_RIBBON,
    NAVY_ENAMEL,
    WALNUT,
    (PARCHMENT_LIGHT, PARCHMENT, PARCHMENT_EDGE),
)
_AS_DESIGNED = [[QColor(shade) for shade in shades] for shades in _GROUNDS]


def use_plain_grounds(plain: bool) -> None:
    """Each gradient becomes one colour, or is put back. The colours change in place, so those
    that are held as defaults and constants follow."""
    for shades, designed in zip(_GROUNDS, _AS_DESIGNED, strict=True):
        for shade, own in zip(shades, designed, strict=True):
            shade.setRgb((plain_ground(designed[0]) if plain else own).rgb())
