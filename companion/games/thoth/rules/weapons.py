"""What an explorer fights with."""

from companion.games.thoth.odds import damage_words
from companion.games.thoth.rules.questions import in_charge_of, which_explorer
from companion.games.thoth.state import Expedition, Explorer, Item
from companion.games.thoth.tables import UNARMED, WEAPONS, Tag
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Offer, Option
from companion.rules.questions import one_of
from companion.rules.seats import Seat

BARE_HANDS = -1


_WEAPON_KIND = one_of(
    "What kind of weapon is it?",
    {tag: f"{tag.capitalize()} {damage_words(bonus)}" for tag, bonus in WEAPONS.items()},
)


AS_MELEE = _WEAPON_KIND.model_copy(update={"default": "melee", "quiet": True})


def in_hand(explorer: Explorer) -> int:
    """What they chose, or else their best weapon."""
    weapons = explorer.weapons
    if explorer.wields is not None and (
        explorer.wields in weapons or explorer.wields == BARE_HANDS
    ):
        return explorer.wields
    return max(weapons, key=lambda index: WEAPONS[weapons[index].tag], default=BARE_HANDS)


def may_improvise(explorer: Explorer) -> bool:
    """They have no weapon, and have yet to say whether something that they carry will do."""
    untagged = any(item.tag == "untagged" for item in explorer.kit.values())
    return untagged and not explorer.weapons and explorer.wields is None


def _weapon_option(
    explorer: Explorer, index: int, item: Item, kind: Choice = _WEAPON_KIND
) -> Option:
    if item.tag == "untagged":  # T-13
        note = f"Melee, {damage_words(WEAPONS['melee'])}" if kind.quiet else "As a weapon"
        return Option(value=index, label=item.name, note=note, then={"tag": kind})
    note = damage_words(WEAPONS[item.tag])
    if item.ranged and not item.quiver:
        note += ", but the Quiver is empty"  # T-45
    elif "two-handed" in item.tag and explorer.shields:
        note += ", but no hand for the shield"  # T-44
    return Option(value=index, label=item.name, note=note)


def which_weapon(explorer: Explorer, kind: Choice = _WEAPON_KIND) -> Choice:
    usable = {i: item for i, item in explorer.kit.items() if item.tag not in ("gear", "shield")}
    options = (
        *(_weapon_option(explorer, index, item, kind) for index, item in usable.items()),
        Option(value=BARE_HANDS, label="Bare hands", note=damage_words(UNARMED)),
    )
    return Choice(ask="With what?", options=options, default=in_hand(explorer))


def take_up(explorer: Explorer, index: int, tag: Tag) -> Item | None:
    explorer.wields, weapon = index, explorer.kit.get(index)
    if weapon and weapon.tag == "untagged":
        weapon.tag = tag
    return weapon


class Wield(Move[Expedition]):
    title = "Change weapon"

    explorer: int
    weapon: int
    tag: Tag = "untagged"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        explorer = which_explorer(
            "Who changes weapon?",
            in_charge_of(trip, seat),
            note=weapon_words,
            then=lambda explorer: {"weapon": which_weapon(explorer)},
        )
        return Offer(label="Change weapon", fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        take_up(explorer, self.weapon, self.tag)
        play.say(
            f"{explorer.label} now fights with: {weapon_words(explorer)}.", seat=explorer.owner
        )


def weapon_words(explorer: Explorer) -> str:
    if weapon := explorer.kit.get(in_hand(explorer)):
        return f"{weapon.name}, {_weapon_option(explorer, 0, weapon).note}"
    return f"Bare hands, {damage_words(UNARMED)}"
