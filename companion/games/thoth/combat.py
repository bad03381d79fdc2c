"""Attacks, damage, shields, falling and healing. There are no turns."""

from typing import ClassVar, Literal

from companion.errors import Refusal
from companion.games.thoth import monsters
from companion.games.thoth.asking import (
    SLOW_OR_LOUD,
    able,
    in_charge_of,
    one_die,
    real_face,
    which_explorer,
    which_monster,
)
from companion.games.thoth.doom import cost, roll_doom, show, spend_hard_move
from companion.games.thoth.odds import Target, damage_words
from companion.games.thoth.state import MOST_EXPLORERS, Blow, Expedition, Explorer, Item, Monster
from companion.games.thoth.tables import UNARMED, WEAPONS, Tag
from companion.games.thoth.trials import GM_MOVES, ROLLED, three_dice
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option
from companion.rules.questions import APP_ROLLS, either, one_of
from companion.rules.seats import Seat

BARE_HANDS = -1
MISSED = -1  # said of real dice, in place of the damage die’s face

_WEAPON_KIND = one_of(
    "What kind of weapon is it?",
    {tag: f"{tag.capitalize()} {damage_words(bonus)}" for tag, bonus in WEAPONS.items()},
)
_AS_MELEE = _WEAPON_KIND.model_copy(update={"default": "melee", "quiet": True})
_CAN_HURT = either("It has no Armour. Can this hurt it?", "No", "Yes", quiet=False)  # T-46


def to_hit(trip: Expedition, explorer: Explorer, monster: Monster) -> Target | None:
    """None where no dice decide it (T-35)."""
    if monster.species.armour is None or trip.house.attack == "auto_hit":
        return None
    if trip.house.attack == "stunt":
        return trip.target(explorer, "Stunt")
    return Target(number=monster.species.armour + 1, low=False)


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


def _which_weapon(explorer: Explorer, kind: Choice = _WEAPON_KIND) -> Choice:
    usable = {i: item for i, item in explorer.kit.items() if item.tag not in ("gear", "shield")}
    options = (
        *(_weapon_option(explorer, index, item, kind) for index, item in usable.items()),
        Option(value=BARE_HANDS, label="Bare hands", note=damage_words(UNARMED)),
    )
    return Choice(ask="With what?", options=options, default=in_hand(explorer))


def _take_up(explorer: Explorer, index: int, tag: Tag) -> Item | None:
    explorer.wields, weapon = index, explorer.kit.get(index)
    if weapon and weapon.tag == "untagged":
        weapon.tag = tag
    return weapon


class Wield(Move[Expedition]):
    title: ClassVar[str] = "Change weapon"

    explorer: int
    weapon: int
    tag: Tag = "untagged"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        explorer = which_explorer(
            "Who changes weapon?",
            in_charge_of(trip, seat),
            note=weapon_words,
            then=lambda explorer: {"weapon": _which_weapon(explorer)},
        )
        return Offer(label="Change weapon", fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        _take_up(explorer, self.weapon, self.tag)
        play.say(
            f"{explorer.label} now fights with: {weapon_words(explorer)}.", seat=explorer.owner
        )


class Attack(Move[Expedition]):
    title: ClassVar[str] = "Attack"
    key: ClassVar[str] = "A"

    explorer: int
    monster: int
    weapon: int | None = None
    tag: Tag = "untagged"
    can_hurt: bool = True
    doom: bool = False
    face: int = APP_ROLLS

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        def dice(explorer: Explorer, monster: Monster) -> Fields:
            asked: Fields = {} if monster.species.armour else {"can_hurt": _CAN_HURT}
            if target := to_hit(trip, explorer, monster):
                ask = f"Three dice hit on {target.words}. What does the damage die show?"
                return real_face(trip, explorer.owner, ask, Option(value=MISSED, label="A miss"))
            return asked | real_face(trip, explorer.owner, "What does the damage die show?")

        def aim(explorer: Explorer) -> Fields:
            monster = which_monster(
                "At what?",
                trip.foes,
                note=lambda m: to_hit(trip, explorer, m) or "No roll to hit",
                then=lambda m: dice(explorer, m),
            )
            # An attack asks one question: with what, if there is no need to ask at what.
            if may_improvise(explorer) and len(trip.foes) == 1:
                return {"weapon": _which_weapon(explorer, _AS_MELEE), "monster": monster}
            return {"monster": monster}

        explorer = which_explorer("Who attacks?", able(trip, seat), note=weapon_words, then=aim)
        fields: Fields = {"explorer": explorer, "doom": SLOW_OR_LOUD}
        return Offer(label="Attack", hint="And damage", fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer, monster = trip.explorer(self.explorer), trip.monster(self.monster)
        if self.weapon is not None:
            _take_up(explorer, self.weapon, self.tag)
        weapon, trip.foe = explorer.kit.get(in_hand(explorer)), monster.number
        target = to_hit(trip, explorer, monster)
        dice, total = three_dice(play, APP_ROLLS) if target and not self.face else ((), None)
        hit = target.met_by(total) if target and total else self.can_hurt and self.face != MISSED
        arms = weapon_words(explorer)
        if hit:
            bonus, face = (
                WEAPONS[weapon.tag] if weapon else UNARMED,
                one_die(play, "harm", self.face),
            )
            damage = max(0, face + bonus)  # T-37, T-39
            verdict, told = f"{damage} damage", f"hits {monster.name} for {damage}"
            dice = dice if target else (face,)
        elif target:
            trip.owed += 1
            verdict, told = GM_MOVES, f"misses {monster.name}: the GM is owed a hard move"
        else:
            verdict, told = "No effect", f"cannot hurt {monster.name} that way"
        show(
            trip,
            f"{explorer.label} attacks",
            detail=f"Needs {target}" if target else arms,
            verdict=verdict,
            good=hit,
            dice=dice,
            total=total,
            explorer=explorer.number,
        )
        cue = ROLLED if dice else None
        play.say(f"{explorer.label} {told}.", quote=f"{arms}.", seat=explorer.owner, cue=cue)
        if hit:
            monsters.set_health(trip, monster, monster.health - damage, play)
        if self.doom:  # T-28
            roll_doom(trip, play)


def weapon_words(explorer: Explorer) -> str:
    if weapon := explorer.kit.get(in_hand(explorer)):
        return f"{weapon.name}, {_weapon_option(explorer, 0, weapon).note}"
    return f"Bare hands, {damage_words(UNARMED)}"


def set_hp(trip: Expedition, explorer: Explorer, hp: int, play: Play) -> None:
    explorer.hp = min(max(hp, 0), explorer.most_hp)
    if explorer.hp and explorer.fate == "down":
        explorer.fate = "up"
    elif not explorer.hp and explorer.fate == "up":  # T-40
        explorer.fate = "dead" if trip.house.zero_hp == "dead" else "down"
        play.say(f"{explorer.label} is {explorer.fate}.", seat=explorer.owner)


def _close_blow(trip: Expedition, explorer: Explorer) -> None:
    if trip.blow and trip.blow.explorer == explorer.number:
        trip.blow = None


class Hurt(Move[Expedition]):
    title: ClassVar[str] = "Deal damage"
    key: ClassVar[str] = "H"

    explorer: int
    source: int | Literal["trap", "fall", "exact"]
    amount: int = 0
    face: int = APP_ROLLS

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        latest_last = sorted(trip.foes, key=lambda monster: monster.number == trip.foe)
        one_each = {m.species.name: m for m in latest_last if m.species.damage is not None}  # T-46
        armed = {monster.number: monster for monster in one_each.values()}
        die = real_face(trip, seat, "What does the damage die show?")
        amount = Number(ask="How much damage?", low=0, high=30, default=1)
        options = (
            *(Option(value=number, label=m.name, then=die) for number, m in armed.items()),
            Option(value="trap", label="A trap", note="1D", then=die),
            Option(value="fall", label="A fall", note="1D, no shield", then=die),
            Option(value="exact", label="Set sum", then={"amount": amount}),
        )
        likely = trip.foe if trip.foe in armed else options[0].value
        source = Choice(ask="From what?", options=options, default=likely, quiet=True)
        here = (explorer for explorer in trip.living if not trip.elsewhere(explorer))
        fields: Fields = {"explorer": which_explorer("Who is hurt?", here), "source": source}
        return Offer(label="Deal damage", hint=cost(trip), fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer, bonus = trip.explorer(self.explorer), 0
        cause = {"trap": "A trap", "fall": "A fall"}.get(str(self.source), "Something")
        if isinstance(self.source, int):
            monster = trip.monster(self.source)
            cause, bonus, trip.foe = monster.name, monster.species.damage or 0, monster.number
        # The die is not shown: beside the total it would give away a monster's Damage.
        exact = self.source == "exact"
        damage = self.amount if exact else max(0, one_die(play, "harm", self.face) + bonus)
        blow = Blow(explorer=explorer.number, lost=min(damage, explorer.hp), fate=explorer.fate)
        trip.blow = blow if damage and self.source != "fall" else None
        why, told = spend_hard_move(trip), f"{cause} hurts {explorer.label}"
        show(trip, told, detail=why, verdict=f"{damage} damage", good=False, explorer=self.explorer)
        play.say(f"{told} for {damage}.", quote=f"{why}.", seat=explorer.owner)
        set_hp(trip, explorer, explorer.hp - damage, play)


class UseShield(Move[Expedition]):
    title: ClassVar[str] = "Use a shield"
    key: ClassVar[str] = "I"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        if trip.blow is None:
            raise Refusal("There is no blow for a shield to stop.")
        explorer = trip.explorer(trip.blow.explorer)
        if seat not in (explorer.owner, trip.gm):
            raise Refusal(f"{trip.name(seat)} does not play {explorer.label}.")
        if not explorer.shields:
            raise Refusal(f"{explorer.label} has no shield.")
        if explorer.fate == "dead" and len(trip.living) >= MOST_EXPLORERS:
            raise Refusal(f"{explorer.label}’s place in the party has been filled.")
        hint = f"No damage, but it {'shatters' if explorer.shields[0].broken else 'breaks'}"
        return Offer(label=f"{explorer.label}’s shield", hint=hint, about=str(explorer.number))

    def apply(self, trip: Expedition, play: Play) -> None:
        assert trip.blow
        explorer = trip.explorer(trip.blow.explorer)
        explorer.hp = min(explorer.hp + trip.blow.lost, explorer.most_hp)
        explorer.fate, trip.blow = trip.blow.fate, None
        shield = explorer.shields[0]
        shield.lost, shield.broken = shield.broken, True  # T-43
        told, fate = (
            f"{explorer.label}’s shield takes the blow",
            "shatters" if shield.lost else "breaks",
        )
        show(trip, told, detail=f"It {fate}", verdict="No damage", explorer=explorer.number)
        play.say(f"{told}, and {fate}.", seat=explorer.owner)


class Dies(Move[Expedition]):
    """A fallen explorer can be saved until the GM says otherwise (T-40)."""

    title: ClassVar[str] = "An explorer dies"

    explorer: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        fallen_first = sorted(trip.living, key=lambda explorer: explorer.fate == "up")
        explorer = which_explorer("Who dies?", fallen_first, "They are all dead.")
        return Offer(label="An explorer dies", fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        explorer.hp, explorer.fate = 0, "dead"
        _close_blow(trip, explorer)
        told = f"{explorer.label} is dead"
        show(trip, told, detail=explorer.feature, good=False, explorer=explorer.number)
        play.say(f"{told}.", seat=explorer.owner)


class Heal(Move[Expedition]):
    title: ClassVar[str] = "Heal"

    explorer: int
    amount: int
    resting: bool = False

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        def how_much(explorer: Explorer) -> Fields:
            most = explorer.most_hp - explorer.hp
            return {"amount": Number(ask="How many hit points?", low=1, high=most, default=1)}

        hurt = (e for e in in_charge_of(trip, seat) if e.hp < e.most_hp)
        fields: Fields = {
            "explorer": which_explorer("Who is healed?", hurt, "Nobody is hurt.", then=how_much),
            "resting": either("Is it by resting?", "At once", "By resting: a doom die"),  # T-42
        }
        return Offer(label="Heal", fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        set_hp(trip, explorer, explorer.hp + self.amount, play)
        _close_blow(trip, explorer)
        told = f"{explorer.label} {'rests' if self.resting else 'is healed'}"
        show(trip, told, verdict=f"+{self.amount} HP", explorer=explorer.number)
        play.say(f"{told}, and has {explorer.hp} HP.", seat=explorer.owner)
        if self.resting:
            roll_doom(trip, play)
