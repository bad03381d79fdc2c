"""What a phone shows of an expedition: a fold to write, explorers to play, or the GM's screen."""

from companion.games.thoth.rules import (
    ability_tests,
    combat,
    custom_content,
    doom,
    fold_moves,
    folds,
    gear,
    harm,
    homecoming,
    levels,
    monsters,
    party,
    weapons,
)
from companion.games.thoth.state import FOLDS, District, Expedition, Explorer, Monster
from companion.games.thoth.views import boards, console, stage
from companion.rules.hands import Entry, Figures, Fold, Hand, Piece, Roster, hand_from
from companion.rules.seats import Seat
from companion.rules.sheets import Shelf
from companion.rules.shelves import moves_on, names, offered, shelf, with_the_rest, without
from companion.rules.wording import counted

_PRIVATE = shelf(
    *(fold_moves.Amend, monsters.HideMonster, monsters.RevealMonster, monsters.ShowCard),
    *(monsters.MonsterMove, monsters.ChangeForm, monsters.Spawn, monsters.CorrectMonster),
    *(
        monsters.WoundMonster,
        monsters.HealMonster,
        monsters.RemoveMonster,
        custom_content.BuildMonster,
        custom_content.ForgetMonster,
        doom.NoteMeaning,
    ),
    heading="For your eyes only",
)
# It takes a map by its number, which would let a phone open any map in the campaign.
_CONSOLE_ONLY = set(names(fold_moves.BringSketch))
_FOR_THE_GM = set(names(homecoming.GoHome, levels.ShowCity, levels.ShowMap))
_TESTS = shelf(ability_tests.Defend, ability_tests.Stunt, ability_tests.Cunning, ability_tests.Rank)


def hand(trip: Expedition, seat: Seat) -> Hand:
    sheet, secrets = console.sheet(trip, seat), console.secrets(trip, seat)
    waiting = folds.queue(trip, seat) if trip.phase != "home" and seat != trip.gm else []
    unwritten = [one for one in waiting if not folds.at_map(one)]
    if trip.phase == "exploring" and trip.gm is not None:
        own = _gm(trip, seat, sheet.shelves) if seat == trip.gm else _player(trip, seat, unwritten)
        if waiting:  # the console would be lent to them for writing, and offer nothing else
            sheet = console.sheet(trip, None)
    elif unwritten:
        own = _writer(trip, seat, unwritten[0])
    elif waiting:
        own = _drawer(secrets)
    else:
        own = {"shelves": sheet.shelves if trip.phase == "home" else ()}
        if trip.phase == "folding" and sheet.seat:
            own |= {"heading": "Nothing to write just now", "text": "Sheets come to you here."}
    hidden = _CONSOLE_ONLY | (_FOR_THE_GM if trip.gm not in (seat, None) else set())
    usual = {
        "felt": "oxblood",
        "awaited": [one for one in trip.present if trip.phase != "home" and folds.queue(trip, one)],
        "waiting": len(unwritten),
        "own": (*(_explorer(e) for e in trip.held_by(seat)), *secrets),
        "sketch": boards.own(trip, seat) if waiting else None,
    }
    laid = hand_from(sheet, **usual | own)
    others = (name for name in moves_on(sheet.shelves) if name not in laid.in_view)
    more = with_the_rest((_PRIVATE, *sheet.more), *others)
    return laid.model_copy(update={"more": without(more, hidden)})


def _drawer(secrets: tuple[Piece, ...]) -> dict[str, object]:
    return {
        "subtitle": "Drawing a district",
        "heading": "Draw this district’s map",
        "aside": "",
        "pieces": secrets[:1],
    }


def _writer(trip: Expedition, seat: Seat, sheet: folds.Sheet) -> dict[str, object]:
    kind = "a district" if isinstance(sheet, District) else "an explorer"
    alone = isinstance(sheet, District) and sheet.alone
    last = alone or sheet.step == FOLDS - 1
    to = "Fold it" if last else f"Fold and pass to {trip.name(trip.left_of(seat))}"
    return {
        "subtitle": stage.doing(trip, seat),
        "heading": kind.capitalize(),
        "main": fold_moves.Write.__name__,
        "fold": Fold(step=sheet.step, steps=FOLDS),
        "labels": {fold_moves.Write.__name__: to},
    }


def _tray(trip: Expedition) -> str:
    return f"Doom: {', '.join(map(str, sorted(trip.doom))) or 'none'}"


def _outcome(trip: Expedition) -> dict[str, object]:
    outcome, roll = trip.outcome, trip.doom_roll
    heading, text = trip.title_of(trip.level), ""
    if outcome:
        heading, text = outcome.heading, " · ".join(filter(None, [outcome.verdict, outcome.detail]))
    if roll and roll.matched and roll.step == trip.step:
        with_it = f"{heading}: {text}\n" if outcome and outcome.step == roll.step else ""
        heading, text = f"Doom: two {roll.face}s match!", f"{with_it}The GM is owed a hard move."
    return {"heading": heading, "text": text, "aside": _tray(trip)}


def _hp(explorer: Explorer) -> str:
    return f"{explorer.hp}/{explorer.most_hp}"


def _foes(trip: Expedition, seat: Seat) -> list[Entry]:
    """A monster's Health is the GM's secret until its card is shown."""

    def entry(monster: Monster) -> Entry:
        known = seat == trip.gm or monster.studied
        armour = f"Armour {monster.species.armour}" if monster.species.armour else "No Armour"
        health = f"Health {monster.health}/{monster.species.health}"
        armour += " · Wounded" * (monster.health < monster.species.health)
        return Entry(name=monster.name, aside=health if known else armour, text=monster.condition)

    return [entry(monster) for monster in trip.foes]


def _player(trip: Expedition, seat: Seat, unwritten: list[folds.Sheet]) -> dict[str, object]:
    held, board = trip.held_by(seat), boards.shared(trip, seat)
    urgent = offered(trip, seat, harm.UseShield, ability_tests.GiveUp)
    urgent += [weapons.Wield] if trip.foes[1:] and any(map(weapons.may_improvise, held)) else []
    urgent += [fold_moves.Write] if unwritten else []
    usual = _TESTS, shelf(gear.TakeLoot, doom.Doom)
    if trip.foes:  # Attack comes first, where a short screen cannot cut it off
        usual = shelf(combat.Attack, ability_tests.SlowAction, doom.Doom), _TESTS
    takes = offered(trip, seat, party.TakeSpare)
    pieces: list[Piece] = []
    if held:
        pieces.append(Figures(figures=tuple((f"{one.label}’s HP", _hp(one)) for one in held)))
    if trip.foes:
        pieces.append(Roster(entries=tuple(_foes(trip, seat))))
    return _outcome(trip) | {
        "subtitle": ", ".join(explorer.label for explorer in held),
        "pieces": pieces,
        "main": party.TakeSpare.__name__ if takes else "",
        "shelves": (*([shelf(*urgent)] if urgent else []), *(() if takes else usual)),
        "chosen": () if takes else ("explorer", "doom"),
        "labels": {doom.Doom.__name__: doom.Doom.title},
        "board": board if board and board.map else None,
    }


def _gm(trip: Expedition, seat: Seat, shelves: tuple[Shelf, ...]) -> dict[str, object]:
    tests = tuple(one for one in shelves if set(one.moves) <= set(_TESTS.moves))
    party_hp = Figures(figures=tuple((f"{one.label}’s HP", _hp(one)) for one in trip.on_the_level))
    pieces: list[Piece] = [*console.secrets(trip, seat)[:1]] if trip.city_shown else []
    pieces += [Roster(entries=tuple(_foes(trip, seat))), party_hp] if trip.foes else []
    return _outcome(trip) | {
        "subtitle": f"GM · {counted(trip.owed, 'hard move')} owed" if trip.owed else "GM",
        "pieces": pieces,
        "shelves": (*(one for one in shelves if one not in tests), *tests),
        "board": boards.own(trip, seat),
    }


def _explorer(explorer: Explorer) -> Piece:
    figures = (
        ("HP", _hp(explorer)),
        ("Armour", str(explorer.armour)),
        ("Status", str(explorer.status)),
    )
    kit = ", ".join(item.words for item in explorer.kit.values())
    lines = (explorer.feature, explorer.origin, kit and f"Carries: {kit}")
    return Figures(heading=explorer.label, figures=figures, text="\n".join(filter(None, lines)))
