"""Changes to links and standings, and the record of them in the journal."""

from companion.games.gods.cards import Face, in_a_sentence
from companion.games.gods.rules.facts import Shifted, Why
from companion.games.gods.state import Saga, Shift, Thread
from companion.games.gods.tables import Link, Standing, mirrored
from companion.rules.happenings import History
from companion.rules.moves import Play
from companion.rules.seats import HOST, Seat


def link_in_words(
    god: str, other: str, link: Link, *, now: bool = False, first: bool = True
) -> str:
    when = " now" if now else ""
    if link == "Creditor":
        god, other, link = other, god, "Owing"
    god, other = in_a_sentence(god, first=first), in_a_sentence(other)
    match link:
        case "Owing":
            return f"{god}{when} owes {other}"
        case "Neutral":
            return f"{god} and {other} are{when} neutral"
    return f"{god} and {other} are{when} {'allies' if link == 'Ally' else 'enemies'}"


def change_in_words(thread: Thread) -> tuple[Link, Link]:
    """The old link and the new, seen from the god whom `link_in_words` names first."""
    if thread.now == "Creditor":
        return mirrored(thread.was), mirrored(thread.now)
    return thread.was, thread.now


def standing_in_words(god: str, hero: str, standing: Standing) -> str:
    god = in_a_sentence(god, first=True)
    joins = {"Pleased": " with", "Watching": "", "Apathetic": " to", "Offended": " by"}
    if standing in joins:
        return f"{god} is {standing}{joins[standing]} {hero}"
    return f"{god} is {hero}’s {standing}"


def weave(saga: Saga, play: Play, god: Face, other: Face, link: Link, cause: str) -> Thread:
    """Change a cell and its mirror."""
    thread = Thread(
        god=god, other=other, was=saga.link(god, other), now=link, era=saga.era, step=saga.step
    )
    saga.bring_in(god)
    saga.bring_in(other)
    saga.set_link(god, other, link)
    words = link_in_words(saga.god_name(god), saga.god_name(other), link, now=True)
    play.say(f"{words}.", quote=cause, seat=HOST, data=thread)
    return thread


def unpick(saga: Saga, play: Play, thread: Thread) -> None:
    saga.set_link(thread.god, thread.other, thread.was)
    words = link_in_words(
        saga.god_name(thread.god), saga.god_name(thread.other), thread.was, first=False
    )
    play.say(f"As before, {words}.", seat=HOST, data=thread, struck=True)


def threads(history: History, count: int | None) -> list[tuple[Thread, str]]:
    """The last `count` changes to the Tapestry, or all, oldest first, each with its cause."""
    return [(thread, told.quote) for thread, told in history.facts(Thread, count)]


def shift(saga: Saga, seat: Seat, god: Face, standing: Standing) -> list[Shift]:
    """Set a standing. The list is empty if that changes nothing."""
    hero = saga.heroes[seat]
    was = hero.standing(god)
    if was == standing:
        return []
    saga.bring_in(god)
    hero.standings[god] = standing
    if standing == "Apathetic":
        del hero.standings[god]
    return [Shift(seat=seat, god=god, was=was, now=standing)]


def net(shifts: list[Shift]) -> list[Shift]:
    """One shift for each hero and god, from where it began to where it ended."""
    merged: dict[tuple[Seat, Face], Shift] = {}
    for later in shifts:
        first = merged.get((later.seat, later.god), later)
        merged[later.seat, later.god] = later.model_copy(update={"was": first.was})
    return [change for change in merged.values() if change.was != change.now]


def tell_shifts(
    saga: Saga, play: Play, shifts: list[Shift], why: Why, *, action: int = 0, undone: bool = False
) -> None:
    for change in shifts:
        god, hero = saga.god_name(change.god), saga.heroes[change.seat].name
        words = standing_in_words(god, hero, change.now)
        play.say(
            f"{words}.",
            quote=before_and_after(change.was, change.now),
            seat=change.seat,
            topic="fading" if why == "fading" else "standing",
            data=Shifted(
                hero=hero, god=change.god, was=change.was, now=change.now, why=why, action=action
            ),
            struck=undone,
        )


def before_and_after(was: str, now: str) -> str:
    return f"Stays {was}" if was == now else f"{was} to {now}"
