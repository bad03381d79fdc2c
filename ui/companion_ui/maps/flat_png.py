"""PNG for ink on plain paper.

Qt's writer tries every filter on every row, which suits photos. Flat colour with no filter at all
is written four times as fast, and comes out smaller.
"""

import struct
import zlib
from collections.abc import Generator

from PySide6.QtGui import QImage

_ROWS_A_STEP = 64
_EIGHT_BIT_RGB = bytes((8, 2, 0, 0, 0))
_NO_FILTER = b"\0"


def flat_png(image: QImage) -> Generator[None, None, bytes]:
    """Pauses often, so that a window can take input meanwhile."""
    width, height = image.width(), image.height()
    packer, packed = zlib.compressobj(level=1), []
    for top in range(0, height, _ROWS_A_STEP):
        band = image.copy(0, top, width, min(_ROWS_A_STEP, height - top))
        band.convertTo(QImage.Format.Format_RGB888)
        pixels, starts = band.constBits(), range(0, band.sizeInBytes(), band.bytesPerLine())
        rows = (pixels[start : start + 3 * width] for start in starts)
        packed.append(packer.compress(_NO_FILTER + _NO_FILTER.join(rows)))
        yield
    chunks = (
        _chunk(b"IHDR", struct.pack(">II", width, height) + _EIGHT_BIT_RGB),
        *(_chunk(b"IDAT", part) for part in (*packed, packer.flush()) if part),
        _chunk(b"IEND", b""),
    )
    return b"".join((b"\x89PNG\r\n\x1a\n", *chunks))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
