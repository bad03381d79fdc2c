"""What macOS knows about its displays and Qt does not pass on. Elsewhere, each answer is no."""

import ctypes
import sys
from functools import cache

from PySide6.QtCore import QPoint

IS_MACOS = sys.platform == "darwin"
_MOST_DISPLAYS = 16


class CGRect(ctypes.Structure):
    _fields_ = [(name, ctypes.c_double) for name in ("x", "y", "width", "height")]


def is_mirrored(corner: QPoint) -> bool:
    """Whether the display with this top left corner has a mirror, which Qt never lists."""
    if not IS_MACOS:
        return False
    graphics = _core_graphics()
    displays, count = (ctypes.c_uint32 * _MOST_DISPLAYS)(), ctypes.c_uint32()
    graphics.CGGetOnlineDisplayList(_MOST_DISPLAYS, displays, ctypes.pointer(count))
    mirrored = filter(graphics.CGDisplayIsInMirrorSet, displays[: count.value])
    places = map(graphics.CGDisplayBounds, mirrored)
    return any(QPoint(round(place.x), round(place.y)) == corner for place in places)


def displays_share_a_space() -> bool:
    """If they do, a full-screen window on one display turns all the others black."""
    return IS_MACOS and not _screens_have_separate_spaces()


@cache
def _core_graphics() -> ctypes.CDLL:
    graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
    graphics.CGDisplayIsInMirrorSet.argtypes = [ctypes.c_uint32]
    graphics.CGDisplayBounds.argtypes = [ctypes.c_uint32]
    graphics.CGDisplayBounds.restype = CGRect
    return graphics


@cache  # a change takes effect only at the next login
def _screens_have_separate_spaces() -> bool:
    objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    objc.objc_getClass.restype = objc.sel_registerName.restype = ctypes.c_void_p
    objc.objc_msgSend.argtypes = [ctypes.c_void_p, ctypes.c_void_p]
    objc.objc_msgSend.restype = ctypes.c_bool
    question = objc.sel_registerName(b"screensHaveSeparateSpaces")
    return bool(objc.objc_msgSend(objc.objc_getClass(b"NSScreen"), question))
