"""Small pictures in every format: 128 by 64, red on the left and blue on the right."""

import base64
import json
from io import BytesIO

from PIL import Image

RED, BLUE = (190, 60, 50), (60, 120, 190)

# pi-heif cannot write, so this is `halves()` as ImageMagick saved it.
HEIC = base64.b64decode(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAT9tZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAA"
    "AAAAAAAAAA5waXRtAAAAAAABAAAAImlsb2MAAAAAREAAAQABAAAAAAFjAAEAAAAAAAAALwAAACNpaW5mAAAAAAABAAAA"
    "FWluZmUCAAAAAAEAAGh2YzEAAAAAv2lwcnAAAAChaXBjbwAAAHVodmNDAQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEA"
    "GEABDAH//wNwAAADAJAAAAMAAAMAHroCQCEAAQAoQgEBA3AAAAMAkAAAAwAAAwAeoBAgQWW6kkprmwIAAAMAAgAAAwAC"
    "ECIAAQAHRAHBcrAiQAAAABRpc3BlAAAAAAAAAIAAAABAAAAAEHBpeGkAAAAAAwgICAAAABZpcG1hAAAAAAAAAAEAAQOB"
    "AoMAAAA3bWRhdAAAACsoAa8TgOUzwJ//5TKP/2588PqULrVD0VzBVuti1H7J9P/xpOvbNxE0ftLM"
)


def halves():
    image = Image.new("RGB", (128, 64), BLUE)
    image.paste(RED, (0, 0, 64, 64))
    return image


def saved(image, form, **options):
    file = BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def two_pages(form):
    """`halves()`, and then the same turned about."""
    return saved(halves(), form, save_all=True, append_images=[halves().rotate(180)])


def has_halves(image, left=RED, right=BLUE):
    image, (width, height) = image.convert("RGB"), image.size
    seen = (*image.getpixel((width // 4, height // 2)), *image.getpixel((width - 9, height // 2)))
    return all(abs(one - two) <= 4 for one, two in zip(seen, (*left, *right), strict=True))


def vtt(**changes):
    """Four squares by two, with one wall and one door."""
    size, ends = {"x": 4, "y": 2}, [{"x": 12, "y": 0}, {"x": 12, "y": 1}]
    return json.dumps(
        {
            "resolution": {"map_origin": {"x": 10, "y": 0}, "map_size": size},
            "line_of_sight": [ends],
            "portals": [{"bounds": [ends[1], {"x": 12, "y": 2}]}],
            "image": base64.b64encode(saved(halves(), "PNG")).decode(),
        }
        | changes
    ).encode()
