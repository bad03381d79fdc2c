"""The three families, by pixel size. Other scripts fall back on the system's fonts."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from companion.data import RESOURCES

TITLE_FAMILY = "Cinzel"
STORY_FAMILY = "Literata"
LABEL_FAMILY = "Atkinson Hyperlegible"

_OPTICAL_SIZE = 18


@cache
def load_fonts() -> None:
    """Register the bundled fonts. Needs a QGuiApplication; a second call does nothing."""
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    # Only a built program has these, for a machine with no fonts of its own.
    for path in sorted((RESOURCES / "fallback-fonts").glob("*.ttf")):
        added = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(path)))
        if added and "Emoji" in added[0]:
            QFontDatabase.addApplicationEmojiFontFamily(added[0])


def title_font(size: int) -> QFont:
    """Cinzel, for titles and short headings."""
    font = _variable(TITLE_FAMILY, size, bold=True)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1.5 if size >= 24 else 1)
    return font


def story_font(size: int, *, bold: bool = False, italic: bool = False) -> QFont:
    """Literata, for the story, characters and big numbers."""
    font = _variable(STORY_FAMILY, size, bold=bold)
    font.setItalic(italic)
    font.setVariableAxis(QFont.Tag("opsz"), _OPTICAL_SIZE)
    return font


def label_font(size: int, *, bold: bool = False) -> QFont:
    """Atkinson Hyperlegible, for players' names, prompts, labels and buttons."""
    weight = QFont.Weight.Bold if bold else QFont.Weight.Normal
    return _font(LABEL_FAMILY, size, weight, QFont.StyleHint.SansSerif)


def resized(font: QFont, size: int) -> QFont:
    copy = QFont(font)
    copy.setPixelSize(size)
    return copy


def _variable(family: str, size: int, *, bold: bool) -> QFont:
    # Asked for a bold weight, Qt would thicken the outlines on top of what the axis does.
    weight = QFont.Weight.Medium if bold else QFont.Weight.Normal
    font = _font(family, size, weight, QFont.StyleHint.Serif)
    font.setVariableAxis(QFont.Tag("wght"), 700 if bold else 500)
    return font


def _font(family: str, size: int, weight: QFont.Weight, fallback: QFont.StyleHint) -> QFont:
    return QFont(_shared(family, size, weight, fallback))


@cache
def _shared(family: str, size: int, weight: QFont.Weight, fallback: QFont.StyleHint) -> QFont:
    load_fonts()
    font = QFont(family)
    font.setPixelSize(size)
    font.setWeight(weight)
    font.setStyleHint(fallback, QFont.StyleStrategy.NoSubpixelAntialias)
    # Hinted widths do not scale, and the stage is measured once and shown at any size.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
