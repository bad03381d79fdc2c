"""The parts and colours that a portrait is made of. `resources/portraits` holds their shapes."""

import base64
import hashlib
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

Wardrobe = Literal["modern", "bronze", "divine", "byzantine", "monster"]

NONE = "none"
MOST_BYTES = 60_000  # of a picture
_BASE64 = r"^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{2}==)?$"

WARDROBES: dict[Wardrobe, str] = {
    "modern": "Modern",
    "bronze": "Bronze Age",
    "divine": "Gods",
    "byzantine": "Byzantine",
    "monster": "Giant monsters",
}


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def _colours(text: str) -> dict[str, str]:
    words = text.split()
    return dict(zip(words[::2], words[1::2], strict=True))


COLOURS = {
    "skin": _colours(
        "ivory #F4D6BA sand #EBC29C honey #DDAA7E tan #C68E60 copper #A9714A brown #8A5738"
        " umber #6E442C"
    ),
    "hair_colour": _colours(
        "black #17141F dark #2E2018 chestnut #5E3A20 red #B0521E blonde #DDB45E grey #B8B4B4"
        " white #ECE8E0"
    ),
    "eyes": _colours("brown #3A2214 hazel #7A5A22 green #4A6A32 blue #3E6E96 amber #D8641E"),
    "colour": _colours(
        "navy #1E2E56 slate #5E7E96 teal #2C5A56 olive #56602E tweed #5A4632 rust #C8642A"
        " crimson #8E2420 plum #4A2450 charcoal #34363E cream #D8CBA8"
    ),
    "hide": _colours(
        "green #4E8A4A slate #5A6878 brown #7A5638 red #B0483A violet #7A58A8 gold #C8A040"
        " steel #9AA8B4 teal #2E8E8A"
    ),
}
# What each wardrobe is seeded from. A player may pick from any of them.
CLOTHES: dict[Wardrobe, tuple[str, ...]] = {
    "modern": _words("suit waistcoat blouse jumper overalls scarf fur vest"),
    "bronze": _words("chiton cuirass pelt peplos"),
    "divine": _words("robe chiton peplos cuirass"),
    "byzantine": _words("loros chlamys lamellar cowl"),
}
HATS: dict[Wardrobe, tuple[str, ...]] = {
    "modern": _words("none none none none cap woolly fedora"),
    "bronze": _words("none none none headband plume laurel"),
    "divine": _words("crown laurel sunburst crescent antlers veil plume"),
    "byzantine": _words("none none none hood turban helm tall diadem"),
}


def _all(wardrobes: Mapping[Wardrobe, tuple[str, ...]], more: str) -> tuple[str, ...]:
    return (*dict.fromkeys(part for parts in wardrobes.values() for part in parts), *_words(more))


HUMAN_PARTS = {
    "head": _words("oval square round heart long"),
    "skin": tuple(COLOURS["skin"]),
    "age": _words("adult old child"),
    "hair": _words("crop part bob long curls waves bun mop braids wild bald"),
    "hair_colour": tuple(COLOURS["hair_colour"]),
    "eyes": tuple(COLOURS["eyes"]),
    "mouth": _words("calm smile stern painted"),
    "beard": _words("none stubble moustache goatee full flowing"),
    "detail": _words("none spectacles shades patch freckles scar"),
    "jewels": _words("none studs drops hoops pearls torc stethoscope"),
    "hat": _all(HATS, "captain feathered stetson nurse wimple"),
    "clothes": _all(CLOTHES, "uniform lab-coat habit life-jacket"),
    "colour": tuple(COLOURS["colour"]),
}
MONSTER_PARTS = {
    "beast": _words("lizard ape moth robot spider ooze kraken"),
    "hide": tuple(COLOURS["hide"]),
    "gaze": _words("fierce round single many visor"),
    "jaw": _words("fangs tusks grille pincers beak"),
    "crest": _words("none spines horns feelers wings frill"),
}
PARTS = HUMAN_PARTS | MONSTER_PARTS


def in_words(name: str) -> str:
    """A part or a choice, as a label."""
    plain = name.replace("_", " ").replace("-", " ").capitalize()
    return {"colour": "Cloth", "hide": "Skin"}.get(name, plain)


def check_parts(parts: dict[str, str]) -> dict[str, str]:
    for part, choice in parts.items():
        if part not in PARTS:
            raise ValueError(f"a face has no {part[:40]!r}. Its parts are {', '.join(PARTS)}")
        if choice not in PARTS[part]:
            raise ValueError(f"{choice[:40]!r} is no {part}. Use one of {', '.join(PARTS[part])}")
    return parts


Parts = Annotated[dict[str, str], AfterValidator(check_parts)]


class Portrait(BaseModel):
    """A face from the kit, or a picture. A part that is left out is the first of its kind."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    parts: Parts = {}
    # A small JPEG in base64, which is shown in place of the parts.
    picture: str = Field("", max_length=MOST_BYTES * 4 // 3, pattern=_BASE64)

    def __getitem__(self, part: str) -> str:
        return self.parts.get(part, PARTS[part][0])

    def __hash__(self) -> int:
        return hash(self.code)

    def __repr__(self) -> str:
        return f"Portrait({self.code})"

    @property
    def is_monster(self) -> bool:
        return "beast" in self.parts

    @property
    def choices(self) -> dict[str, tuple[str, ...]]:
        return MONSTER_PARTS if self.is_monster else HUMAN_PARTS

    @cached_property
    def code(self) -> str:
        """A name that is safe in an address. `from_code` reads it back, unless it is a picture."""
        if self.picture:
            return hashlib.sha256(self.picture.encode()).hexdigest()[:32]
        return ".".join(self[part] for part in self.choices)

    @property
    def jpeg(self) -> bytes:
        return base64.b64decode(self.picture)

    def with_part(self, part: str, choice: str) -> "Portrait":
        return Portrait(parts=self.parts | {part: choice})

    def with_picture(self, jpeg: bytes) -> "Portrait":
        return Portrait(parts=self.parts, picture=base64.b64encode(jpeg).decode())


def from_code(code: str) -> Portrait:
    """Raises ValueError for anything that is not the code of a face from the kit."""
    choices = code.split(".")
    parts = MONSTER_PARTS if len(choices) == len(MONSTER_PARTS) else HUMAN_PARTS
    return Portrait(parts=dict(zip(parts, choices, strict=True)))
