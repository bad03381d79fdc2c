"""A picture as a campaign keeps it: a bare JPEG or PNG of limited size."""

from io import BytesIO

from PIL import Image

from companion.errors import Refusal

LONGEST_SIDE = 2560

# Pillow's own limit is below what a phone's camera takes. Every size is checked before decoding.
Image.MAX_IMAGE_PIXELS = None

# What Pillow and its plugins raise for a file that is not what its header says.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, LookupError)


def encode(image: Image.Image) -> bytes:
    """An RGB or RGBA picture's pixels alone: where and when it was taken stay behind."""
    bare, file = Image.frombytes(image.mode, image.size, image.tobytes()), BytesIO()
    if image.mode == "RGBA":
        bare.save(file, "PNG")
    else:
        bare.save(file, "JPEG", quality=88)
    return file.getvalue()


def decode(data: bytes) -> Image.Image | None:
    """A campaign may be a stranger's, so only what `encode` could have made is decoded."""
    try:
        return _open(data).convert("RGBA")
    except DAMAGE:
        return None


def can_be_drawn(data: bytes) -> bool:
    """By its header alone."""
    try:
        _open(data)
    except DAMAGE:
        return False
    return True


def _open(data: bytes) -> Image.Image:
    image = Image.open(BytesIO(data), formats=("JPEG", "PNG"))
    if max(image.size) > LONGEST_SIDE:
        raise ValueError("The picture is larger than any that is stored.")
    return image


def check_photo(data: bytes) -> None:
    """A phone's page sends a small JPEG, so the other decoders are not open to the network."""
    if not can_be_drawn(data):
        raise Refusal(f"A photo must be a JPEG or a PNG of at most {LONGEST_SIDE:,} pixels a side.")
