from PIL import Image

from companion.pictures.portrait import portrait_jpeg
from companion.portraits.seeding import seeded
from tests.support.pictures import saved


def any_face(random):
    """One from the kit, a picture, or none, which brings back the first face."""
    luck, portrait = random.random(), seeded(str(random.random()))
    if luck < 0.4:
        noise = Image.frombytes("RGB", (40, 52), random.randbytes(40 * 52 * 3))
        return portrait.with_picture(portrait_jpeg(saved(noise, "PNG"), "Noise"))
    return portrait if luck < 0.8 else None
