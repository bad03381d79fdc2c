"""What an explorer suffers: damage, shields, falling and healing."""

from typing import Literal

from companion.errors import Refusal
from companion.games.thoth.rules.doom import cost, roll_doom, show, spend_hard_move
from companion.games.thoth.rules.facts import Died, Fell, Wounded, where
from companion.games.thoth.rules.questions import in_charge_of, one_die, real_face, which_explorer
from companion.games.thoth.state import MOST_EXPLORERS, Blow, Expedition, Explorer
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option
from companion.rules.questions import APP_ROLLS, either
from companion.rules.seats import Seat


def set_hp(trip: Expedition, explorer: Explorer, hp: int, play: Play) -> None:
    explorer.hp = min(max(hp, 0), explorer.most_hp)
    if explorer.hp and explorer.fate == "down":
        explorer.fate = "up"
    elif not explorer.hp and explorer.fate == "up":  # T-40
        explorer.fate = "dead" if trip.house.zero_hp == "dead" else "down"
        fall = Fell(explorer=explorer.label, where=where(trip, explorer))
        fact = death_of(trip, explorer) if explorer.fate == "dead" else fall
        play.say(f"{explorer.label} is {explorer.fate}.", seat=explorer.owner, data=fact)


def death_of(trip: Expedition, explorer: Explorer) -> Died:
    return Died(number=explorer.number, name=explorer.label, where=where(trip, explorer))


def _close_blow(trip: Expedition, explorer: Explorer) -> None:
    if trip.blow and trip.blow.explorer == explorer.number:
        trip.blow = None


class Hurt(Move[Expedition]):
    title = "Deal damage"
    key = "H"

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
        explorer = which_explorer("Who is hurt?", trip.on_the_level)
        fields: Fields = {"explorer": explorer, "source": source}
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
        wound = Wounded(explorer=explorer.label, cause=cause, damage=damage)
        play.say(f"{told} for {damage}.", quote=f"{why}.", seat=explorer.owner, data=wound)
        set_hp(trip, explorer, explorer.hp - damage, play)


class UseShield(Move[Expedition]):
    title = "Use a shield"
    key = "I"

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
        spared = death_of(trip, explorer) if explorer.fate == "dead" else None
        explorer.fate, trip.blow = trip.blow.fate, None
        shield = explorer.shields[0]
        shield.lost, shield.broken = shield.broken, True  # T-43
        told, fate = (
            f"{explorer.label}’s shield takes the blow",
            "shatters" if shield.lost else "breaks",
        )
        show(trip, told, detail=f"It {fate}", verdict="No damage", explorer=explorer.number)
        play.say(f"{told}, and {fate}.", seat=explorer.owner, data=spared, struck=bool(spared))


class Dies(Move[Expedition]):
    """A fallen explorer can be saved until the GM says otherwise (T-40)."""

    title = "An explorer dies"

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
        play.say(f"{told}.", seat=explorer.owner, data=death_of(trip, explorer))


class Heal(Move[Expedition]):
    title = "Heal"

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
