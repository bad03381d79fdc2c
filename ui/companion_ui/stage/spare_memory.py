"""Handing back the memory of pictures that are gone."""

import sys


def release_spare_memory() -> None:
    """glibc keeps freed memory that lies between blocks in use, and a night's panels leave much."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # other C libraries have none
            trim(0)
