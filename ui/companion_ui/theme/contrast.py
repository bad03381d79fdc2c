"""High contrast by measure: every ink and ground is moved far enough from the middle that any
light one on any dark one, or the other way about, makes WCAG's ratio of 7 to 1."""

from functools import lru_cache

from PySide6.QtGui import QColor

# Relative luminances.
_LIGHT_INK, _DARK_GROUND = 0.72, 0.022
_DARK_INK, _LIGHT_GROUND = 0.02, 0.7
_MIDDLE = 0.18  # as far from black as from white
_STEPS = 32


def luminance(colour: QColor) -> float:
    parts = colour.redF(), colour.greenF(), colour.blueF()
    r, g, b = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def ratio(one: QColor, other: QColor) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def strong_ink(colour: QColor) -> QColor:
    return QColor(_moved(colour.rgb(), _DARK_INK, _LIGHT_INK))


def plain_ground(colour: QColor) -> QColor:
    return QColor(_moved(colour.rgb(), _DARK_GROUND, _LIGHT_GROUND))


@lru_cache(maxsize=256)
def _moved(rgb: int, dark: float, light: float) -> int:
    """Towards black or white, whichever is nearer, and no further than it must go."""
    colour = start = QColor(rgb)
    end = 255 * (luminance(start) > _MIDDLE)
    parts = start.red(), start.green(), start.blue()
    step = 0
    while dark < luminance(colour) < light:
        step += 1
        red, green, blue = (part + (end - part) * step // _STEPS for part in parts)
        colour = QColor(red, green, blue)
    return colour.rgb()
