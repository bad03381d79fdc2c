"""What a scenario holds. docs/scenarios.md describes the same thing as a TOML file."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from companion.portraits.backdrops import FELT, Backdrop
from companion.portraits.kit import Parts, Wardrobe
from companion.rules.model import Frozen
from companion.rules.wording import words_of

FORMAT = 1

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
# Strict, or `points = true` would quietly be worth 1.
Points = Annotated[int, Field(strict=True, ge=-1000, le=1000)]
Percent = Annotated[int, Field(strict=True, ge=0, le=100)]
Turns = Annotated[int, Field(strict=True, ge=0, le=20)]

Mode = Literal["once", "sole", "each", "pool"]
Tag = Literal["abuse", "self-harm", "cruelty", "sex", "stereotype"]
Needs = Literal["alive", "died", "second-died"]
Auto = Literal[
    "sole-survivor",
    "two-survivors",
    "three-survivors",
    "first-death",
    "stock-held",
    "stock-lost",
    "stock-majority",
    "no-majority",
    "no-joint-majority",
]


class Node(Frozen):
    """A section, a condition or a scoring line of the sheet."""

    text: Text
    points: Points | None = None
    mode: Mode | None = None  # passes down; "once" at the top
    group: Text | None = None
    who: Text | None = None  # a cast member's short name; passes down
    blind: bool = False
    tags: tuple[Tag, ...] = ()
    theme: Text | None = None  # the page of a long part that shows it; passes down
    auto: Auto | None = None
    # A claim is questioned unless the app tracked this. Unset, it takes no room in a campaign.
    needs: Needs | None = Field(None, exclude_if=lambda needs: needs is None)
    of: tuple[Text, ...] = ()  # whose stock a majority line asks about, if not the claimant's
    lines: tuple["Node", ...] = ()


class CastMember(Frozen):
    name: Text
    short: Text
    role: str = ""
    about: str = ""
    stock: Percent = 0
    face: Parts = {}  # the name seeds the rest


class Nickname(Frozen):
    name: Text
    trait: Text
    tags: tuple[Tag, ...] = ()


class Names(Frozen):
    """Names to suggest for second characters."""

    family: tuple[Text, ...] = ()
    female: tuple[Text, ...] = ()
    male: tuple[Text, ...] = ()


class SpecialRules(Frozen):
    told: tuple[Text, ...] = ()  # the rules in words, for the set-up and the help
    character: Text = "character"  # what a player's PC is called: "monster", "god"
    no_deaths: bool = False
    company: Text | None = None  # names the company, and opens the stock ledger
    hidden_turns: Turns = 0  # turns for which each PC may only be hinted at
    second_character: Text | None = None  # what it is called: "human"
    replacements: bool = False


class Scenario(Frozen):
    format: Literal[1] = 1
    title: Text
    pitch: str = ""
    credit: str = ""
    setup: tuple[Text, ...] = ()  # a page each
    opening: str = ""
    backdrop: Backdrop = FELT
    wardrobe: Wardrobe = "modern"  # what seeded faces wear
    rules: SpecialRules = SpecialRules()
    cast: tuple[CastMember, ...] = ()
    nicknames: tuple[Nickname, ...] = ()
    names: Names = Names()
    sheet: tuple[Node, ...]

    @property
    def key(self) -> str:
        """Under which a player is known to have seen the sheet. Campaigns store it."""
        return key_of(self.title)

    @property
    def slug(self) -> str:
        """Its name in commands and file names: the key, but with the marks on its letters."""
        return "-".join(words_of(self.title.casefold())) or self.title

    @property
    def file_stem(self) -> str:
        stem = "-".join(words_of(self.slug))[:50]
        # Windows keeps some short names for devices.
        return stem if len(stem) > 4 else f"scenario-{stem}".rstrip("-")


def key_of(title: str) -> str:
    words = "".join(c if c.isalnum() else " " for c in title.casefold()).split()
    return "-".join(words) or title
