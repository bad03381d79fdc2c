"""Cuts any picture down to a portrait, a challenge's scene or a backdrop."""

from io import BytesIO

from PIL import Image, ImageOps

from companion.pictures.reading import read_picture
from companion.portraits import backdrops, kit

PORTRAIT_SIZE = 400, 520
SCENE_SIZE = 720, 400
BACKDROP_SIZE = 1600, 900
_BACKING = "#3A3450"  # behind a transparent picture
_QUALITIES = (85, 70, 50, 30, 10, 1)


def portrait_jpeg(data: bytes, name: str) -> bytes:
    """The middle of the picture, or nearer the top of a tall one, where a face usually is."""
    return _cut(read_picture(data, name).image, PORTRAIT_SIZE, 0.3, kit.MOST_BYTES)


def scene_jpeg(data: bytes, name: str) -> bytes:
    return _cut(read_picture(data, name).image, SCENE_SIZE, 0.5, kit.MOST_BYTES)


def backdrop_jpeg(data: bytes, name: str) -> bytes:
    return _cut(read_picture(data, name).image, BACKDROP_SIZE, 0.5, backdrops.MOST_BYTES)


def _cut(image: Image.Image, size: tuple[int, int], level: float, most_bytes: int) -> bytes:
    cut = ImageOps.fit(image.convert("RGBA"), size, centering=(0.5, level))
    bare = Image.new("RGB", size, _BACKING)
    bare.paste(cut, mask=cut)
    return next(jpeg for quality in _QUALITIES if len(jpeg := _jpeg(bare, quality)) <= most_bytes)


def _jpeg(image: Image.Image, quality: int) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=quality, optimize=True)
    return file.getvalue()
