"""What a phone shows of a saga: a hero's sheet and actions, or the Oracle's table."""

from collections.abc import Mapping, Sequence

from companion.games.gods.cards import FACES, Face
from companion.games.gods.rules import actions, aftermath, corrections, heroes, quest_prep, rulings
from companion.games.gods.rules.facts import QuestBegan, Shifted
from companion.games.gods.rules.name_ideas import god_of
from companion.games.gods.rules.quest_generator import goal
from companion.games.gods.state import Hero, Saga
from companion.games.gods.tables import Link
from companion.games.gods.views import console
from companion.games.gods.views.prompt import Situation, situation
from companion.rules.hands import Entry, Figures, Hand, Piece, Reference, Roster, hand_from
from companion.rules.moves import Kind, moves_in
from companion.rules.seats import Seat
from companion.rules.sheets import Sheet, Shelf, Words
from companion.rules.shelves import names, offered, shelf, without
from companion.rules.told import Occasion
from companion.rules.wording import capital, counted, listed, signed

_OF_A_HERO = names(
    *(corrections.SetStanding, corrections.SetTrait, corrections.EditHero, corrections.EditGift),
    *(corrections.WriteDeed, heroes.Retire),
)
_HEROES_ONLY = names(
    *(actions.Act, actions.AskGods, actions.Distract, rulings.CallOnPatron),
    *(heroes.MakeHero, aftermath.DeclineGift),
)
# The console asks the heroes one at a time, by name. Here each is asked at once.
_OWN_HEADINGS = {
    heroes.MakeHero.__name__: {"heading": "Make your hero"},
    aftermath.Advance.__name__: {"heading": "What do you raise?", "text": ""},
    aftermath.TakeGift.__name__: {"heading": "Do you take a new Gift?"},
}
# The heading has just asked each of these in full.
_ASKS = {"Advance.trait": "Which trait?", "Relate.other": "Which god?", "Rule.ruling": "You rule"}
_LINKS: dict[Link, str] = {
    "Ally": "Ally of",
    "Enemy": "Enemy of",
    "Owing": "Owes",
    "Creditor": "Is owed by",
}


def hand(saga: Saga, seat: Seat, moves: Mapping[str, Kind]) -> Hand:
    now, sheet = situation(saga), console.sheet(saga, seat)
    shared: dict[str, object] = {
        "felt": "midnight",
        "awaited": _awaited(saga, now),
        "pinned": _quest_lines(saga, seat),
        "reference": _pantheon(saga, seat),
        "asks": _ASKS,
    }
    if now.name == "rolled" or (now.name == "unrolled" and seat != saga.oracle):
        shared["text"] = ""  # it is advice for whoever has the laptop
    if seat == saga.oracle:
        return hand_from(sheet, **shared, **_oracle(sheet, now))
    hero = saga.heroes.get(seat)
    tables = {name for name, move in moves.items() if move.by_host}
    mine = offered(saga, seat, heroes.MakeHero, aftermath.Advance, aftermath.TakeGift, actions.Act)
    main = next(iter(names(*mine)), "")
    if now.name in ("god", "link") and now.seat == seat:
        main = sheet.main
        shared |= {"heading": "Invent a god"} if now.name == "god" else {}
    pleas = offered(saga, seat, rulings.CallOnPatron, actions.Distract, actions.AskGods)
    if main == actions.Act.__name__ and rulings.CallOnPatron in pleas:
        main = ""  # its open form would push the plea off the screen
        pleas.insert(1, actions.Act)
    elif main == aftermath.TakeGift.__name__:
        shared["text"] = aftermath.gift_price(saga, seat)
    elif main == heroes.MakeHero.__name__ and now.name != "hero":
        shared |= {"text": "", "aside": ""}
    return hand_from(
        sheet,
        **shared,
        **_OWN_HEADINGS.get(main, {}),
        subtitle=hero.name if hero else "",
        pieces=(_traits(hero),) if hero and actions.Act not in mine else (),
        own=_hero_sheet(saga, hero) if hero else (),
        main=main,
        beside=aftermath.DeclineGift.__name__ if main == aftermath.TakeGift.__name__ else "",
        shelves=tuple(shelf(plea) for plea in pleas),
        more=without(sheet.more, tables),
        labels={actions.Act.__name__: "Act", heroes.MakeHero.__name__: "Make my hero"},
    )


def to_write(saga: Saga, seat: Seat, recent: Sequence[Occasion]) -> list[Occasion]:
    """From this quest alone. A standing that an action moved is told with its result."""
    own: list[Occasion] = []
    for one in recent if saga.phase != "between" else ():
        if one.happening.fact(QuestBegan):
            own.clear()
        shift = one.happening.fact(Shifted)
        teller = saga.oracle if one.by_table else one.teller
        if teller == seat and not (shift and shift.why == "action"):
            own.append(one)
    return own


def _awaited(saga: Saga, now: Situation) -> list[Seat]:
    """On phones, the heroes do these all at once. Nobody waits for the teller of a result."""
    if saga.phase == "quest":
        return [] if now.name == "challenge" else [saga.oracle]
    if now.name == "hero":
        return list(heroes.heroless(saga))
    if now.name in ("advance", "gift"):
        undecided = {*aftermath.may_advance(saga), *aftermath.may_take_gift(saga)}
        return [seat for seat in saga.present if seat in undecided]
    return [now.seat] if now.seat else []


def _quest_lines(saga: Saga, seat: Seat) -> tuple[str, ...]:
    """As the table knows them. A narrow phone cuts the line, so a hero's own challenge is first."""
    if saga.phase != "quest":
        return ()
    quest = saga.underway()
    who = {number: f" ({listed(heroes)})" for number, heroes in saga.groups.items()}
    facing = (
        f"{capital(one.label)}: {counted(one.tokens, 'threat')}{who.get(one.number, '')}"
        for one in sorted(quest.open, key=lambda one: one is not quest.facing(seat))
    )
    clear = "The quest is won" if quest.won else "No challenge is open"
    return goal(quest), " · ".join(facing) or clear


def _pantheon(saga: Saga, seat: Seat) -> Reference | None:
    """Each god in play, with its links and how it stands to this hero, or to all for the Oracle."""
    hero = saga.heroes.get(seat) if seat != saga.oracle else None
    company = [] if hero else [saga.heroes[one] for one in saga.company]

    def entry(god: Face) -> Entry:
        domain = saga.gods[god].domain if saga.is_named(god) else ""
        lines = [capital(god_of(domain))] if domain else []
        for link, words in _LINKS.items():
            if others := [saga.the_god(o) for o in FACES if o != god and saga.link(god, o) == link]:
                lines.append(f"{words} {listed(others)}")
        minded = (one for one in company if one.standing(god) != "Apathetic")
        lines += [f"{one.name}: {one.standing(god)}" for one in minded]
        return Entry(
            name=saga.god_name(god),
            aside=hero.standing(god) if hero else "",
            text="\n".join(lines),
            icon=f"card {god}",
        )

    minded = {god for one in ([hero] if hero else company) for god in one.standings}
    gods = [god for god in FACES if god in saga.gods or god in minded]
    roster = Roster(heading="The gods", entries=tuple(map(entry, gods)))
    return Reference(title="Gods", pieces=(roster,)) if gods else None


def _oracle(sheet: Sheet, now: Situation) -> dict[str, object]:
    shelves = without(sheet.shelves, set(_HEROES_ONLY))
    preparations = shelf(*moves_in(quest_prep), heading="For your eyes only")
    private = Shelf(
        heading=preparations.heading, moves=(*preparations.moves, *names(rulings.EnemyIntervenes))
    )
    return {
        "subtitle": "The Oracle",
        "pieces": sheet.secrets[:1] if now.name == "rolled" else (),
        "shelves": shelves,
        "more": (private, *without(sheet.more, set(private.moves))),
        "naming": _OF_A_HERO,
    }


def _traits(hero: Hero) -> Figures:
    figures = tuple((trait, signed(bonus)) for trait, bonus in hero.traits.items())
    return Figures(heading=hero.name, figures=figures, text=hero.introduction)


def _hero_sheet(saga: Saga, hero: Hero) -> list[Piece]:
    gifts = [f"{capital(gift.name)}, from {saga.the_god(gift.giver)}" for gift in hero.gifts]
    minded = (god for god in FACES if hero.standing(god) != "Apathetic")
    gods = [f"{saga.god_name(god)}: {hero.standing(god)}" for god in minded]
    lists = {"Gifts": gifts, "How the gods stand": gods, "Deeds": hero.deeds}
    told = (Words(heading=title, text="\n".join(lines)) for title, lines in lists.items() if lines)
    return [_traits(hero), *told]
