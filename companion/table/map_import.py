"""A picture or a Universal VTT file, as the marks of a map."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from companion.errors import CompanionError
from companion.ink.geometry import Point
from companion.ink.map import Map
from companion.ink.marks import Layer, Mark, Picture, at
from companion.ink.vtt_import import ENDINGS as VTT_ENDINGS
from companion.ink.vtt_import import read_vtt
from companion.pictures.reading import check_length, read_file, read_picture
from companion.pictures.stored import encode
from companion.rules.offers import tidy
from companion.rules.seats import HOST
from companion.store.campaign import Campaign
from companion.store.maps import image_name
from companion.store.sketchbook import open_sketchbook

_LONGEST_TITLE = 40
_LONGER_SIDE = 1152  # of a picture with no scale of its own, in the map's units


@dataclass(frozen=True)
class ImportedMap:
    picture: Picture | None = None
    data: bytes = b""
    marks: tuple[Mark, ...] = ()  # over the picture

    def lay_on(self, map: Map, author: int, layer: Layer) -> None:
        pictures = [self.picture] if self.picture else []
        images = {picture.image: self.data for picture in pictures}
        map.add(author, layer, *pictures, *self.marks, images=images)


def from_image(image: Image.Image, centre: Point, width: float | None = None) -> ImportedMap:
    data, shape = encode(image), image.height / image.width
    width = width or _LONGER_SIDE / max(1, shape)
    return ImportedMap(Picture(at(*centre), width, image=image_name(data), shape=shape), data)


def is_vtt(name: str) -> bool:
    return name.lower().endswith(VTT_ENDINGS)


def from_vtt(data: bytes, name: str) -> ImportedMap:
    check_length(data, name)
    vtt = read_vtt(data, name)
    if not vtt.image:
        return ImportedMap(marks=vtt.marks)
    image = read_picture(vtt.image, f"The picture in {name}").image
    laid = from_image(image, vtt.area.centre, vtt.area.width)
    return ImportedMap(laid.picture, laid.data, vtt.marks)


def from_file(path: Path, page: int = 1) -> ImportedMap:
    data = read_file(path)
    if not is_vtt(path.name):
        image = read_picture(data, path.name, page).image
        return from_image(image, (_LONGER_SIDE / 2, _LONGER_SIDE / 2))
    if page != 1:
        raise CompanionError(f"{path.name} has no page {page}. Its last is page 1.")
    return from_vtt(data, path.name)


def import_sketch(file: Path, new_campaign: Path | None, page: int = 1) -> tuple[int, Path]:
    imported = from_file(file, page)  # first, so that a refusal leaves nothing behind
    return keep_sketch(imported, tidy(file.stem[:_LONGEST_TITLE]) or "Untitled", new_campaign)


def keep_sketch(imported: ImportedMap, title: str, new_campaign: Path | None) -> tuple[int, Path]:
    """Saves to the sketchbook or to a named new file, and returns the map's number and file."""
    with Campaign.create(new_campaign, title) if new_campaign else open_sketchbook() as campaign:
        map = campaign.maps.create(title)
        imported.lay_on(map, HOST, "prepared")
        return map.number, campaign.path
