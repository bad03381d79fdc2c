"""Where the built program is tried: a Debian with nothing on it, or else this machine."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

HOME_NAME = "Зоя 山田 O’Neil"
_USER = "4242"
# In a namespace of its own, so that no mount outlives the program or is seen from outside.
_ENTER = """
set -e
mount --rbind /proc "$0/proc"
mount --rbind /dev "$0/dev"
mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix"
exec chroot --userspec={user}:{user} --groups={user} "$0" /usr/bin/env -i "$@"
"""


class Unavailable(Exception):
    pass


class ThisMachine:
    """With an empty path, and none of the variables that could lead to a Python or a Qt."""

    description = "this machine, with a scrubbed environment"

    def __init__(self, root):
        self.root, self.home = root, root / "home" / HOME_NAME
        self.programs = root / "opt" / "My Programs"

    def move_in(self):
        """Starts again from a user who has never run the app."""
        shutil.rmtree(self.home, ignore_errors=True)
        (self.home / "Documents").mkdir(parents=True)

    def hand_over(self, path):
        """Lets the user have a file that was made from outside."""

    def inside(self, path):
        return str(path)

    def command(self, words, variables):
        """The arguments for `Popen`. There is no locale, as when a service starts a program."""
        environment = {"HOME": str(self.home), "PATH": "", **variables}
        if sys.platform == "win32":  # it finds a user's folders by no variable
            environment |= {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP")}
            environment |= {"USERPROFILE": str(self.home), "COMPANION_HOME": str(self.home)}
        return {"args": words, "env": environment, "cwd": self.home}


class BareDebian(ThisMachine):
    """The least that debootstrap installs, entered as an ordinary user. It is kept for reuse."""

    description = "a minimal Debian with no Python and no Qt, as an ordinary user"

    def __init__(self, root):
        super().__init__(root)
        if sys.platform != "linux" or os.geteuid() != 0:
            raise Unavailable("entering another root needs Linux, and root's rights")
        _try("unshare", "--mount", "sh", "-c", "mount --rbind /proc /mnt && chroot / true")
        made = root / "made"
        if not made.exists():
            _bootstrap(root)
            with (root / "etc/passwd").open("a", encoding="utf-8") as users:
                users.write(f"zoya:x:{_USER}:{_USER}::{self.inside(self.home)}:/bin/sh\n")
            (root / "tmp/.X11-unix").mkdir(exist_ok=True)
            made.touch()
        for unwanted in ("bin/python*", "lib/*/libpython*", "lib/*/libQt*", "lib/*/libX11*"):
            assert not list((root / "usr").glob(unwanted)), f"The root is not bare: {unwanted}"
        _try(*self.command(["/bin/true"], {}, folder="/")["args"])

    def move_in(self):
        super().move_in()
        for folder in (self.home, self.home / "Documents"):
            self.hand_over(folder)

    def hand_over(self, path):
        os.chown(path, int(_USER), int(_USER))

    def inside(self, path):
        return f"/{path.relative_to(self.root)}"

    def command(self, words, variables, folder=None):
        home = self.inside(self.home)
        variables = {"HOME": home, "PATH": "/usr/bin", **variables}
        enter = ["unshare", "--mount", "sh", "-c", _ENTER.format(user=_USER), self.root]
        settings = [f"--chdir={folder or home}", *map("=".join, variables.items())]
        return {"args": [*enter, *settings, *words], "env": _with_sbin()}


def _bootstrap(root):
    """This machine's own release, from its own mirror: the program needs that C library."""
    release = platform.freedesktop_os_release().get("VERSION_CODENAME", "")
    sources = ("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)")
    listed = _try(*sources, f"Release: {release}", "Component: main").split()
    mirrors = [mirror for mirror in dict.fromkeys(listed) if mirror.startswith("http")]
    failure = Unavailable(f"apt names no mirror for “{release}”")
    for mirror in mirrors * 2:  # a download may fail once
        print(f"Making a minimal {release} in {root}. It takes a minute or two.", flush=True)
        shutil.rmtree(root, ignore_errors=True)
        root.mkdir(parents=True)
        try:
            _try("unshare", "--mount", "debootstrap", "--variant=minbase", release, root, mirror)
        except Unavailable as error:
            failure = error
        else:
            return
    raise failure


def _with_sbin():
    return os.environ | {"PATH": f"{os.environ.get('PATH', '')}:/usr/sbin:/sbin"}


def _try(*command):
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, env=_with_sbin(), timeout=900
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Unavailable(str(error)) from error
    if done.returncode:
        last = (done.stderr.strip() or done.stdout.strip()).rpartition("\n")[-1]
        raise Unavailable(f"{Path(command[0]).name} said “{last}”")
    return done.stdout
