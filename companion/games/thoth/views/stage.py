"""Builds each viewer's view of an expedition, from only what that viewer may know."""

from collections import Counter
from typing import NamedTuple

from companion.games.thoth.odds import TESTS, Target, damage_words
from companion.games.thoth.rules import archive, doom, folds, maps, monsters
from companion.games.thoth.state import District, Expedition, Explorer, Monster
from companion.games.thoth.tables import ARMOURS
from companion.games.thoth.views import tokens
from companion.games.thoth.views.faces import explorer_face, explorer_key, faces
from companion.games.thoth.views.models import (
    Chart,
    City,
    ExplorerSheet,
    Exploring,
    FoldedSheet,
    Folding,
    Gear,
    Hand,
    MonsterCard,
    Recap,
    Screen,
    Storey,
    ThothView,
    Tile,
    Tray,
    Unfolded,
    Unfolding,
    Writer,
    is_hurt,
)
from companion.games.thoth.views.prompt import turn
from companion.ink.geometry import Box
from companion.ink.view import Sight
from companion.portraits.busts import Bust
from companion.rules.seats import Seat
from companion.rules.wording import counted, listed


def view(trip: Expedition, viewer: Seat | None) -> ThothView:
    scenes = {"folding": _folding, "unfolding": _unfolding, "exploring": _exploring, "home": _recap}
    return ThothView(
        scene=scenes[trip.phase](trip),
        turn=turn(trip),
        screen=screen(trip, viewer) if viewer else None,
    )


def _colour(trip: Expedition, seat: Seat | None) -> int | None:
    return trip.place(seat).colour if seat else None


class WritingStatus(NamedTuple):
    words: str
    brief: str = ""
    done: bool = False


def doing(trip: Expedition, seat: Seat) -> str:
    return writing_status(trip, seat).words


def writing_status(trip: Expedition, seat: Seat) -> WritingStatus:
    waiting = folds.queue(trip, seat)
    if seat not in trip.present:
        return WritingStatus("Away")
    if to_write := sum(not folds.at_map(sheet) for sheet in waiting):
        return WritingStatus(f"{to_write} to write", str(to_write))
    if waiting:
        return WritingStatus("Drawing a map", "Drawing")
    done = all(map(folds.at_map, folds.unfinished(trip)))
    return WritingStatus("Done" if done else "Waiting", done=done)


def _folding(trip: Expedition) -> Folding:
    def folded(sheet: folds.Sheet) -> FoldedSheet:
        return FoldedSheet(folds=sheet.step, holder=_colour(trip, sheet.holder))

    def writer(seat: Seat) -> Writer:
        place, now = trip.place(seat), writing_status(trip, seat)
        busy = bool(folds.queue(trip, seat))
        return Writer(
            name=place.name, colour=place.colour, doing=now.words, busy=busy, done=now.done
        )

    return Folding(
        districts=tuple(map(folded, trip.districts)),
        explorers=tuple(map(folded, trip.sheets)),
        writers=tuple(map(writer, trip.seated)),
    )


def _pill(trip: Expedition, explorer: Explorer) -> str:
    if explorer.fate != "up":
        return explorer.fate.title()
    if explorer.stays:
        return "Elsewhere" if trip.elsewhere(explorer) else "Staying"
    if explorer.task:
        return "Slow"
    return explorer.condition or ("Hurt" if is_hurt(explorer.hp, explorer.most_hp) else "")


def _tile(trip: Expedition, explorer: Explorer, face: Bust) -> Tile:
    acting = trip.spotlight or (trip.outcome and trip.outcome.explorer)
    return Tile(
        number=explorer.number,
        name=explorer.label,
        colour=_colour(trip, explorer.owner),
        face=face,
        hp=explorer.hp,
        most_hp=explorer.most_hp,
        armour=explorer.armour,
        status=explorer.status,
        lead=any(leader is explorer for leader in trip.leaders),
        pill=_pill(trip, explorer),
        dim=explorer.fate != "up" or trip.elsewhere(explorer),
        acting=explorer.number == acting,
        dead=explorer.fate == "dead",
    )


def _party(trip: Expedition) -> tuple[Tile, ...]:
    gone = {explorer.number for explorer in archive.crowded_out(trip)}
    busts = faces(trip)
    return tuple(
        _tile(trip, one, busts[explorer_key(one.number)])
        for one in trip.explorers
        if one.number not in gone
    )


def _sheet(trip: Expedition) -> ExplorerSheet | None:
    if trip.spotlight is None:
        return None
    explorer = trip.explorer(trip.spotlight)
    return ExplorerSheet(
        tile=_tile(trip, explorer, explorer_face(trip, explorer)),
        feature=explorer.feature if explorer.name else "",
        origin=explorer.origin,
        wears=ARMOURS.get(explorer.armour, ""),
        player=trip.name(explorer.owner) if explorer.owner else "",
        tests=tuple((test, str(trip.target(explorer, test))) for test in TESTS),
        gear=tuple(Gear(name=item.words, lost=item.lost) for item in explorer.items),
        answers=tuple(explorer.answers),
    )


def _unfolding(trip: Expedition) -> Unfolding:
    numbers = [explorer.number for explorer in trip.explorers]
    met = numbers.index(trip.spotlight) + 1 if trip.spotlight else len(numbers)
    return Unfolding(
        sheet=_sheet(trip),
        count=f"{met} of {len(numbers)}" if trip.spotlight else "",
        questions=trip.ideas("question", trip.spotlight) if trip.spotlight else (),
        party=tuple(
            # Who leads follows from everyone's Status, so it waits for the last of them.
            tile if met == len(numbers) else tile.model_copy(update={"lead": False})
            for tile in _party(trip)
            if tile.number in numbers[:met]
        ),
        folded=len(numbers) - met,
        pile=len(trip.pile),
    )


def _city(trip: Expedition) -> City:
    storeys = tuple(
        Storey(
            title=trip.title_of(level),
            found=level.found,
            gm=trip.name(level.gm) if level.gm else "",
            colour=_colour(trip, level.gm),
            here=level.number == trip.here and trip.phase == "exploring",
            left_behind=sum(e.stays == level.number != trip.here for e in trip.living),
        )
        for level in trip.levels
    )
    hands = tuple(
        Hand(
            name=place.name,
            colour=place.colour,
            gm=place.seat == trip.gm,
            holds="Game Master"
            if place.seat == trip.gm
            else listed([e.label for e in trip.held_by(place.seat)]) or "No explorer",
        )
        for place in map(trip.place, trip.seated)
    )
    return City(storeys=storeys, pile=len(trip.pile), hands=hands)


def _chart(trip: Expedition, district: District, *, secrets: bool) -> Chart:
    frame = None
    if district.frame:
        left, top, width, height = district.frame
        frame = Box(left, top, left + width, top + height)
    sight = Sight(secrets=secrets, fog=maps.fogged(district))
    if district.on_paper:
        return Chart(map=None, sight=sight, notice="This level is on paper")
    unmapped = "Nobody has mapped this place"
    if district.found and not secrets:
        unmapped = "No map yet. The GM can draw one, or have one drawn"
    return Chart(
        map=district.map,
        sight=sight,
        notice="" if district.map else unmapped,
        frame=frame,
        tokens=tokens.placed(trip, district, secrets=secrets),
    )


def _card(trip: Expedition, monster: Monster, *, whole: bool) -> MonsterCard:
    species = monster.species
    rolled = species.armour and trip.house.attack == "vs_armour"
    card = MonsterCard(
        number=monster.number,
        name=monster.name,
        emblem=species.emblem,
        armour=f"Armour {species.armour}" if species.armour else "No Armour",
        to_hit=Target(number=(species.armour or 0) + 1, low=False) if rolled else None,
        condition=monster.condition,
        hidden=monster.hidden,
        wounded=monster.health < species.health,
    )
    rest = {
        "health": (monster.health, species.health),
        "damage": f"Damage {damage_words(species.damage)}",
        "qualities": species.qualities,
        "moves": species.moves,
    }
    return card.model_copy(update=rest) if whole else card


def level_aside(trip: Expedition) -> str:
    return f"Level {trip.level.found} · {f'{trip.name(trip.gm)} is GM' if trip.gm else 'No GM yet'}"


def _tray(trip: Expedition) -> Tray:
    return Tray(
        dice=tuple(trip.doom),
        real=trip.real_doom,
        last=trip.doom_roll,
        owed=trip.owed,
        odds="" if trip.real_doom else f"Match odds: {len(trip.doom)} in 6",
    )


def _exploring(trip: Expedition) -> Exploring:
    foes = sorted(trip.foes, key=lambda monster: monster.number != trip.foe)
    return Exploring(
        title=trip.title_of(trip.level),
        aside=level_aside(trip),
        chart=_chart(trip, trip.level, secrets=False),
        city=_city(trip) if trip.city_shown else None,
        sheet=_sheet(trip),
        outcome=trip.outcome,
        tray=_tray(trip),
        badness=tuple(card.title for card in trip.badness),
        foes=tuple(_card(trip, monster, whole=monster.studied) for monster in foes),
        loot=tuple(trip.loot),
        party=_party(trip),
    )


def verdict(trip: Expedition) -> str:
    everyone = len(trip.explorers) + len(trip.graves)
    back = f"{len(trip.living) or 'None'} of {counted(everyone, 'explorer')}"
    return f"{back} came home from {counted(len(trip.levels), 'level')} of Thoth"


def tally(names: list[str] | dict[str, int]) -> tuple[str, ...]:
    return tuple(name if n == 1 else f"{name} × {n}" for name, n in Counter(names).items())


def _recap(trip: Expedition) -> Recap | Unfolded:
    if trip.unfolded:
        district = trip.district(trip.unfolded)
        return Unfolded(
            title=trip.title_of(district),
            aside=f"Level {district.found}" if district.found else "Never found",
            chart=_chart(trip, district, secrets=True).model_copy(update={"frame": None}),
            entries=folds.read_sheet(district),
        )
    return Recap(
        verdict=verdict(trip),
        city=_city(trip),
        survivors=tuple(explorer.label for explorer in trip.living),
        fallen=archive.fallen(trip),
        loot=tally(trip.loot),
        slain=tally(trip.slain),
    )


def screen(trip: Expedition, seat: Seat) -> Screen | None:
    district = maps.own_district(trip, seat)
    if district is None:
        return None
    gm = seat == trip.gm
    return Screen(
        seat=seat,
        role="gm" if gm else "drawer",
        turn=len(district.keepers),
        title=trip.title_of(district),
        entries=folds.read_sheet(district),
        chart=_chart(trip, district, secrets=True),
        monsters=tuple(_card(trip, m, whole=True) for m in monsters.in_play(trip)) if gm else (),
        visit=district.visit if gm else None,
        meanings=tuple(
            (card.title, card.meaning)
            for card in trip.badness
            if card.meaning and doom.may_read(trip, card, seat)
        ),
    )
