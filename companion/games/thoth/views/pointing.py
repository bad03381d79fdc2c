"""What the GM can do by pointing at a token or a pin, on the console and on a phone alike."""

from collections.abc import Iterable

from companion.errors import Refusal
from companion.games.thoth.rules import (
    ability_tests,
    combat,
    custom_content,
    harm,
    levels,
    monsters,
    party,
    travel,
)
from companion.games.thoth.rules.gm import places
from companion.games.thoth.state import Expedition, Explorer, Monster, Waiting
from companion.ink.pins import KeyEntry
from companion.rules.model import Frozen
from companion.rules.moves import Kind, moves_in
from companion.rules.offers import Choice, Value
from companion.rules.seats import HOST


class Preset(Frozen):
    """A move with answers to some of what it may ask. Whatever else it needs is asked as usual."""

    label: str
    move: str
    answers: dict[str, Value] = {}
    key: str = ""


class Menu(Frozen):
    title: str
    aside: str = ""
    presets: tuple[Preset, ...]


class Thing(Frozen):
    """A monster or a piece of loot at a pin."""

    name: str
    note: str
    emblem: str = ""
    preset: Preset | None = None  # None once it has been taken


def token_menu(trip: Expedition, token: int, selected: int | None = None) -> Menu | None:
    """A token's menu, or None if it has left the map. `selected` is the attacker's token."""
    here = {travel.token_of(explorer): explorer for explorer in trip.on_the_level}
    if token == travel.PARTY:
        presets = [
            _preset("Regroup", travel.Regroup),
            _preset("Add a monster", monsters.AddMonster),
        ]
        return Menu(title="The party", presets=_offered(trip, [*presets, *stairs(trip)]))
    if token in here:
        return _explorer_menu(trip, here[token])
    for monster in monsters.in_play(trip):
        if monster.number == token:
            return _monster_menu(trip, monster, here.get(selected or travel.PARTY))
    return None


def _explorer_menu(trip: Expedition, explorer: Explorer) -> Menu:
    who: dict[str, Value] = {"explorer": explorer.number}
    presets = [
        _preset("Attack", combat.Attack, "A", **who),
        _preset("Damage", harm.Hurt, "H", **who),
        _preset("Heal", harm.Heal, **who),
    ]
    if explorer.number in trip.level.apart and (at := trip.level.party):
        token = travel.token_of(explorer)
        presets.append(_preset("Rejoin", travel.MoveToken, token=token, x=at[0], y=at[1]))
    presets += [
        _preset("Sheet", party.ShowExplorer, "S", **who),
        _preset("Slow action", ability_tests.SlowAction, **who),
        *[_preset("Our moves", custom_content.PlayCard, **who)] * (explorer.fate == "up"),
    ]
    aside = f"HP {explorer.hp} of {explorer.most_hp}"
    return Menu(title=explorer.label, aside=aside, presets=_offered(trip, presets))


def _monster_menu(trip: Expedition, monster: Monster, attacker: Explorer | None) -> Menu:
    it: dict[str, Value] = {"monster": monster.number}
    by = {"explorer": attacker.number} if attacker and attacker.fate == "up" else {}
    presets = [
        *[_preset("Attack", combat.Attack, "A", **it, **by)] * (monster in trip.foes),
        _preset("Reveal", monsters.RevealMonster, "S", **it),
        _preset("Damage", monsters.WoundMonster, "H", **it),
        _preset("Heal", monsters.HealMonster, **it),
        _preset("Its moves", monsters.MonsterMove, **it),
        _preset("Cover card" if monster.studied else "Show card", monsters.ShowCard, "S", **it),
    ]
    aside = f"{monster.health} of {monster.species.health}" + " · hidden" * monster.hidden
    return Menu(title=monster.name, aside=aside, presets=_offered(trip, presets))


def card_presets(trip: Expedition, number: int) -> tuple[Preset, ...]:
    """The buttons on a monster's card: its moves, and whatever its menu has no room for."""
    monster = trip.monster(number)
    it: dict[str, Value] = {"monster": number}
    presets = [
        *(
            Preset(label=move, move=monsters.MonsterMove.__name__, answers=it | {"move": move})
            for move in monster.species.moves
        ),
        _preset("It strikes", harm.Hurt, source=number),
        _preset("Spawn one", monsters.Spawn, **it),
        _preset("Change form" if monster.health else "It rises again", monsters.ChangeForm, **it),
        _preset("Set its Health", monsters.CorrectMonster, **it),
        _preset("Remove it", monsters.RemoveMonster, **it),
    ]
    return _offered(trip, presets)


def stairs(trip: Expedition) -> list[Preset]:
    """The change of level, if whoever moved last has come to stairs."""
    if not (trip.level.visit and trip.level.visit.stairs):
        return []
    way = levels.GoUp if trip.level.visit.stairs == "up" else levels.GoDown
    return [_preset(way.title, way, way.key)]


def send_to(entry: KeyEntry) -> Preset:
    x, y = map(round, entry.pin.points[0])
    return _preset("Send the party here", travel.MoveToken, token=travel.PARTY, x=x, y=y)


def is_at(trip: Expedition, entry: KeyEntry) -> bool:
    visit = trip.level.visit
    return visit is not None and (visit.pin, visit.at) == (entry.mark, trip.level.party)


def things_at(trip: Expedition, entry: KeyEntry) -> dict[Waiting, list[Thing]]:
    return {"waiting": _things(trip, entry, "waiting"), "loot": _things(trip, entry, "loot")}


def _things(trip: Expedition, entry: KeyEntry, part: Waiting) -> list[Thing]:
    names, things = getattr(entry.pin, part), []
    for name, there in zip(
        names, places.still_there(trip.level, entry.mark, part, names), strict=True
    ):
        if part == "loot":
            preset = _preset("Give", places.GiveLoot, "G", pin=entry.mark, name=name)
            note, emblem = "Loot" if there else "Given", ""
        else:
            preset = _preset("Reveal", places.BringOn, "E", pin=entry.mark, name=name)
            species, _ = places.named(trip, name)
            known = species.name in trip.species
            note = "Brought on" if not there else "Still hidden" if known else "Plain figures"
            emblem = species.emblem
        things.append(Thing(name=name, note=note, emblem=emblem, preset=preset if there else None))
    return things


def _preset(label: str, kind: Kind, key: str = "", /, **answers: Value) -> Preset:
    return Preset(label=label, move=kind.__name__, answers=answers, key=key)


def _offered(trip: Expedition, presets: Iterable[Preset]) -> tuple[Preset, ...]:
    return tuple(preset for preset in presets if _is_offered(trip, preset))


def _is_offered(trip: Expedition, preset: Preset) -> bool:
    kind = _KINDS[preset.move]
    try:
        fields = kind.offer(trip, HOST if kind.by_host or trip.gm is None else trip.gm).fields
    except Refusal:
        return False
    asked = ((fields.get(name), value) for name, value in preset.answers.items())
    return all(field.find(value) for field, value in asked if isinstance(field, Choice))


_KINDS = {
    kind.__name__: kind
    for kind in moves_in(
        ability_tests, combat, custom_content, harm, levels, monsters, party, travel
    )
}
