"""“Previously”: the latest of a game and what it leaves unsettled, short enough for one page."""

from dataclasses import dataclass

from companion.chronicle.blocks import Block, Heading, Paragraph, Quotation
from companion.chronicle.model import Chapter
from companion.chronicle.story_blocks import Road, Telling, Title, condensed, latest
from companion.rules.narrative import Scene
from companion.rules.offers import Text
from companion.rules.outline import Section

LONGEST_TEASER = 300
USUAL_LENGTH = 2400  # letters of story
_LETTERS_AN_ITEM = 600
_PICTURES = 5


@dataclass(frozen=True)
class Recap:
    chapter: Chapter
    teaser: str = ""

    @property
    def title(self) -> str:
        return f"Previously: {self.chapter.title}"

    def blocks(self, letters: int = USUAL_LENGTH) -> list[Block]:
        """Fewer `letters` make it shorter in every part."""
        narrative = self.chapter.narrative
        run: list[Block] = [Title(self.chapter.title, "Previously", "")]
        episodes = [one for one in latest(narrative.episodes) if one.beats]
        for episode in episodes:
            title = Title(episode.over, episode.title, "").in_full
            run += [Heading("section", title), Paragraph(episode.under, "aside")]
            if episode is episodes[0] and episode.pictures:
                run.append(Road(episode.pictures[-_PICTURES:]))
            run.append(Telling(tuple(condensed(episode.beats, letters // len(episodes)))))
        if not episodes:
            run.append(Paragraph("The story has not begun.", "aside"))
        most = max(1, letters // _LETTERS_AN_ITEM)
        lists = [one for one in narrative.unsettled if one.items]
        run += [Heading("section", "Where things stand")] * bool(lists)
        run += [Telling(tuple(_listed(one, most * 4 // len(lists)) for one in lists))] * bool(lists)
        if self.teaser:
            run += [Heading("section", "Next time"), Quotation(self.teaser)]
        return run


def _listed(section: Section, most: int) -> Scene:
    rest = len(section.items) - most
    return Scene(
        f"{section.heading}.", (*section.items[:most], *[f"And {rest} more."] * (rest > 0))
    )


def checked_teaser(text: str) -> str:
    return Text(ask="The teaser", optional=True, longest=LONGEST_TEASER).checked(text)
