"""Cuts any picture down to a portrait."""

from io import BytesIO

from PIL import Image, ImageOps

from companion.pictures.reading import read_picture

SIZE = 400, 520
MOST_BYTES = 60_000
_BACKING = "#3A3450"  # behind a transparent picture
_QUALITIES = (85, 70, 50, 30, 10, 1)


def portrait_jpeg(data: bytes, name: str) -> bytes:
    """The middle of the picture, or nearer the top of a tall one, where a face usually is."""
    cut = ImageOps.fit(read_picture(data, name).image.convert("RGBA"), SIZE, centering=(0.5, 0.3))
    bare = Image.new("RGB", SIZE, _BACKING)
    bare.paste(cut, mask=cut)
    return next(jpeg for q in _QUALITIES if len(jpeg := _jpeg(bare, q)) <= MOST_BYTES)


def _jpeg(image: Image.Image, quality: int) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=quality, optimize=True)
    return file.getvalue()
