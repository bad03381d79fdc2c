"""What the console shows of an expedition, and where each move sits."""

from companion.games.thoth.rules import (
    ability_tests,
    combat,
    corrections,
    custom_content,
    doom,
    fold_moves,
    fold_shortcuts,
    folds,
    gear,
    harm,
    homecoming,
    levels,
    monsters,
    party,
    travel,
    weapons,
)
from companion.games.thoth.rules.gm import hard_moves
from companion.games.thoth.state import Expedition
from companion.games.thoth.views import stage
from companion.games.thoth.views.help import help_for
from companion.games.thoth.views.more import MORE
from companion.rules.moves import Kind
from companion.rules.seats import HOST, Seat
from companion.rules.sheets import SeatRow, Sheet, Words
from companion.rules.shelves import name_of, offered, shelf, stocked
from companion.rules.wording import counted

WRITER, GM = "writer", "gm"  # the ids of the roles

# In the GM's view, on the district's page.
BESIDE_THE_SHEET: tuple[Kind, ...] = (
    *(monsters.HideMonster, custom_content.BuildMonster, harm.Hurt, harm.Heal),
    *(gear.TakeLoot, travel.SwitchUncovering, levels.GoUp, levels.GoDown, homecoming.GoHome),
)


def sheet(trip: Expedition, viewer: Seat | None) -> Sheet:
    if viewer and viewer != trip.gm and trip.phase != "home" and folds.queue(trip, viewer):
        now = _writing(trip, viewer)
    elif trip.phase == "exploring":
        now = _exploring(trip, viewer)
    else:
        now = {"folding": _folding, "unfolding": _unfolding, "home": _home}[trip.phase](trip)
    writing = now.main == fold_moves.Write.__name__  # a map's sheet stays folded until its turn
    rest = {
        "more": MORE,
        "seats": tuple(_seat_row(trip, place.seat, now) for place in trip.seats),
        "secrets": secrets(trip, viewer, district=not writing) if viewer else (),
        "help": help_for(trip),
    }
    return now.model_copy(update=rest)


def _writers(trip: Expedition) -> list[Seat]:
    """First whoever has most to write, which sends the laptop round the table the fewest times."""
    return sorted(
        (seat for seat in trip.seated if folds.queue(trip, seat)),
        key=lambda seat: -sum(not folds.at_map(sheet) for sheet in folds.queue(trip, seat)),
    )


def _writing(trip: Expedition, writer: Seat) -> Sheet:
    """Anyone with sheets waiting may keep the console until they have none."""
    return Sheet(
        headline=f"{trip.name(writer)} is writing",
        seat=writer,
        aside=stage.doing(trip, writer),
        main=(
            fold_moves.FinishMap if fold_moves.is_drawing(trip, writer) else fold_moves.Write
        ).__name__,
        holder=writer,
        role="writer",
        role_id=WRITER,
        briefly=True,
    )


def _folding(trip: Expedition) -> Sheet:
    shelves = (
        shelf(fold_shortcuts.QuickFill, fold_shortcuts.UsePaper, heading="With less typing"),
        shelf(fold_shortcuts.SkipWriter, fold_shortcuts.Reassign, heading="If someone is slow"),
        shelf(fold_moves.BringSketch, party.Unfold),
    )
    calls = [(seat, f"{trip.name(seat)} has sheets waiting") for seat in _writers(trip)]
    writer, headline = calls[0] if calls else (None, "Every sheet is finished")
    return Sheet(
        headline=headline,
        stand_ins=tuple(calls[1:]),
        seat=writer,
        aside=f"{counted(len(trip.pile), 'map')} on the pile",
        main="" if writer else party.Unfold.__name__,
        holder=writer,
        role="writer",
        role_id=WRITER,
        shelves=shelves if writer else (shelf(fold_moves.BringSketch, fold_moves.AddDistrict),),
        curtain_hint="Write or draw",
    )


def _unfolding(trip: Expedition) -> Sheet:
    if trip.spotlight:
        explorer = trip.explorer(trip.spotlight)
        return Sheet(
            headline="Who is this?",
            quote=f"{explorer.label}. Each player asks a question about them, or answers one.",
            main=party.NextExplorer.__name__,
            typing=party.NextExplorer.__name__,
            shelves=(shelf(party.NoteAnswer, levels.SetOut),),
        )
    main: Kind | None = levels.SetOut
    headline = "The party is ready"
    if not trip.living:
        main, headline = party.CopyExplorer, "Copy in the explorers"
    elif not trip.pile:
        main, headline = None, "No map is finished yet"
    writer = next(iter(_writers(trip)), None)
    shelves = [
        shelf(party.CopyExplorer if trip.living else party.RollParty, fold_moves.BringSketch)
    ]
    return Sheet(
        headline=headline,
        seat=writer,
        aside=f"{counted(len(trip.pile), 'map')} on the pile",
        main=name_of(main),
        shelves=(
            *shelves,
            *[shelf(fold_shortcuts.QuickFill, fold_shortcuts.UsePaper)] * bool(writer),
        ),
        holder=writer,
        role="writer",
        role_id=WRITER,
        curtain_hint="Draw your map" if writer else "",
    )


def _exploring(trip: Expedition, viewer: Seat | None) -> Sheet:
    level, gm = trip.title_of(trip.level), trip.gm
    if gm is None:
        return Sheet(headline="Who will be GM?", quote=level, main=levels.TakeOver.__name__)
    main: Kind | None = doom.Doom
    headline = f"{trip.name(gm)} is GM"
    hard: Kind = hard_moves.ChooseHardMove if viewer == gm else doom.HardMove
    shelves = [
        shelf(ability_tests.Defend, ability_tests.Stunt),
        shelf(ability_tests.Cunning, ability_tests.Rank),
        shelf(combat.Attack, harm.Hurt, ability_tests.SlowAction)
        if trip.foes
        else shelf(gear.TakeLoot, harm.Hurt, harm.Heal),
        shelf(hard, doom.Announce, monsters.AddMonster),
        shelf(*_due(trip, viewer)),
    ]
    if not trip.living:
        main, headline = party.RollParty, "The whole party is dead"
        shelves = [shelf(harm.UseShield, homecoming.GoHome)]
    elif trip.city_shown:
        main = levels.ShowMap if viewer == gm else None
        shelves = [
            shelf(None if main else levels.ShowMap),
            shelf(party.Swap, party.HandOver),
            shelf(levels.GoUp, levels.GoDown),
            shelf(corrections.NameLevel, homecoming.GoHome),
        ]
    return Sheet(
        headline=headline,
        seat=gm,
        aside=f"{counted(trip.owed, 'hard move')} owed" if trip.owed else "",
        main=name_of(main),
        shelves=stocked(shelves),
        holder=gm,
        role="GM",
        role_id=GM,
        prepares=True,
        curtain_hint="The GM’s map and monsters",
    )


def likely(trip: Expedition) -> list[Kind]:
    """The moves that lie over the map in the GM's view."""
    if not trip.living:
        return [harm.UseShield, homecoming.GoHome]
    if trip.city_shown:
        return [party.Swap, party.HandOver, corrections.NameLevel]
    fighting: list[Kind] = [combat.Attack, harm.Hurt, monsters.EndFight]
    pressing = _pressing(trip, trip.gm)
    if harm.Dies in pressing:
        pressing.insert(pressing.index(harm.Dies), harm.Heal)
    return [*pressing, *(fighting if trip.foes else ())]


def _pressing(trip: Expedition, viewer: Seat | None) -> list[Kind]:
    """The moves that what has just happened calls for."""
    due: list[Kind] = []
    if trip.blow and trip.explorer(trip.blow.explorer).shields:
        due.append(harm.UseShield)
    if viewer == trip.gm and any(not (m.health or m.hidden) for m in monsters.in_play(trip)):
        due.append(monsters.ChangeForm)  # T-41
    if any(explorer.fate == "down" for explorer in trip.explorers):
        due.append(harm.Dies)
    if not all(party.has_someone(trip, seat) for seat in trip.players):
        due.append(party.TakeSpare)
    if trip.spotlight or (trip.outcome and trip.outcome.card):
        due.append(levels.ShowMap)
    if any(explorer.task for explorer in trip.explorers):
        due.append(ability_tests.GiveUp)
    return due


def _due(trip: Expedition, viewer: Seat | None) -> list[Kind]:
    """Those, then any that are likely, and else the ways out."""
    due = _pressing(trip, viewer)
    if trip.badness and trip.owed:
        due.append(doom.Deliver)
    if not due and trip.foes[1:] and any(map(weapons.may_improvise, trip.living)):
        due.append(weapons.Wield)
    if trip.cards and trip.pile and not due:
        due.append(custom_content.PlayCard)
    ways: list[Kind] = [levels.GoUp, levels.GoDown]
    if not trip.pile and not due:  # T-52
        ways = [*offered(trip, trip.gm or HOST, *ways), fold_moves.AddDistrict, homecoming.GoHome]
        return ways[:3]
    return [*due, *ways] if len(due) < 2 else due[:3]


def _home(trip: Expedition) -> Sheet:
    """Enter only turns pages that are open already."""
    turning = any(district.unfolded for district in trip.districts)
    return Sheet(
        headline="Home to Gadding",
        quote=f"{stage.verdict(trip)}.",
        main=name_of(homecoming.ShowDistrict if turning else None),
        shelves=(
            shelf(homecoming.GoBackIn),
            shelf(homecoming.UnfoldLevels, homecoming.TellAll, heading="Read what the GMs knew"),
        ),
    )


def _seat_row(trip: Expedition, seat: Seat, now: Sheet) -> SeatRow:
    if seat not in trip.seated:
        return SeatRow(seat=seat, status="Has left")
    if trip.phase in ("folding", "unfolding"):
        figure, brief, _ = stage.writing_status(trip, seat)
        return SeatRow(seat=seat, figure=figure, brief=brief, active=seat == now.seat)
    status = "Real dice" if seat in trip.real_dice else ""
    return SeatRow(
        seat=seat,
        figure="GM" if seat == trip.gm else counted(len(trip.held_by(seat)), "explorer"),
        brief="" if seat == trip.gm else str(len(trip.held_by(seat))),
        status=stage.doing(trip, seat)
        if seat not in trip.present or folds.queue(trip, seat)
        else status,
        active=seat == now.seat,
    )


def secrets(trip: Expedition, seat: Seat, *, district: bool = True) -> tuple[Words, ...]:
    blocks = []
    if district and (screen := stage.screen(trip, seat)):
        text = "\n".join(f"{heading}: {entry}" for heading, entry in screen.entries)
        blocks.append(Words(heading=screen.title, text=text or "Nothing is written here."))
        for card in screen.monsters:
            health = f"Health {card.health[0]} of {card.health[1]}" if card.health else ""
            text = " · ".join((health, card.armour, card.damage, *card.qualities, *card.moves))
            blocks.append(Words(heading=card.name + " (hidden)" * card.hidden, text=text))
    blocks += [
        Words(heading=card.title, text=card.meaning)
        for card in trip.badness
        if card.meaning and doom.may_read(trip, card, seat)
    ]
    return tuple(blocks)
