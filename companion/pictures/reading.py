"""Turns any picture or PDF page into upright sRGB pixels, no larger than a campaign keeps."""

import warnings
from contextlib import closing, suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile
from PIL.TiffImagePlugin import TiffImageFile

from companion.errors import CompanionError
from companion.pictures.stored import DAMAGE, LONGEST_SIDE

MOST_BYTES = 200 * 2**20
MOST_PIXELS = 60_000_000
MOST_JPEG_PIXELS = 250_000_000  # only a JPEG can be scaled down as it is decoded
SMALLEST_SIDE = 32
ENDINGS = (
    *(".jpg", ".jpeg", ".jfif", ".png", ".webp", ".tif", ".tiff"),
    *(".heic", ".heif", ".avif", ".bmp", ".gif", ".pdf"),
)

_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF", "BMP", "GIF")
_TO_UPRIGHT = {  # by EXIF orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

warnings.filterwarnings("ignore", category=UserWarning, module="PIL")  # of odd metadata


@dataclass(frozen=True)
class Page:
    image: Image.Image  # RGB, or RGBA if some of it is transparent
    number: int  # from 1
    count: int  # of pages in the file


def read_file(path: Path) -> bytes:
    """As much of a file as it takes to tell whether it is over the limit."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise CompanionError(f"{path.name} cannot be read: {error.strerror}.") from error


def check_length(data: bytes, name: str) -> None:
    if len(data) > MOST_BYTES:
        raise CompanionError(f"{name} is over {MOST_BYTES >> 20} MB. Save a smaller copy.")


def read_picture(data: bytes, name: str, page: int = 1) -> Page:
    """`name` begins each refusal. PDFium is not thread-safe: read PDFs on the main thread."""
    import pi_heif  # slow to load, as is PDFium

    pi_heif.register_heif_opener()
    check_length(data, name)
    try:
        try:
            image = Image.open(BytesIO(data), formats=_FORMATS)
        except UnidentifiedImageError:
            return _pdf_page(data, name, page)
        return _image_page(image, name, page)
    except DAMAGE as error:
        raise CompanionError(f"{name} is damaged or cut short.") from error


def _image_page(image: Image.Image, name: str, page: int) -> Page:
    # The further frames of other formats are animation, previews or depth maps.
    count = image.n_frames if isinstance(image, TiffImageFile) else 1
    _check_page(name, page, count)
    if page > 1:
        image.seek(page - 1)
    most = MOST_JPEG_PIXELS if isinstance(image, JpegImageFile) else MOST_PIXELS
    _check_pixels(name, image.size, most)
    image.draft(None, _kept_size(name, image.size))
    image.load()  # which turns a TIFF upright, and clears its orientation
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    small = _in_eight_bits(image)
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    small = _in_srgb(small, image.info.get("icc_profile"))
    if orientation in _TO_UPRIGHT:
        small = small.transpose(_TO_UPRIGHT[orientation])
    return Page(small, page, count)


def _pdf_page(data: bytes, name: str, page: int) -> Page:
    import pypdfium2 as pdfium

    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
            raise CompanionError(f"{name} has a password. Save a copy without one.") from error
        kinds = "JPEG, PNG, HEIC, AVIF, WebP, TIFF, BMP, GIF or PDF"
        raise CompanionError(f"{name} is not a picture, or is damaged. Use {kinds}.") from error
    with closing(document):
        _check_page(name, page, len(document))
        sheet = document[page - 1]
        parts = list(sheet.get_objects())
        scans = [part.get_px_size() for part in parts if isinstance(part, pdfium.PdfImage)]
        for size in scans:
            _check_pixels(name, size, MOST_JPEG_PIXELS)
        longest = LONGEST_SIDE
        if len(parts) == len(scans) == 1:  # a bare scan gains nothing by being enlarged
            left, bottom, right, top = parts[0].get_bounds()
            share = max(right - left, top - bottom, 1) / max(sheet.get_size())
            longest = min(longest, round(max(scans[0]) / share))
        # The renderer rounds sides up, so a hair less keeps a whole number whole.
        image = sheet.render(scale=(longest - 0.01) / max(sheet.get_size())).to_pil()
        _kept_size(name, image.size)
        return Page(image.convert("RGB"), page, len(document))


def _check_page(name: str, page: int, count: int) -> None:
    if not 1 <= page <= count:
        raise CompanionError(f"{name} has no page {page}. Its last is page {count}.")


def _check_pixels(name: str, size: tuple[int, int], most: int) -> None:
    if size[0] * size[1] > most:
        raise CompanionError(f"{_measure(name, size)}, which is too large. Save a smaller copy.")


def _kept_size(name: str, size: tuple[int, int]) -> tuple[int, int]:
    scale = LONGEST_SIDE / max(*size, LONGEST_SIDE)
    width, height = (round(side * scale) for side in size)
    if min(width, height) < SMALLEST_SIDE:
        raise CompanionError(f"{_measure(name, size)}, which is too small or too narrow.")
    return width, height


def _measure(name: str, size: tuple[int, int]) -> str:
    return f"{name} is {size[0]:,} by {size[1]:,} pixels"


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """In a mode that scales smoothly, and in the colour space that its profile describes."""
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if image.mode == "CMYK":
        return image
    mode = "L" if image.mode in ("1", "L", "LA", "F") else "RGB"
    mode += "A" if image.has_transparency_data else ""
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colours = image.convert(image.mode.removesuffix("A"))
    if profile:
        # Like a browser, take the pixels as they are if their profile is broken.
        with suppress(ImageCms.PyCMSError):
            profiles = BytesIO(profile), ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, *profiles, outputMode="RGB") or colours
    colours = colours.convert("RGB")
    if alpha and alpha.getextrema() != (255, 255):
        colours.putalpha(alpha)
    return colours
