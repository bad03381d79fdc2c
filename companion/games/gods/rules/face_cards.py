"""What a face card counts, and why: steps 1 to 6 of a god's draw. Nothing here changes a state."""

from dataclasses import dataclass, replace
from typing import Literal

from companion.games.gods.cards import Face
from companion.games.gods.state import Hero, Ruling, Saga, Step
from companion.games.gods.tables import Link, Standing
from companion.rules.wording import signed

Side = Literal["allied", "opposed", "other"]

APATHY = 5
RULINGS: dict[Side, tuple[Ruling, ...]] = {
    "allied": ("approves", "indifferent", "disapproves"),
    "opposed": (),
    "other": ("inside", "neither", "against"),
}


@dataclass(frozen=True)
class Draw:
    """A god drawn by a hero, before any ruling."""

    god: Face
    side: Side
    why: str
    torn: bool
    standing: Standing
    patron: Face | None
    link: Link  # of the god to that patron


@dataclass(frozen=True)
class Verdict:
    base: int | None  # None is an outright Tragedy
    standing: Standing
    why: str
    modifier: int = 0
    debt: Link | None = None  # what the link to the patron becomes


def draw_of(saga: Saga, hero: Hero, god: Face, giver: Face, *, flipped: bool = False) -> Draw:
    side, why, torn = side_of(saga, hero, god, giver, flipped=flipped)
    patron = hero.patron_for(giver)
    link = saga.link(god, patron) if patron else "Neutral"
    return Draw(god, side, why, torn, hero.standing(god), patron, link)


def side_of(
    saga: Saga, hero: Hero, god: Face, giver: Face, *, flipped: bool = False
) -> tuple[Side, str, bool]:
    """The side, the reason for it, and whether the god is both allied and opposed."""
    quest, standing = saga.underway(), hero.standing(god)
    allied = opposed = ""
    if standing == "Patron":
        allied = f"{hero.name}’s patron"
    elif god in (giver, quest.giver):
        allied = "Giver of this Gift" if god == giver else "Giver of the quest"
    if standing == "Enemy":  # G-35
        opposed = f"{hero.name}’s enemy"
    elif god == quest.opposed:
        opposed = "Set against the quest"
    elif standing == "Offended":
        opposed = "Already offended"
    elif saga.link(god, giver) == "Enemy":  # G-38
        opposed = "Enemy of the Gift’s giver"
    torn = bool(allied and opposed)
    side: Side = "allied" if allied else "opposed" if opposed else "other"
    if torn and (standing == "Enemy") != flipped:  # G-34
        side = "opposed"
    return side, allied if side == "allied" else opposed, torn


def likely_ruling(saga: Saga, draw: Draw) -> Ruling:
    if draw.side == "other":
        return "neither"
    usual: Ruling = "approves" if draw.standing == "Patron" else "indifferent"
    return saga.underway().stances.get(draw.god, usual)  # G-13


def verdict_of(draw: Draw, ruling: Ruling | None) -> Verdict:
    if draw.side == "opposed":
        return Verdict(None, "Enemy", f"{draw.why}, so opposed.")
    if draw.side == "allied":
        mood = "is indifferent" if ruling == "indifferent" else ruling
        return Verdict(10, _after_approval(draw.standing, ruling), f"{draw.why}, and {mood}.")
    modifier = {"Ally": 1, "Enemy": -1}.get(draw.link, 0)
    return replace(_by_sphere(draw, ruling), modifier=modifier)


def _after_approval(standing: Standing, ruling: Ruling | None) -> Standing:
    if standing == "Enemy" or ruling == "indifferent":  # G-52, G-39
        return standing
    if ruling == "approves":
        return "Patron" if standing == "Patron" else "Pleased"
    return "Enemy" if standing == "Offended" else "Offended"  # G-40, G-41


def _by_sphere(draw: Draw, ruling: Ruling | None) -> Verdict:
    """The sphere, then a debt, then apathy (G-36)."""
    if ruling == "inside":
        return Verdict(10, draw.standing, "The deed is within this god’s sphere.")
    if ruling == "against":
        return Verdict(1, draw.standing, "The deed goes against this god’s sphere.")
    if draw.link == "Owing":  # G-44
        return Verdict(10, draw.standing, "Owes the patron, and pays the debt.", debt="Neutral")
    if draw.link == "Creditor":
        return Verdict(1, draw.standing, "Is owed by the patron, and loses patience.", debt="Enemy")
    watching = "Watching" if draw.standing == "Apathetic" else draw.standing  # G-42
    return Verdict(APATHY, watching, "Does not care, and so counts five.")


def modifier_step(saga: Saga, draw: Draw, verdict: Verdict) -> list[Step]:
    if not verdict.modifier or not draw.patron:
        return []
    role = "ally" if verdict.modifier > 0 else "enemy"
    text = f"The {role} of {saga.the_god(draw.patron)}."
    return [Step(figure=signed(verdict.modifier), title=f"Patron’s {role}", text=text)]
