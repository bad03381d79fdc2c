"""An explorer's attack. There are no turns."""

from companion.games.thoth.odds import Target
from companion.games.thoth.rules import monsters
from companion.games.thoth.rules.ability_tests import GM_MOVES, ROLLED, three_dice
from companion.games.thoth.rules.doom import roll_doom, show
from companion.games.thoth.rules.facts import Attacked, where
from companion.games.thoth.rules.questions import (
    SLOW_OR_LOUD,
    able,
    one_die,
    real_face,
    which_explorer,
    which_monster,
)
from companion.games.thoth.rules.weapons import (
    AS_MELEE,
    in_hand,
    may_improvise,
    take_up,
    weapon_words,
    which_weapon,
)
from companion.games.thoth.state import Expedition, Explorer, Monster
from companion.games.thoth.tables import UNARMED, WEAPONS, Tag
from companion.rules.moves import Move, Play
from companion.rules.offers import Fields, Offer, Option
from companion.rules.questions import APP_ROLLS, either
from companion.rules.seats import Seat

MISSED = -1  # said of real dice, in place of the damage die’s face

_CAN_HURT = either("It has no Armour. Can this hurt it?", "No", "Yes", quiet=False)  # T-46


def to_hit(trip: Expedition, explorer: Explorer, monster: Monster) -> Target | None:
    """None where no dice decide it (T-35)."""
    if monster.species.armour is None or trip.house.attack == "auto_hit":
        return None
    if trip.house.attack == "stunt":
        return trip.target(explorer, "Stunt")
    return Target(number=monster.species.armour + 1, low=False)


class Attack(Move[Expedition]):
    title = "Attack"
    key = "A"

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
                return {"weapon": which_weapon(explorer, AS_MELEE), "monster": monster}
            return {"monster": monster}

        explorer = which_explorer("Who attacks?", able(trip, seat), note=weapon_words, then=aim)
        fields: Fields = {"explorer": explorer, "doom": SLOW_OR_LOUD}
        return Offer(label="Attack", hint="And damage", fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer, monster = trip.explorer(self.explorer), trip.monster(self.monster)
        if self.weapon is not None:
            take_up(explorer, self.weapon, self.tag)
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
        blow = Attacked(
            explorer=explorer.label,
            monster=monster.name,
            damage=damage if hit else None,
            where=where(trip, explorer),
        )
        play.say(
            f"{explorer.label} {told}.", quote=f"{arms}.", seat=explorer.owner, data=blow, cue=cue
        )
        if hit:
            monsters.set_health(trip, monster, monster.health - damage, play)
        if self.doom:  # T-28
            roll_doom(trip, play)
