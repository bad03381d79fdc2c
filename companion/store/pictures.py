"""What a stored picture's own header says of it. `companion check` must do without Qt."""

import struct

LONGEST_SIDE = 2560

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)


def can_be_drawn(data: bytes) -> bool:
    try:
        return all(0 < side <= LONGEST_SIDE for side in _sides(data))
    except struct.error:
        return False


def _sides(data: bytes) -> tuple[int, ...]:
    if data.startswith(_PNG):
        return struct.unpack_from(">II", data, 16)
    at = len(_JPEG)
    while data.startswith(_JPEG):
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead != 0xFF or length < 2:
            break
        if marker in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 5)
        at += 2 + length
    return (0,)
