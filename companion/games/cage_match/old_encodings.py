"""Text saved by an old editor names no encoding, so the likelier reading is taken."""

import re
from contextlib import suppress

from companion.errors import CompanionError

_LOWER, _CAPITAL = "a-zß-öø-ÿœ", "À-ÖØ-Þ"
# What one encoding's letters and punctuation turn into when they are read as the other's.
_ODD = re.compile(
    "|".join(
        (
            rf"(?<=[{_LOWER}.,!?])[{_CAPITAL}]",  # donÕt, cafÈ
            rf"[{_CAPITAL}](?=[A-Z][a-z])|[ìî](?=[A-Z])|(?<=[.,!?])[ìî]",  # ÒHello, ìHello.î
            rf"(?<!\w)[{_CAPITAL}ñóïÿ](?!\w)",  # a dash or a bullet
            r"(?<=[a-z])í(?=(?:s|t|d|ll|re|ve|m)\b)",  # donít
            r"(?<=[a-z])[“”„•™‘›‹](?=[a-z])|(?<=[a-z])[–—](?=\s)",
            r"[ŽžŠšŸƒˆ˜†‡‰¥¨¸¯´‚ÐÞ¤¦¬∂∑∏∫√≈∆◊⁄ﬁﬂı˘˙˚˝˛ˇ\uf8ff]",
        )
    )
)
# No Western word has so many accents in a row; Cyrillic or Japanese, misread, has little else.
_ANOTHER_SCRIPT = re.compile(rb"[\xc0-\xff]{5}|(?:[\x81-\x83][\x40-\xfc]){5}")


def old_western(data: bytes) -> str:
    """Windows-1252 or Mac Roman. If they read equally well, the line ends decide."""
    if any(len(set(run)) > 2 for run in _ANOTHER_SCRIPT.findall(data)):
        raise CompanionError("its letters are in an old encoding. Save it again as UTF-8.")
    readings = [data.decode("mac_roman")]
    with suppress(UnicodeDecodeError):
        readings.insert(b"\r" in data and b"\n" not in data, data.decode("cp1252"))
    return min(readings, key=lambda text: len(_ODD.findall(text)))
