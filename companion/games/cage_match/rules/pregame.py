"""Before the story: who starts, the set-up pages, the opening scene and who knows the sheet."""

from companion.errors import Refusal
from companion.games.cage_match.state import BEFORE_THE_STORY, IN_THE_STORY, Match
from companion.rules.moves import Move, Play
from companion.rules.offers import Offer
from companion.rules.questions import which_seat
from companion.rules.seats import HOST, Seat, same_name

HOW_IT_GOES = (
    "Take turns to add one sentence to the story.",
    "Dislike a sentence? Challenge it, bid beads, and the best dice rewrite it.",
    "At the end, a sealed sheet scores whatever suited the genre.",
)
_RULES_A_PAGE = 2


def setup_pages(match: Match) -> list[tuple[str, tuple[str, ...]]]:
    """Each page's heading and paragraphs."""
    told = match.rules.told
    return [
        ("How it goes", HOW_IT_GOES),
        *(("The set-up", (page,)) for page in match.setup.scenario.setup),
        *(
            ("Special rules", told[start : start + _RULES_A_PAGE])
            for start in range(0, len(told), _RULES_A_PAGE)
        ),
    ]


def note_if_a_reader(match: Match, play: Play, seat: Seat) -> None:
    if any(same_name(match.name(seat), reader) for reader in match.setup.readers):
        play.note_seen(seat, match.setup.scenario.key)


def notice_who_has_seen(match: Match, play: Play) -> None:
    """Catch up with the campaign, which also knows of a sheet opened and then undone (C74)."""
    key = match.setup.scenario.key
    for seat in match.seated:
        if seat not in match.seen and play.seen.get((seat, key), play.has_seen(seat, key)):
            match.seen.append(seat)


class ChooseFirst(Move[Match]):
    title = "Choose who starts"
    by_host = True

    first: Seat = HOST

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase("first")
        first = which_seat(
            match,
            "Who starts?",
            match.require_present,
            default=match.suggested if match.suggested in match.present else None,
        )
        return Offer(label="Choose who starts", fields={"first": first})

    def apply(self, match: Match, play: Play) -> None:
        match.first = match.turn = self.first
        match.phase = "setup"
        play.say(f"{match.name(self.first)} starts, and reads out the set-up.", seat=self.first)


class ReadOn(Move[Match]):
    title = "Next page"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase("setup")
        last = match.page + 1 == len(setup_pages(match))
        return Offer(label="On to the characters" if last else "Next page", about=str(match.page))

    def apply(self, match: Match, play: Play) -> None:
        if match.page + 1 == len(setup_pages(match)):
            _to_the_cast(match, play)
        else:
            match.page += 1
            play.say(f"The set-up turns to page {match.page + 1}.")


class ReadBack(Move[Match]):
    """In the set-up, or in a sheet that is being read beforehand."""

    title = "Page back"
    key = "Left"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        if match.preview is None:
            match.require_phase("setup")
        if (match.page if match.preview is None else match.preview) == 0:
            raise Refusal("This is the first page.")
        return Offer(label="Page back")

    def apply(self, match: Match, play: Play) -> None:
        if match.preview:
            match.preview -= 1
            play.say(f"The table turns back to page {match.preview + 1} of the sheet.")
            return
        match.page -= 1
        play.say(f"The set-up turns back to page {match.page + 1}.")


class SkipSetup(Move[Match]):
    title = "Skip the set-up"
    key = "X"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase("setup")
        return Offer(label="Skip the set-up", hint="We know this one")

    def apply(self, match: Match, play: Play) -> None:
        _to_the_cast(match, play)


def _to_the_cast(match: Match, play: Play) -> None:
    match.phase = "cast"
    play.say("The players choose their characters.")


class Begin(Move[Match]):
    title = "Begin the story"
    key = "X"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase("cast", "opening")
        waiting = [seat for seat in match.present if not match.players[seat].character.chosen]
        if waiting and match.phase == "cast" and match.setup.cast:
            raise Refusal(f"{match.names(waiting)} must choose a character first.")
        if match.phase == "cast" and match.setup.scenario.opening:
            return Offer(label="On to the opening scene", about="cast")
        return Offer(label="Begin the story", hint=f"{match.name(match.starter)} speaks first")

    def apply(self, match: Match, play: Play) -> None:
        opening = match.setup.scenario.opening
        if match.phase == "cast" and opening:
            match.phase = "opening"
            play.say("The opening scene is read out.")
            return
        match.phase = "story"
        match.first = match.turn = match.starter
        for seat in match.seen:
            play.note_seen(seat, match.setup.scenario.key)
        play.say("The story begins.")


class AdmitSeen(Move[Match]):
    """One player who knows the sheet turns off the blind-only lines for all (C74)."""

    title = "Seen the sheet before?"
    key = "Y"
    who = "Who has seen this score sheet? Tap again to take it back."

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase(*BEFORE_THE_STORY, *IN_THE_STORY)
        if seat not in match.seen:
            match.require_seated(seat)
            return Offer(label="Has seen it")
        if match.memory.get("sheet-shown"):
            raise Refusal("The sheet has been shown at this table.")
        return Offer(label="Has not seen it after all", hint="Marked as seen")

    def apply(self, match: Match, play: Play) -> None:
        key = match.setup.scenario.key
        if play.seat in match.seen:
            match.seen.remove(play.seat)
            play.note_seen(play.seat, key, seen=False)
            play.say(f"{play.name} has not seen the score sheet after all.")
            return
        match.seen.append(play.seat)
        if match.phase not in BEFORE_THE_STORY:  # until then, undo can take back a mis-tap
            play.note_seen(play.seat, key)
        play.say(f"{play.name} has seen the score sheet before.")


def show_sheet_to_all(match: Match, play: Play) -> None:
    play.remember("sheet-shown")
    for seat in match.seated:
        play.note_seen(seat, match.setup.scenario.key)


class ReadSheet(Move[Match]):
    """Once anyone knows the sheet, everyone may read it (C75)."""

    title = "Read the score sheet"
    key = "L"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_floor(*BEFORE_THE_STORY, *IN_THE_STORY)
        if not match.seen:
            raise Refusal("This game is blind: the sheet is sealed until the story ends.")
        if match.preview is not None:
            if match.preview + 1 == len(match.score_sheet.pages):
                return Offer(label="Put the sheet away", about=str(match.preview))
            return Offer(label="Next page", about=str(match.preview))
        fresh = [other for other in match.seated if other not in match.seen]
        return Offer(
            label="Read the score sheet",
            hint="Someone knows it, so all may",
            confirm=f"Show the sheet? {match.names(fresh)} can never play it blind." * bool(fresh),
        )

    def apply(self, match: Match, play: Play) -> None:
        if match.preview is None:
            match.preview = 0
            match.seen += [seat for seat in match.seated if seat not in match.seen]
            show_sheet_to_all(match, play)
            play.say("The table reads the score sheet.")
        elif match.preview + 1 == len(match.score_sheet.pages):
            PutSheetAway().apply(match, play)
        else:
            match.preview += 1
            play.say(f"The table reads page {match.preview + 1} of the sheet.")


class PutSheetAway(Move[Match]):
    title = "Put the sheet away"
    key = "X"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        if match.preview is None:
            raise Refusal("The sheet is not being read.")
        return Offer(label="Put the sheet away")

    def apply(self, match: Match, play: Play) -> None:
        match.preview = None
        play.say("The score sheet is put away.")
