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
from companion.games.thoth.state import FOLDS, District, Expedition, Explorer
from companion.games.thoth.views import boards, console, stage
from companion.rules.hands import Figures, Fold, Hand, Piece, hand_from
from companion.rules.seats import Seat
from companion.rules.sheets import Shelf
from companion.rules.shelves import moves_on, names, offered, shelf, without
from companion.rules.wording import counted

_PRIVATE = shelf(
    *(fold_moves.Amend, monsters.HideMonster, monsters.RevealMonster, monsters.ShowCard),
    *(monsters.MonsterMove, monsters.ChangeForm, monsters.Spawn, monsters.CorrectMonster),
    *(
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
    sheet = console.sheet(trip, seat)
    waiting = folds.queue(trip, seat) if trip.phase != "home" and seat != trip.gm else []
    if waiting:
        own = _writer(trip, seat, waiting[0], sheet.secrets)
    elif trip.phase == "exploring" and trip.gm is not None:
        own = _gm(trip, seat, sheet.shelves) if seat == trip.gm else _player(trip, seat)
    else:
        own = {"shelves": sheet.shelves if trip.phase == "home" else ()}
        if trip.phase == "folding" and sheet.seat:
            own |= {"heading": "Nothing to write just now", "text": "Sheets come to you here."}
    now = Shelf(heading="Now", moves=tuple(moves_on(sheet.shelves)))
    hidden = _CONSOLE_ONLY | (_FOR_THE_GM if trip.gm not in (seat, None) else set())
    usual = {
        "felt": "oxblood",
        "awaited": [one for one in trip.present if trip.phase != "home" and folds.queue(trip, one)],
        "own": (*(_explorer(e) for e in trip.held_by(seat)), *sheet.secrets),
    }
    laid = hand_from(sheet, **usual | own)
    more = (now, _PRIVATE, *without(sheet.more, set(now.moves)))
    return laid.model_copy(update={"more": without(more, hidden | set(laid.in_view))})


def _writer(
    trip: Expedition, seat: Seat, sheet: folds.Sheet, secrets: tuple[Piece, ...]
) -> dict[str, object]:
    if fold_moves.map_to_draw(trip, seat):
        return {
            "subtitle": "Drawing a district",
            "heading": "Draw this district’s map",
            "aside": "",
            "pieces": secrets[:1],
            "board": boards.own(trip, seat),
        }
    kind = "a district" if isinstance(sheet, District) else "an explorer"
    alone = isinstance(sheet, District) and sheet.alone
    last = alone or sheet.step == FOLDS - 1
    to = "Fold it" if last else f"Fold and pass to {trip.name(trip.left_of(seat))}"
    return {
        "subtitle": stage.doing(trip, seat),
        "heading": kind.capitalize(),
        "fold": Fold(step=sheet.step, steps=FOLDS),
        "labels": {fold_moves.Write.__name__: to},
    }


def _tray(trip: Expedition) -> str:
    return f"Doom: {', '.join(map(str, sorted(trip.doom))) or 'none'}"


def _outcome(trip: Expedition) -> dict[str, object]:
    if outcome := trip.outcome:
        text = " · ".join(filter(None, [outcome.verdict, outcome.detail]))
        return {"heading": outcome.heading, "text": text, "aside": _tray(trip)}
    return {"heading": trip.title_of(trip.level), "aside": _tray(trip)}


def _player(trip: Expedition, seat: Seat) -> dict[str, object]:
    held, board = trip.held_by(seat), boards.shared(trip)
    urgent = offered(trip, seat, harm.UseShield, ability_tests.GiveUp)
    urgent += [] if party.has_someone(trip, seat) else [party.TakeSpare]
    urgent += [weapons.Wield] if trip.foes[1:] and any(map(weapons.may_improvise, held)) else []
    usual = (combat.Attack, ability_tests.SlowAction) if trip.foes else (gear.TakeLoot,)
    health = tuple((f"{one.label}’s HP", f"{one.hp}/{one.most_hp}") for one in held)
    return _outcome(trip) | {
        "subtitle": ", ".join(explorer.label for explorer in held),
        "pieces": (Figures(figures=health),) if held else (),
        "main": "",
        "shelves": (*([shelf(*urgent)] if urgent else []), _TESTS, shelf(*usual, doom.Doom)),
        "chosen": ("explorer", "doom"),
        "labels": {doom.Doom.__name__: doom.Doom.title},
        "board": board if board and board.map else None,
    }


def _gm(trip: Expedition, seat: Seat, shelves: tuple[Shelf, ...]) -> dict[str, object]:
    tests = tuple(one for one in shelves if set(one.moves) <= set(_TESTS.moves))
    return _outcome(trip) | {
        "subtitle": f"GM · {counted(trip.owed, 'hard move')} owed",
        "shelves": (*(one for one in shelves if one not in tests), *tests),
        "board": boards.own(trip, seat),
    }


def _explorer(explorer: Explorer) -> Piece:
    figures = (
        ("HP", f"{explorer.hp}/{explorer.most_hp}"),
        ("Armour", str(explorer.armour)),
        ("Status", str(explorer.status)),
    )
    kit = ", ".join(item.words for item in explorer.kit.values())
    lines = (explorer.feature, explorer.origin, kit and f"Carries: {kit}")
    return Figures(heading=explorer.label, figures=figures, text="\n".join(filter(None, lines)))
