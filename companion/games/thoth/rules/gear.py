"""Equipment and loot."""

from collections.abc import Callable

from companion.games.thoth.rules.ability_tests import finish_task, try_task
from companion.games.thoth.rules.doom import cost, show, spend_hard_move
from companion.games.thoth.rules.facts import Looted, where
from companion.games.thoth.rules.fold_moves import LONGEST_TITLE
from companion.games.thoth.rules.questions import able, in_charge_of, which_explorer
from companion.games.thoth.rules.weapons import BARE_HANDS
from companion.games.thoth.state import Expedition, Explorer, Item
from companion.games.thoth.tables import WEAPONS, Tag, likely_tag
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Offer, Option, Text
from companion.rules.questions import one_of, pick
from companion.rules.seats import Seat

_TAG = one_of("What is it?", {tag: tag.capitalize() for tag in (*WEAPONS, "shield", "gear")})


def which_item(
    explorers: list[Explorer],
    none: str = "Nobody is carrying anything.",
    *,
    suits: Callable[[Item], bool] = lambda item: not item.lost,
    then: Callable[[Item], Fields] = lambda item: {},
) -> Choice:
    """Asks for an `explorer`, and then for an `item` of theirs."""

    def items(explorer: Explorer) -> Fields:
        options = (
            Option(
                value=index, label=item.words, note="Lost" * item.lost, place=index, then=then(item)
            )
            for index, item in enumerate(explorer.items)
            if suits(item)
        )
        return {"item": pick("Which item?", options, none)}

    carriers = (explorer for explorer in explorers if any(map(suits, explorer.items)))
    return which_explorer("Whose?", carriers, none, then=items)


class FindItem(Move[Expedition]):
    title = "Gain an item"

    explorer: int
    name: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        ideas = (*trip.ideas("arms", trip.step, 1), *trip.ideas("gear", trip.step, 2))
        fields: Fields = {
            "explorer": which_explorer("Who gains it?", in_charge_of(trip, seat)),
            "name": Text(
                ask="What is it?", optional=True, longest=LONGEST_TITLE, suggestions=ideas
            ),
        }
        return Offer(label="Gain an item", fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer, name = trip.explorer(self.explorer), self.name or "Something useful"
        explorer.wields = None if explorer.wields == BARE_HANDS else explorer.wields
        explorer.items.append(Item(name=name, tag=likely_tag(name)))
        play.say(f"{explorer.label} gains an item.", quote=name, seat=explorer.owner)


class _OnItem(Move[Expedition]):
    explorer: int
    item: int

    def chosen(self, trip: Expedition) -> tuple[Explorer, Item]:
        explorer = trip.explorer(self.explorer)
        return explorer, explorer.items[self.item]


class LoseItem(_OnItem):
    title = "Lose an item"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        return Offer(
            label="Lose an item", fields={"explorer": which_item(in_charge_of(trip, seat))}
        )

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer, item = self.chosen(trip)
        item.lost = True
        play.say(f"{explorer.label} loses an item.", quote=item.name, seat=explorer.owner)


class PassItem(_OnItem):
    title = "Pass an item"

    to: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        dead = [explorer for explorer in trip.explorers if explorer.fate == "dead"]
        fields: Fields = {
            "explorer": which_item([*in_charge_of(trip, seat), *dead]),
            "to": which_explorer("To whom?", trip.living),
        }
        return Offer(label="Pass an item", hint="From the living or the dead", fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        (explorer, item), taker = self.chosen(trip), trip.explorer(self.to)
        del explorer.items[self.item]
        taker.items.append(item)
        explorer.wields = taker.wields = None
        play.say(f"{taker.label} takes an item from {explorer.label}.", quote=item.name)


class TagItem(_OnItem):
    title = "Tag a weapon or shield"

    tag: Tag

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        explorer = which_item(in_charge_of(trip, seat), then=lambda item: {"tag": _TAG})
        return Offer(label=TagItem.title, fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer, item = self.chosen(trip)
        item.tag, item.broken = self.tag, item.broken and self.tag == "shield"
        play.say(f"{explorer.label}’s {item.name} counts as {self.tag}.", seat=explorer.owner)


class TakeQuiver(_OnItem):
    title = "Use up a Quiver"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        explorer = which_item(
            trip.living,
            "Nobody has a Quiver to lose.",
            suits=lambda item: item.ranged and item.quiver > 0 and not item.lost,
        )
        return Offer(label="Use up a Quiver", hint=cost(trip), fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        (explorer, item), why = self.chosen(trip), spend_hard_move(trip)
        item.quiver -= 1  # T-45
        left = f"Quiver {item.quiver}" if item.quiver else "Quiver empty"
        heading = f"{explorer.label} · {item.name}"
        show(trip, heading, detail=why, verdict=left, good=False, explorer=explorer.number)
        play.say(f"{why}: {explorer.label} runs low. {left}.", seat=explorer.owner)


class RepairShield(Move[Expedition]):
    title = "Repair a shield"

    explorer: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        menders = (
            explorer
            for explorer in able(trip, seat)
            if any(shield.broken for shield in explorer.shields)
            if explorer.task in (None, "repair")
        )
        explorer = which_explorer("Whose shield?", menders, "There is no broken shield to mend.")
        hint = "Slow: done on a 6" if trip.foes else "Slow: a doom die"  # T-44
        return Offer(label="Repair a shield", hint=hint, fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        explorer.task = "repair"
        (try_task if trip.foes else finish_task)(trip, explorer, play)


def take_loot(trip: Expedition, name: str, play: Play) -> None:
    trip.loot.append(name)
    show(trip, name, detail="Into the sack", verdict="Loot")
    play.say("The party takes loot.", quote=name, data=Looted(thing=name, where=where(trip)))


class TakeLoot(Move[Expedition]):
    title = "Loot"
    key = "L"
    by_host = True

    name: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_phase("exploring")
        ideas = trip.ideas("loot", len(trip.loot))
        name = Text(
            ask="What do they find?", optional=True, longest=LONGEST_TITLE, suggestions=ideas
        )
        return Offer(label="Take loot", fields={"name": name})

    def apply(self, trip: Expedition, play: Play) -> None:
        take_loot(trip, self.name or "A treasure", play)


class LoseLoot(Move[Expedition]):
    title = "Lose loot"
    by_host = True

    loot: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        options = (Option(value=index, label=name) for index, name in enumerate(trip.loot))
        loot = pick("What is lost?", options, "The party has no loot.")
        return Offer(label="Lose loot", about=str(len(trip.loot)), fields={"loot": loot})

    def apply(self, trip: Expedition, play: Play) -> None:
        play.say("The party loses loot.", quote=trip.loot.pop(self.loot))
