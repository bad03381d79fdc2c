"""However a picture was saved, it is read as the same upright sRGB pixels."""

import random
import struct
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from companion.errors import CompanionError
from companion.pictures import reading
from companion.pictures.stored import LONGEST_SIDE, can_be_drawn, decode, encode
from tests.support.pictures import BLUE, HEIC, RED, halves, has_halves, saved, two_pages

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:PIL")

FORMS = "JPEG", "PNG", "WEBP", "TIFF", "AVIF", "BMP", "GIF", "PDF"
FILES = {form: saved(halves(), form) for form in FORMS} | {
    "HEIC": HEIC,
    "LZW": saved(halves(), "TIFF", compression="tiff_lzw"),
    "palette": saved(halves().quantize(), "PNG"),
    "opaque": saved(halves().convert("RGBA"), "PNG"),
    "CMYK": saved(halves().convert("CMYK"), "JPEG"),
    "Lab": saved(halves().convert("LAB"), "TIFF"),
    "animated": two_pages("GIF"),
    "with a preview": two_pages("MPO"),
    "broken profile": saved(halves(), "PNG", icc_profile=b"not a profile"),
    "broken EXIF": saved(halves(), "JPEG", exif=b"Exif\0\0MM\0*\0\0\0\x08\xff\xff"),
}


def read(data, page=1):
    return reading.read_picture(data, "It", page).image


def turned(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return exif


@pytest.mark.parametrize("kind", FILES)
def test_every_way_of_saving_gives_the_same_picture(kind):
    page = reading.read_picture(FILES[kind], "It")
    assert (page.image.size, page.image.mode, page.count) == ((128, 64), "RGB", 1)
    assert has_halves(page.image)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
def test_a_picture_is_set_upright_by_its_exif(form):
    image = read(saved(halves().rotate(90, expand=True), form, exif=turned(6)))
    assert image.size == (128, 64) and has_halves(image)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_is_as_pillow_shows_it(orientation):
    data = saved(
        Image.effect_mandelbrot((64, 48), (-2, 0, 1, 1), 9), "PNG", exif=turned(orientation)
    )
    wanted = ImageOps.exif_transpose(Image.open(BytesIO(data))).convert("RGB")
    assert read(data).tobytes() == wanted.tobytes()


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
def test_a_colour_profile_is_applied(form):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    assert has_halves(read(saved(halves(), form, icc_profile=swapped)), RED[::-1], BLUE[::-1])


@pytest.mark.parametrize("form", ["JPEG", "TIFF"])
def test_a_printers_profile_says_what_its_inks_look_like(form):
    """This press prints every mix of inks as the same blue, but for none and all."""
    lab = bytes((255, 128, 128, *(124, 126, 86) * 14, 0, 128, 128))
    ramp = bytes(range(256))
    identity = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
    table = b"mft1" + bytes((0, 0, 0, 0, 4, 3, 2, 0)) + identity + ramp * 4 + lab + ramp * 3
    header = struct.pack(">I4xI12s12x4s88x", 144 + len(table), 2 << 24, b"prtrCMYKLab ", b"acsp")
    profile = header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table
    image = read(saved(Image.new("CMYK", (64, 64), (255, 0, 0, 0)), form, icc_profile=profile))
    assert image.getpixel((0, 0)) == pytest.approx(BLUE, abs=6)


@pytest.mark.parametrize(("form", "mode"), [("PNG", "I;16"), ("TIFF", "I;16"), ("TIFF", "I;16B")])
def test_a_sixteen_bit_scan_keeps_its_greys(form, mode):
    grey = Image.frombytes(mode, (64, 64), bytes([100]) * 2 * 64 * 64)
    assert read(saved(grey, form)).getpixel((0, 0)) == (100, 100, 100)


def test_transparency_is_kept_and_metadata_is_not():
    clear = halves().convert("RGBA")
    clear.putpixel((0, 0), (0, 0, 0, 0))
    assert decode(encode(read(saved(clear, "WEBP", lossless=True)))).getpixel((0, 0))[3] == 0
    assert b"at home" not in encode(read(saved(halves(), "JPEG", comment="at home")))


@pytest.mark.parametrize("form", ["JPEG", "PNG", "PDF"])
def test_a_large_picture_is_scaled_down(form):
    image = read(saved(halves().resize((5200, 200)), form))
    assert image.width == LONGEST_SIDE and has_halves(image) and can_be_drawn(encode(image))


@pytest.mark.parametrize("form", ["TIFF", "PDF"])
def test_a_page_is_chosen_and_the_first_is_the_default(form):
    data = two_pages(form)
    assert has_halves(read(data)) and has_halves(read(data, 2), BLUE, RED)
    with pytest.raises(CompanionError, match=r"no page 3\. Its last is page 2"):
        read(data, 3)


@pytest.mark.parametrize("kind", [*FORMS, "HEIC"])
def test_a_file_cut_short_is_refused(kind):
    with pytest.raises(CompanionError, match="damaged"):
        read(FILES[kind][: len(FILES[kind]) * 3 // 5])


@pytest.mark.parametrize("kind", FILES)
def test_a_damaged_file_is_read_or_refused_and_never_a_fault(kind):
    chance = random.Random(kind)
    for _ in range(15):
        data = bytearray(FILES[kind])
        data[chance.randrange(min(len(data), 300))] = chance.randrange(256)
        try:
            assert can_be_drawn(encode(read(bytes(data))))
        except CompanionError as error:
            assert str(error).startswith("It ")


@pytest.mark.parametrize("form", ["JPEG", "PNG", "BMP"])
@pytest.mark.parametrize("size", [(LONGEST_SIDE, 3), (LONGEST_SIDE + 1, 3), (3, LONGEST_SIDE + 1)])
def test_the_check_passes_just_what_is_drawn(form, size):
    data, fits = saved(Image.new("RGB", size), form), form != "BMP" and max(size) <= LONGEST_SIDE
    assert can_be_drawn(data) == (decode(data) is not None) == fits
