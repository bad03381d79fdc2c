"""The editor's tabs for all that the players see before they play."""

from functools import partial

from companion.games.cage_match.authoring.draft import Spot
from companion_ui.games.cage_match.editor.binding import DraftBinding, advice, captioned, name_of
from companion_ui.games.cage_match.editor.pictures import face_tile, setting
from companion_ui.widgets.layout import Box, Grid, Item, column, row
from companion_ui.widgets.text import heading
from companion_ui.widgets.tile import Tile


def story(binding: DraftBinding) -> list[Item]:
    return [
        row(
            (captioned("Title", binding.line(("title",), "What is it called?")), 1),
            (captioned("Credit", binding.line(("credit",), "Who wrote it?")), 1),
        ),
        captioned("Pitch", binding.line(("pitch",), "One line to make the table choose it")),
        setting(binding),
        *_pages(binding, ("setup",), "The set-up", "A page", "Read aloud before play", 172),
        heading("The opening scene"),
        binding.pad(("opening",), "Where the first sentence is spoken. It may be left out.", 144),
    ]


def cast(binding: DraftBinding) -> list[Item]:
    members = binding.draft.entries("cast")
    items: list[Item] = [_titled(binding, "The cast", "A character", ("cast",), {}, ("name",))]
    if not members:
        return [*items, advice("With no cast, the players invent their own characters.")]
    on_a_member = binding.spot[0] == "cast" and len(binding.spot) > 1
    spot = ("cast", min(binding.spot[1], len(members) - 1) if on_a_member else 0)
    tiles = [
        Tile(
            member.get("name") or "Unnamed",
            partial(binding.go_to, ("cast", index, "name")),
            look="quiet",
            lit=index == spot[1],
            size=17,
            name=f"member {index}",
        ).high(42)
        for index, member in enumerate(members)
    ]
    name = binding.line((*spot, "name"), "In full")
    name.setAccessibleName("Name")

    def relabel(text: str) -> None:
        tiles[spot[1]].label = text or "Unnamed"
        tiles[spot[1]].update()

    name.textEdited.connect(relabel)
    facts = row(
        (captioned("Short name", binding.line((*spot, "short"), "For the score sheet")), 2),
        (captioned("Role", binding.line((*spot, "role"), "In a few words")), 3),
    )
    if binding.draft.get(("rules", "company")) or binding.draft.get((*spot, "stock")):
        facts.add((captioned("Stock, %", binding.number((*spot, "stock"), "0", 0, 100)), 1))
    named = captioned("Name", row((name, 1), *_handles(binding, spot), gap=4))
    return [
        *items,
        Grid(tiles, 4, gap=6),
        row((column(named, facts), 1), face_tile(binding, spot)),
        captioned("About", binding.pad((*spot, "about"), "What their player should know", 140)),
        advice("Removing a character also removes the lines that only they can score."),
    ]


def rules(binding: DraftBinding) -> list[Item]:
    def word(key: str, caption: str, prompt: str) -> tuple[Box, int]:
        return captioned(caption, binding.line(("rules", key), prompt)), 1

    turns = binding.number(("rules", "hidden_turns"), "0", 0, 20)
    return [
        heading("What the app keeps track of"),
        row(
            binding.switch(("rules", "no_deaths"), "Characters cannot die"),
            binding.switch(("rules", "replacements"), "A lost character may be replaced"),
        ),
        row(
            word("character", "Each player plays a…", "character"),
            word("second_character", "And also has a…", "Nobody else"),
        ),
        row(
            word("company", "The cast hold stock in…", "No company"),
            (captioned("Turns for which a character is only hinted at", turns), 1),
        ),
        *_pages(binding, ("rules", "told"), "The rules in words", "A rule", "Shown at set-up", 116),
    ]


def names(binding: DraftBinding) -> list[Item]:
    def nickname(spot: Spot) -> Box:
        return row(
            (binding.line((*spot, "name"), "Nickname"), 3),
            (binding.line((*spot, "trait"), "Its trait"), 5),
            binding.tags((*spot, "tags")).wide(150).high(46),
            binding.small("cross", "Remove", spot, partial(binding.draft.remove, spot)),
            gap=6,
        )

    second = binding.draft.get(("rules", "second_character"), "").strip()
    lists = [
        (
            captioned(
                kind.capitalize(), binding.pad(("names", kind), "A name a line", 150, listed=True)
            ),
            1,
        )
        for kind in ("family", "female", "male")
    ]
    return [
        heading(f"Names to suggest for each player’s {second or 'second character'}"),
        row(*lists),
        _titled(binding, "Nicknames", "A nickname", ("nicknames",), {}, ("name",)),
        advice("With no cast, each player may pick one of these."),
        *(nickname(("nicknames", n)) for n in range(len(binding.draft.entries("nicknames")))),
    ]


def _pages(
    binding: DraftBinding, spot: Spot, title: str, one: str, prompt: str, height: int
) -> list[Item]:
    def page(at: Spot) -> Box:
        up, down, remove = _handles(binding, at)
        handles = column(row(up, remove, gap=4), row(down, None), None, gap=4)
        return row((binding.pad(at, prompt, height), 1), handles, gap=6)

    pages = range(len(binding.draft.entries(*spot)))
    return [_titled(binding, title, one, spot, ""), *(page((*spot, index)) for index in pages)]


def _titled(
    binding: DraftBinding, title: str, one: str, spot: Spot, blank: object, first: Spot = ()
) -> Box:
    def add() -> Spot:
        return (*binding.draft.append(spot, blank), *first)

    tile = Tile(one, partial(binding.do, add), icon="plus", size=16, name=f"add {name_of(spot)}")
    return row((heading(title), 1), tile.snug(36))


def _handles(binding: DraftBinding, spot: Spot) -> tuple[Tile, Tile, Tile]:
    return (
        binding.small("chevron", "Move up", spot, partial(binding.draft.shift, spot, -1)),
        binding.small("down", "Move down", spot, partial(binding.draft.shift, spot, 1)),
        binding.small("cross", "Remove", spot, partial(binding.draft.remove, spot)),
    )
