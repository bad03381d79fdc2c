"""Renders every screen of the app to a folder of pictures with an index page."""

# ruff: noqa: E402

import argparse
import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PICTURES = ROOT / "docs" / "pictures"

if __name__ == "__main__":
    sys.path[:1] = [str(ROOT), str(ROOT / "ui")]
    os.environ["QT_QPA_PLATFORM"] = "offscreen"

from companion_ui.shell.run import application
from tests.gallery.frame.hanging import hang, save, write_index
from tests.gallery.frame.studio import open_studio
from tests.gallery.frame.tours import PARTIES, wings


def render_gallery(chosen, folder, parties=None):
    folder.mkdir(parents=True, exist_ok=True)
    index = {}
    for name, wing in chosen.items():
        with open_studio() as studio:
            hung = [hang(picture, folder, name) for picture in studio.pictures(wing, parties)]
        print(f"{wing.TITLE}: {len(hung)} pictures", flush=True)
        if hung:
            index[name] = wing.TITLE, hung
    write_index(folder, index)
    print(folder / "index.html")


def render_manual(chosen, folder):
    for wing in chosen.values():
        for file, take in getattr(wing, "MANUAL", {}).items():
            with open_studio() as studio:
                save(take(studio), folder / file)
            print(folder / file, flush=True)


def main(arguments=None):
    found = wings()
    parser = argparse.ArgumentParser(prog="dev.py gallery", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="gallery/, unless one is given")
    parser.add_argument("--only", action="append", choices=found, help="just this wing")
    parser.add_argument(
        "--party", action="append", choices=PARTIES, help="these seats, on the laptop too"
    )
    parser.add_argument("--manual", action="store_true", help="rewrite docs/pictures/ instead")
    options = parser.parse_args(arguments)
    games_first = sorted(found, key=lambda name: not hasattr(found[name], "SCREENS"))
    chosen = {name: found[name] for name in options.only or games_first}
    application()
    if options.manual:
        render_manual(chosen, options.folder or PICTURES)
    else:
        render_gallery(chosen, options.folder or ROOT / "gallery", options.party)


if __name__ == "__main__":
    main()
