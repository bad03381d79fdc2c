"""Handing back the memory of pictures that are gone."""

import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # as in glibc's malloc.h
_MB = 2**20


def release_spare_memory() -> None:
    """glibc keeps freed memory that lies between blocks in use, and a night's panels leave much."""
    if sys.platform == "linux":
        import ctypes

        libc = ctypes.CDLL(None)
        if hasattr(libc, "malloc_trim"):  # other C libraries have none
            # A trim does not reach the end of another thread's heap, such as a backup's. Only
            # this threshold does, and setting it stops glibc from raising the other by itself.
            libc.mallopt(_M_TRIM_THRESHOLD, 2 * _MB)
            libc.mallopt(_M_MMAP_THRESHOLD, 16 * _MB)
            libc.malloc_trim(0)
