"""Writing a file whole or not at all, so that a full disk leaves the earlier one as it was."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path


def write_whole(target: Path, data: bytes) -> None:
    """Write beside it, then replace it. A link is followed, and a file keeps its permissions."""
    real = Path(os.path.realpath(target))
    if target.exists() and not real.is_file():  # a pipe or a device, which holds nothing to lose
        target.write_bytes(data)
        return
    if real.exists() and not os.access(real, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    partial = real.with_name(f".{os.urandom(4).hex()}.part")
    try:
        with partial.open("xb") as file:
            with suppress(OSError):  # there is no earlier file, or the drive has no permissions
                shutil.copymode(real, partial)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(real)
    finally:
        with suppress(OSError):
            partial.unlink()
