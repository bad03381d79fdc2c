"""Sagas with something written in their books."""

from random import Random

from companion.table.passages import new_key
from tests.support.gods import ANA, BEN, GODS, ORACLE, Gods

FILLER = "the ferryman swore an oath by salt and bronze before dawn came over a sea"


def key_of(book, title):
    return next(key for key, page in book.pages.items() if page.title == title)


def write(book, title, text, kind="note"):
    """A finished passage on the page of that title."""
    key = new_key()
    book.write(key_of(book, title), key, text, kind)
    book.finish(key)
    return key


def words(spans):
    return "".join(f"<{span.text}>" if span.page else span.text for span in spans)


def passages(book, title):
    """With each link in angle brackets."""
    return [words(one.spans) for one in book.on(key_of(book, title))]


def rows(book, title, heading):
    page = book.page(key_of(book, title))
    found = (part.rows for part in (*page.lead, *page.parts) if part.heading == heading)
    return [(words(row.spans), words(row.cause), row.aside) for row in next(found, ())]


def told_saga(campaign):
    """One quest is over, with a told line and a change of standing, and another is prepared."""
    gods = Gods(campaign).weave("JD", "QS", "Owing").begin(giver="QS")
    gods.draw("QS", "approves")
    result = next(o for o in gods.table.told.occasions() if o.happening.topic == "result")
    gods.table.told.write(result.key, ANA, "Ana sings the ferryman to sleep, as Tavi taught her.")
    return gods.finish().roll_quest()


def write_long_saga(campaign, quests, passages_each):
    """Each quest has a told line, a change to the Tapestry and a new person. A quarter of its
    passages are on its own page, and the rest on those of gods, heroes and that person."""
    gods, random = Gods(campaign), Random(1)
    table, oracle, cards = gods.table, gods.table.book(ORACLE), list(GODS)
    filler = FILLER.split()
    for number in range(1, quests + 1):
        gods.begin(giver="QS").roll(6)
        result = table.told.occasions(4)[-1]
        table.told.write(result.key, ANA, f"Ana pays the ferryman {number} coins, as Tavi said.")
        gods.finish()
        god, other = random.sample(cards, 2)
        gods.weave(god, other, "Enemy" if gods.state.link(god, other) == "Ally" else "Ally")
        person = oracle.make_page(f"Pilot {number}", "person")
        quest = [key for key, page in oracle.pages.items() if page.kind == "quest"][-1]
        for place in range(passages_each):
            names = random.sample([*GODS.values(), "Ana", "Ben", f"Pilot {number}"], 3)
            text = " ".join(random.sample([*filler * 3, *names], 3 * len(filler) + 3))
            hero = key_of(oracle, random.choice(["Ana", "Ben", "Cy"]))
            page = (quest, person, f"god:{random.choice(cards)}", hero)[place % 4]
            oracle.write(page, key := new_key(), text)
            if place % 3 == 0:
                oracle.show(key)
    return gods


def keep_secrets(table, variant):
    """What the table is shown is the same for both variants. Only the first has secrets."""
    oracle, ben, public = table.book(ORACLE), table.book(BEN), table.book()
    ready = table.state.prepared[0].title
    if variant == 0:
        write(oracle, ready, "[[Old Maron]] serves Nyssa, and so does [[The Veiled Sibyl]].")
        write(oracle, "Old Maron", "He betrayed Ana to Aurex.")
        write(oracle, "Aurex", "The ferryman betrayed him.")
        write(ben, "Ben", "I betrayed [[Kestrel]].")
    rumour = new_key()
    page = key_of(oracle, "Old Maron" if variant == 0 else ready)
    oracle.write(page, rumour, "Ask [[Old Maron]] about The Veiled Sibyl and Tavi.", "aloud")
    oracle.show_on_tv(rumour)
    if variant == 0:
        oracle.rename_page(page, "Maron the Traitor", "person")
    write(public, "Ana", "Ana has heard of [[The Veiled Sibyl]].")
    public.rename_page(key_of(public, "The Veiled Sibyl"), "The Sibyl", "person")
