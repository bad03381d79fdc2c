"""The editor's tab for the score sheet: its tree, its tools, and the chosen line's settings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from companion.games.cage_match.authoring.draft import Spot
from companion.games.cage_match.scenarios.model import Auto, Mode, Needs
from companion_ui.games.cage_match.editor.binding import DraftBinding, captioned, picker
from companion_ui.games.cage_match.editor.paste_dialog import PasteDialog
from companion_ui.games.cage_match.editor.tree import Tree, branches
from companion_ui.widgets.containers import Parchment, Scroll
from companion_ui.widgets.keys import TakesKeys
from companion_ui.widgets.layout import Item, Painted, column, row
from companion_ui.widgets.tile import Tile

_EMPTY = "Add a part, such as “How it ended”, and then its lines.\nOr paste a sheet from elsewhere."
_MODES: dict[Mode, tuple[str, str]] = {
    "once": ("Once each", "Any player may score it, once"),
    "sole": ("One player", "A first, or a title"),
    "each": ("Every time", "The points, times a count"),
    "pool": ("Shared", "Split among two or more"),
}
_AUTOS: dict[Auto, tuple[str, str]] = {
    "sole-survivor": ("The only survivor", ""),
    "two-survivors": ("One of two survivors", ""),
    "three-survivors": ("One of three survivors", ""),
    "first-death": ("The first to die", ""),
    "stock-held": ("Stock held", "Once for each point of it"),
    "stock-lost": ("Stock lost", "Once for each point of it"),
    "stock-majority": ("A majority of the stock", "Their own, or a named character’s"),
    "no-majority": ("No majority", "None of those named has 51% alone"),
    "no-joint-majority": ("No joint majority", "Those named lack 51% together"),
}
_NEEDS: dict[Needs, str] = {
    "alive": "Alive at the end",
    "died": "Has died",
    "second-died": "Second character died",
}


class ScoreSheetTab(Painted, TakesKeys):
    def __init__(self, binding: DraftBinding) -> None:
        self._binding, self._draft = binding, binding.draft
        self.tree, self._tools, self._wording = Tree(_EMPTY), row(gap=5), row(gap=6)
        self._scroll = Scroll(column(self.tree))
        page = Parchment(column(self._scroll, margin=10))
        super().__init__(column(self._tools, (page, 1), self._wording, gap=8))
        self.tree.picked.connect(lambda spot: binding.go_to((*spot, "text")))

    @property
    def chosen(self) -> Spot:
        """The line at the binding's place or, if that has gone, the nearest one before it."""
        spot = self._binding.spot
        lines = [branch.spot for branch in self.tree.branches]
        place = [step for step in spot if isinstance(step, int)] if spot[0] == "sheet" else []
        before = [at for at in lines if list(at[1::2]) <= place]
        return (before or lines[:1] or [()])[-1]

    def retype(self) -> None:
        self.tree.show_branches(branches(self._draft))
        self.tree.show_branches(self.tree.branches, self.chosen)

    def reshape(self) -> None:
        self.retype()
        self.tree.reveal(self._scroll)
        binding, spot = self._binding, self.chosen
        self._tools.refill(*self._toolbar(spot))
        if not spot:
            self._wording.refill()
            return
        key = binding.spot[-1] if binding.spot[:-1] == spot else "text"
        binding.spot = (*spot, "points" if key == "points" else "text")
        text = binding.line((*spot, "text"), "The wording")
        text.end(False)
        points = binding.number((*spot, "points"), "None", -1000, 1000).wide(100)
        text.returnPressed.connect(partial(points.setFocus, Qt.FocusReason.TabFocusReason))
        points.returnPressed.connect(partial(binding.do, self._next_line))
        self._wording.refill(
            (captioned("Wording. Enter goes on to its points, then to a new line", text), 1),
            captioned("Points", points),
        )

    def take_key(self, key: str) -> bool:
        lines = [branch.spot for branch in self.tree.branches]
        by = {"Up": -1, "Down": 1, "PgUp": -10, "PgDown": 10}.get(key)
        if by and lines:
            index = max(0, min(len(lines) - 1, lines.index(self.chosen) + by))
            self._binding.go_to((*lines[index], "text"))
        return bool(by)

    def settings(self) -> list[Item]:
        binding, draft, spot = self._binding, self._draft, self.chosen
        if not spot:
            return []
        line, cast = draft.get(spot), draft.cast()
        mode, who = draft.inherited(spot, "mode") or "once", draft.inherited(spot, "who")
        modes = [
            Tile(
                label,
                partial(binding.put, (*spot, "mode"), None if known == mode else known),
                look="quiet",
                lit=known == line.get("mode", mode),
                size=16,
                centred=True,
                name=f"mode {known}",
            ).high(40)
            for known, (label, _) in _MODES.items()
        ]
        for tile, (_, hint) in zip(modes, _MODES.values(), strict=True):
            tile.setToolTip(hint)
        anyone = f"{cast[who]}, as above" if who else "Anyone"
        whos = [(None, anyone, ""), *((n, short or "Unnamed", "") for n, short in cast.items())]
        autos = [(None, "No: the table ticks it", ""), *((a, *w) for a, w in _AUTOS.items())]

        def pick(key: str, label: str, now: str, ask: Callable[[Spot], object]) -> Tile:
            return picker(label, now, partial(ask, (*spot, key)), (*spot, key), lit=key in line)

        owner = pick(
            "who",
            "Scored by",
            cast.get(line.get("who"), anyone),
            lambda at: binding.choose("Who may score it?", at, whos),
        )
        ticking = [
            pick(
                "auto",
                "Ticks itself",
                _AUTOS[line["auto"]][0] if "auto" in line else "No",
                lambda at: binding.choose("Does the app tick it?", at, autos),
            )
        ]
        if "auto" not in line:
            needs = [(None, "Nothing", ""), *((need, words, "") for need, words in _NEEDS.items())]
            ticking.append(
                pick(
                    "needs",
                    "Needs",
                    _NEEDS[line["needs"]] if "needs" in line else "Nothing",
                    lambda at: binding.choose("What must the app have tracked?", at, needs),
                )
            )
        if "majority" in line.get("auto", "") or "of" in line:
            why = "The line asks about these characters’ stock, not the claimant’s."
            named = ", ".join(cast[number] for number in line.get("of", ())) or "The claimant’s"
            options = list(cast.items())
            ticking.append(
                pick(
                    "of",
                    "Whose stock",
                    named,
                    lambda at: binding.tick("Whose stock?", why, at, options),
                )
            )
        theme = draft.inherited(spot, "theme") or "Its part’s"
        return [
            row(*modes, gap=4),
            row(owner, *ticking, gap=4),
            row(
                binding.tags((*spot, "tags")),
                binding.switch((*spot, "blind"), "Only if played blind").high(50),
                gap=4,
            ),
            row(
                (captioned("Only one of the group…", binding.line((*spot, "group"), "None")), 1),
                (captioned("On the page…", binding.line((*spot, "theme"), theme)), 1),
                gap=4,
            ),
        ]

    def _toolbar(self, spot: Spot) -> list[Item]:
        binding, draft = self._binding, self._draft
        nothing = "" if spot else "Add a part first."

        def adding(label: str, change: Callable[[], Spot], refused: str = "") -> Tile:
            action, name = partial(binding.do, change), f"add {label.lower()}"
            return Tile(label, action, icon="plus", size=16, refused=refused, name=name).snug(38)

        after_its_part = ("sheet", spot[1] + 1 if spot else 0)
        paste = Tile("Paste a sheet", self._paste, size=16, name="paste").snug(38)
        handles = [
            binding.small(icon, verb, ("line",), partial(change, spot))
            for icon, verb, change in (
                ("left", "Outdent", draft.outdent),
                ("right", "Indent", draft.indent),
                ("chevron", "Move up", partial(draft.shift, by=-1)),
                ("down", "Move down", partial(draft.shift, by=1)),
                ("cross", "Remove", draft.remove),
            )
            if spot
        ]
        return [
            adding("Part", partial(draft.insert, after_its_part, {})),
            adding("Line", self._next_line, nothing),
            adding("Bonus", partial(draft.append, (*spot, "lines"), {}), nothing),
            paste,
            None,
            *handles,
        ]

    def _next_line(self) -> Spot:
        """Under a heading, or else after the chosen line."""
        spot = self.chosen
        if "points" not in self._draft.get(spot):
            return self._draft.append((*spot, "lines"), {})
        return self._draft.insert((*spot[:-1], spot[-1] + 1), {})

    def _paste(self) -> None:
        self._binding.lay_over(PasteDialog(self._binding))
