"""Pictures as files, and the page that shows them."""

import re
import shutil
from dataclasses import dataclass
from html import escape
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImageWriter

from companion.data import RESOURCES

MAKER = "Table Companion gallery"
_FONTS = ("Cinzel-700.woff2", "Literata-400.woff2")
_PAGE = Path(__file__).with_name("index.html")
_THUMBNAIL = QSize(640, 576)
_PARTIES = {"fewest": "fewest seats", "most": "most seats", "awkward": "awkward names"}


@dataclass(frozen=True)
class Hung:
    name: str
    view: str
    party: str
    file: str
    thumbnail: str
    size: QSize  # the thumbnail's


def save(image, path, quality=88):
    """Felt has a grain that PNG cannot pack, so every picture is a JPEG."""
    path.parent.mkdir(parents=True, exist_ok=True)
    writer = QImageWriter(str(path))
    writer.setText("Software", MAKER)
    writer.setQuality(quality)
    writer.setOptimizedWrite(True)
    if not writer.write(image):
        raise OSError(f"{path}: {writer.errorString()}")


def hang(picture, folder, wing):
    words = re.findall(r"\w+", f"{picture.name} {picture.view} {picture.party}".lower())
    name = f"{'-'.join(words)}.jpg"
    file, thumbnail = f"{wing}/{name}", f"{wing}/small/{name}"
    small = picture.image.scaled(
        _THUMBNAIL, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    save(picture.image, folder / file, 80)
    save(small, folder / thumbnail, 72)
    return Hung(picture.name, picture.view, picture.party, file, thumbnail, small.size())


def write_index(folder, wings):
    """`wings` gives each wing's name its title and what hangs in it."""
    for font in _FONTS:
        shutil.copyfile(RESOURCES / "fonts" / "web" / font, folder / font)
    links = (f'<a href="#{name}">{escape(title)}</a>' for name, (title, _) in wings.items())
    parts = {
        "links": "\n".join(links),
        "count": str(sum(len(hung) for _, hung in wings.values())),
        "wings": "\n".join(_wing(name, *wing) for name, wing in wings.items()),
    }
    page = re.sub(r"\{\{(\w+)}}", lambda slot: parts[slot[1]], _PAGE.read_text("utf-8"))
    (folder / "index.html").write_text(page, "utf-8")


def _wing(name, title, hung):
    order = list(dict.fromkeys(each.name for each in hung))
    figures = "\n".join(map(_figure, sorted(hung, key=lambda each: order.index(each.name))))
    return f'<section id="{name}"><h2>{escape(title)}</h2><div>\n{figures}\n</div></section>'


def _figure(hung):
    name, file = escape(hung.name), escape(hung.file)
    about = " · ".join(filter(None, (hung.view, _PARTIES.get(hung.party))))
    return (
        f'<figure data-view="{hung.view}" data-party="{hung.party}"><a href="{file}">'
        f'<img src="{escape(hung.thumbnail)}" alt="{name}" loading="lazy"'
        f' width="{hung.size.width()}" height="{hung.size.height()}">'
        f"</a><figcaption>{name}<small>{about}</small></figcaption></figure>"
    )
