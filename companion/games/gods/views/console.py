"""What the console shows of a saga, and where each move sits."""

from companion.games.gods.quest_state import Quest
from companion.games.gods.rules import (
    actions,
    aftermath,
    corrections,
    favour,
    heroes,
    loose_ends,
    misfortune,
    pantheon,
    quest_prep,
    rulings,
    scenes,
)
from companion.games.gods.rules.quest_generator import because, goal, nature, whole_errand
from companion.games.gods.state import Saga
from companion.games.gods.views.book.past import page_in_play
from companion.games.gods.views.challenges import challenge_page
from companion.games.gods.views.help import help_for
from companion.games.gods.views.more import MORE, OF_PLAYERS
from companion.games.gods.views.prompt import Name, Situation, situation
from companion.rules.moves import Kind
from companion.rules.seats import Seat
from companion.rules.sheets import PageAtHand, SeatRow, Sheet, Words
from companion.rules.shelves import name_of, offered_to_anyone, shelf
from companion.rules.wording import capital, counted

_MAIN: dict[Name, Kind] = {
    "god": pantheon.NameGod,
    "link": pantheon.Relate,
    "founded": pantheon.ClosePantheon,
    "hero": heroes.MakeHero,
    "unrolled": quest_prep.RollQuest,
    "rolled": scenes.Brief,
    "onward": scenes.NextScene,
    "challenge": actions.Act,
    "ruling": rulings.Rule,
    "threats": misfortune.MoveThreat,
    "summons": misfortune.Involve,
    "won": aftermath.Triumph,
    "tapestry": aftermath.PassTime,
    "advance": aftermath.Advance,
    "gift": aftermath.TakeGift,
    "fade": aftermath.Fade,
}


_HERO_BY_HERO = ("hero", "advance", "gift")  # a tap on a seat takes that hero out of turn


def sheet(saga: Saga, viewer: Seat | None) -> Sheet:
    now = situation(saga)
    seat_move = actions.Act if saga.phase == "quest" else None
    return Sheet(
        headline=now.headline,
        seat=now.seat,
        aside=now.aside,
        quote=now.detail,
        main=_MAIN[now.name].__name__,
        shelves=tuple(shelf(*moves) for moves in _shelves(saga, now) if moves),
        more=MORE,
        seat_move=name_of(_MAIN[now.name] if now.name in _HERO_BY_HERO else seat_move),
        curtain_hint="The road ahead",
        holder=saga.oracle,
        role="Oracle",
        prepares=saga.phase != "quest",
        interval=saga.phase == "between" and saga.era > 0,
        seats=tuple(_seat_row(saga, place.seat, now) for place in saga.seats),
        secrets=secrets(saga) if viewer == saga.oracle else (),
        at_hand=_at_hand(saga) if viewer == saga.oracle else (),
        help=help_for(saga, now),
    )


def hero_names(saga: Saga, move: Kind) -> dict[Seat, str]:
    """A move asks after heroes, unless it is about the people in the chairs."""
    return {} if move in OF_PLAYERS else {seat: saga.heroes[seat].name for seat in saga.company}


def _shelves(saga: Saga, now: Situation) -> list[list[Kind]]:
    match now.name:
        case "god":
            # Eleven or twelve free cards need its room, so until then it is under More.
            return [[pantheon.ClosePantheon]] if saga.named[1:] else []
        case "link":
            return []
        case "founded":
            return [[pantheon.NameGod, pantheon.EditGod]]
        case "hero":
            return [
                [pantheon.NameGod, *offered_to_anyone(saga, scenes.Brief)],
                [quest_prep.RollQuest],
            ]
        case "unrolled":
            return [[heroes.Retire, heroes.NewOracle], [pantheon.NameGod, loose_ends.AddHook]]
        case "rolled":
            return [[scenes.BriefInPart, quest_prep.RollQuest], [heroes.Retire, heroes.NewOracle]]
        case "tapestry":
            return [[pantheon.Weave, corrections.WriteDeed]]
        case "advance":
            return [[aftermath.Fade]]
        case "gift":
            return [[aftermath.DeclineGift], [aftermath.Fade]]
        case "fade":
            return [[corrections.WriteDeed, loose_ends.AddHook]]
    return _quest_shelves(saga, now)


def _quest_shelves(saga: Saga, now: Situation) -> list[list[Kind]]:
    """What the latest result allows comes first, and crowds out what is needed least."""
    quest, card = saga.underway(), saga.action.card if saga.action else None
    nameless = any(god in saga.gods and not saga.is_named(god) for god in (card, *quest.involved))
    naming: list[Kind] = [pantheon.NameGod] * nameless
    if now.name == "ruling":
        return [naming + offered_to_anyone(saga, rulings.Flip, rulings.ChangeTrait)]
    pleas = offered_to_anyone(saga, rulings.CallOnPatron, rulings.EnemyIntervenes, rulings.Flip)
    if now.name in ("threats", "summons"):
        return [
            (pleas + offered_to_anyone(saga, actions.Distract, rulings.ChangeTrait, actions.Act))[
                :2
            ]
        ]
    after = offered_to_anyone(saga, actions.Distract, misfortune.MoveThreat, misfortune.Involve)
    after += naming + offered_to_anyone(saga, heroes.MakeHero, rulings.ChangeTrait)
    after += offered_to_anyone(saga, scenes.Regroup)
    usual: list[Kind] = [scenes.ExtraScene, scenes.SetThreats if quest.open else actions.Act]
    rarer = offered_to_anyone(saga, scenes.SplitParty, scenes.Disclose, scenes.TakeSide)
    rows: list[list[Kind]] = [
        *([plea] for plea in pleas),
        after[:2],
        [favour.Please, favour.Cross],
        [] if quest.won else usual,
        after[2:4] or [actions.AskGods, *rarer[:1]],
    ]
    return [moves for moves in rows if moves][:4]


def _seat_row(saga: Saga, seat: Seat, now: Situation) -> SeatRow:
    status, hero = saga.place(seat).status, saga.heroes.get(seat)
    words = {"gone": "Has left", "away": "Away"}.get(status, "")
    if seat == saga.oracle:
        return SeatRow(seat=seat, figure="Oracle", status=words, active=seat == now.seat)
    if hero and saga.phase == "quest":
        words = words or counted(hero.actions, "action")  # G-24
    return SeatRow(
        seat=seat,
        figure=hero.name if hero else "",
        brief=hero.name.partition(" ")[0] if hero else "",
        status=words,
        active=seat == now.seat,
    )


def _at_hand(saga: Saga) -> tuple[PageAtHand, ...]:
    """The challenges whose cards are face up, the latest first. At the briefing, the quest."""
    if saga.phase != "quest":
        return ()
    quest, page = saga.underway(), page_in_play(saga)
    if quest.scene == 1:
        return (PageAtHand(page=page, heading=quest.title),)
    return tuple(
        PageAtHand(page=challenge_page(page, one.number), heading=capital(one.label))
        for one in reversed(quest.open)
    )


def secrets(saga: Saga) -> tuple[Words, ...]:
    """What only the Oracle knows, beginning with the quest that their changes go to."""
    in_preparation, blocks = quest_prep.quest_in_preparation(saga), list[Words]()
    if saga.action and (god := saga.action.asked):
        stance = saga.underway().stances.get(god, "indifferent")
        standing = saga.heroes[saga.action.seat].standing(god)
        text = f"Of the quest: {stance}. To the hero: {standing}. On a success, answer truly."
        blocks.append(Words(heading=f"The mind of {saga.the_god(god)}", text=text))
    quests = [quest for quest in (saga.quest, *saga.own_prepared) if quest]
    for quest in sorted(quests, key=lambda quest: quest is not in_preparation):
        when = "For later" if quest in saga.own_prepared[1:] else "Prepared"
        heading = quest.title if quest is saga.quest else f"{when}: {quest.title}"
        lines = (
            in_full(saga, quest)
            if quest is in_preparation or quest is saga.quest
            else [goal(quest, secrets=True)]
        )
        blocks.append(Words(heading=heading, text="\n".join(lines)))
    return tuple(blocks)


def in_full(saga: Saga, quest: Quest) -> list[str]:
    lines = [f"{whole_errand(saga, quest)} {because(saga, quest)}"]
    for place, challenge in enumerate(quest.ahead, 1):
        threats = counted(challenge.tokens, "threat") if challenge.tokens else "spent, so skipped"
        lines.append(f"{place}. {capital(challenge.label)}: {threats}. {nature(challenge)}.")
    return lines
