"""The Linux packages that Qt and the checks need."""

import ctypes
import os
import shlex
import shutil
import sys
from pathlib import Path

from devtools.shell import SetUpError, say, succeeds

# What Qt's wheel links against and does not carry, and the Debian package that has it.
LIBRARIES = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    # The rest are for a real window.
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
# Qt draws from these whatever the app's own fonts lack, such as arrows, a Hebrew name or an emoji.
FALLBACK_FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
EMOJI_FONT = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")
# What a Debian package is wanted for: any one of these programs, or else this file.
PACKAGES: dict[str, tuple[str, ...] | Path] = {
    "binutils": ("objdump",),
    "chromium": ("chromium", "chromium-browser"),
    "debootstrap": ("debootstrap", "/usr/sbin/debootstrap"),
    "firefox-esr": ("firefox-esr", "firefox"),
    "fonts-dejavu-core": FALLBACK_FONT,
    "fonts-noto-color-emoji": EMOJI_FONT,
    "npm": ("npm",),  # which brings Node.js
    "openbox": ("openbox",),
    "sway": ("sway",),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "wtype": ("wtype",),
    "x11-xserver-utils": ("xrandr",),
    "xdotool": ("xdotool",),
    "xournalpp": ("xournalpp",),
    "xvfb": ("Xvfb",),
}


def has_apt() -> bool:
    return sys.platform == "linux" and shutil.which("apt-get") is not None


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def may_sudo() -> bool:
    """sudo may ask for a password only if someone is there to type it."""
    if shutil.which("sudo") is None:
        return False
    return os.isatty(0) or succeeds("sudo", "-n", "true", silently=True)


def apt_install(packages: list[str]) -> None:
    sudo = [] if is_root() else ["sudo"]
    update = ["apt-get", "update", "-qq"]
    install = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages]
    if is_root() or may_sudo():
        say(f"Installing system packages with apt-get: {' '.join(packages)}")
        # One dead source fails the update, though the others may have all that is needed.
        succeeds(*sudo, *update)
        if succeeds(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *install):
            return
    by_hand = f"{shlex.join(sudo + update)} && {shlex.join(sudo + install)}"
    raise SetUpError(f"Some system packages are missing. To install them:\n  {by_hand}")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has(package: str) -> bool:
    sign = PACKAGES[package]
    return sign.exists() if isinstance(sign, Path) else any(map(shutil.which, sign))


def provide(*packages: str) -> None:
    """Qt's libraries, and those packages. It asks the loader and the path, not dpkg, since a
    package's name can differ from release to release."""
    if sys.platform == "linux":
        libraries = [library for library in LIBRARIES if not loads(library)]
        absent = [package for package in (*packages, "fonts-dejavu-core") if not has(package)]
        # Other distributions keep their fonts elsewhere, so only programs can be missed there.
        programs = [package for package in absent if not isinstance(PACKAGES[package], Path)]
        if has_apt():
            if libraries or absent:
                apt_install([*(LIBRARIES[library] for library in libraries), *absent])
        elif libraries or programs:
            missing = " ".join([*libraries, *programs])
            raise SetUpError(f"Install the system packages that provide: {missing}")


def try_for(*packages: str) -> None:
    """Much works without them, such as `run check FILE`, so their absence stops nothing."""
    try:
        provide(*packages)
    except SetUpError as error:
        say(f"{error}\nCarrying on without them.")
