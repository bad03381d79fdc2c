"""What a scenario holds. docs/scenarios.md describes the same thing as a TOML file."""

from typing import Literal

from companion.rules.model import Frozen

Mode = Literal["once", "sole", "each", "pool"]
Tag = Literal["abuse", "self-harm", "cruelty", "sex", "stereotype"]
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

    text: str
    points: int | None = None
    mode: Mode | None = None  # passes down; "once" at the top
    group: str | None = None
    who: str | None = None  # a cast member's short name; passes down
    blind: bool = False
    tags: tuple[Tag, ...] = ()
    theme: str | None = None
    auto: Auto | None = None
    of: tuple[str, ...] = ()  # whose stock a majority line asks about, if not the claimant's
    lines: tuple["Node", ...] = ()


class CastMember(Frozen):
    name: str
    short: str
    role: str
    about: str
    stock: int = 0


class Nickname(Frozen):
    name: str
    trait: str
    tags: tuple[Tag, ...] = ()


class Names(Frozen):
    """Names to suggest for second characters."""

    family: tuple[str, ...] = ()
    female: tuple[str, ...] = ()
    male: tuple[str, ...] = ()


class SpecialRules(Frozen):
    told: tuple[str, ...] = ()  # the rules in words, for the set-up and the help
    character: str = "character"  # what a player's PC is called: "monster", "god"
    no_deaths: bool = False
    company: str | None = None  # names the company, and opens the stock ledger
    hidden_turns: int = 0  # turns for which each PC may only be hinted at
    second_character: str | None = None  # what it is called: "human"
    replacements: bool = False


class Scenario(Frozen):
    format: Literal[1] = 1
    title: str
    pitch: str = ""
    credit: str = ""
    setup: tuple[str, ...] = ()  # a page each
    opening: str = ""
    rules: SpecialRules = SpecialRules()
    cast: tuple[CastMember, ...] = ()
    nicknames: tuple[Nickname, ...] = ()
    names: Names = Names()
    sheet: tuple[Node, ...]

    @property
    def key(self) -> str:
        """The name that commands use, and under which a player is known to have seen the sheet."""
        words = "".join(c if c.isalnum() else " " for c in self.title.casefold()).split()
        return "-".join(words) or self.title
