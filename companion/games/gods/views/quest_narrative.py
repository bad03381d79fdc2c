"""Tells each quest from its facts and told lines, a paragraph to a challenge."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from companion.games.gods.cards import Face
from companion.games.gods.quest_state import Quest, Tale
from companion.games.gods.rules import aftermath, scenes
from companion.games.gods.rules.facts import (
    Bypassed,
    GiftGiven,
    QuestBegan,
    QuestEnded,
    Relabelled,
    Resulted,
    SceneBegan,
    Shifted,
    Went,
)
from companion.games.gods.rules.tapestry import link_in_words
from companion.games.gods.state import Thread
from companion.games.gods.tables import TERRAINS, Standing, Trait, is_success
from companion.games.gods.views.book.past import BRIEFINGS, SagaPast
from companion.games.gods.views.challenges import challenge_page, picture_of
from companion.games.gods.views.faces import faces, god_key
from companion.rules.happenings import Happening, night
from companion.rules.narrative import (
    Beat,
    Change,
    Changes,
    Episode,
    Gloss,
    Picture,
    Scene,
    TurningPoint,
    credits,
    days,
    ordinal,
    telling,
    weight_of,
)
from companion.rules.outline import public_steps
from companion.rules.shelves import names
from companion.rules.told import Occasion, key_of
from companion.rules.wording import capital, listed, uncapital

_MEANS: dict[Trait, str] = {
    "Warfare": "by force of arms",
    "Wisdom": "by wisdom",
    "Craft": "by cunning work",
    "Travel": "by hard travel",
    "Speech": "with well-chosen words",
}
_DEEDS: dict[str, str] = {  # by the kind of challenge
    "army": "broke through",
    "creature": "got the better of it",
    "obstacle": "cleared the way",
    "territory": "led them through",
    "magic": "broke the spell",
    **dict.fromkeys(TERRAINS, "brought them across"),
}
_TURNS: dict[Standing, str] = {
    "Patron": "{god} becomes patron to {heroes}",
    "Pleased": "{god} is pleased with {heroes}",
    "Watching": "{god} watches {heroes}",
    "Apathetic": "{god} turns away from {heroes}",
    "Offended": "{god} is offended by {heroes}",
    "Enemy": "{god} becomes the enemy of {heroes}",
}
_LAPSED = "{god} is no longer patron to {heroes}"
_CAUSES = {
    "action": "{heroes} caught the god’s eye.",
    "for": "{heroes} had served {god}’s cause.",
    "against": "{heroes} had crossed {god}.",
    "drawn in": "A tragedy drew {god} into the quest.",
    "gift": "The Gift was given, and {god} owed no more.",
}
_ALL = {3: "all three", 4: "all four", 5: "all five", 6: "all six", 7: "all seven"}


@dataclass
class _Part:
    """The opening of a quest, one challenge, or the end."""

    label: str = ""
    kind: str = ""
    plain: str = ""  # what is said of it if nobody told it; a challenge's comes of its results
    begun: list[Occasion] = field(default_factory=list)
    deeds: list[Occasion] = field(default_factory=list)
    results: list[Resulted] = field(default_factory=list)
    shifts: list[Occasion] = field(default_factory=list)
    gifts: list[GiftGiven] = field(default_factory=list)
    margin: list[Gloss] = field(default_factory=list)
    bypassed: bool = False


class QuestTeller:
    def __init__(self, past: SagaPast, journal: Sequence[Happening]) -> None:
        self._past, self._saga = past, past.saga
        self._names = past.saga.names_by_seat
        self._colours = past.saga.colours_by_seat
        self._faces = faces(past.saga)
        self._occasions = {one.key: one for quest in past.occasions.values() for one in quest}
        last = {told.entry: told for told in journal if told.entry}
        standing = (one for one in journal if not one.struck and last.get(one.entry, one) is one)
        self._steps: dict[int, list[tuple[str, Happening]]] = defaultdict(list)
        within = False
        for move, step in public_steps(standing, past.story):
            within |= move in BRIEFINGS
            if within:
                self._steps[past.quest_at(step[0].step)] += [(move, told) for told in step]
            within &= move != aftermath.Fade.__name__
        self._threads: dict[int, list[tuple[Thread, str]]] = defaultdict(list)
        for thread, cause in past.threads:
            self._threads[thread.era].append((thread, cause))

    def episodes(self) -> Iterator[Episode]:
        for number, quest in enumerate(self._past.begun, 1):
            steps = self._steps[number]
            parts = self._parts(steps) if steps else [_Part(plain=_remembered(quest))]
            party = quest.heroes if isinstance(quest, Tale) else []
            beats = tuple(beat for part in parts for beat in self._beats(part, party))
            pictures = list(self._pictures(number))
            if not pictures and isinstance(quest, Tale):
                pictures = [Picture(quest.target, capital(quest.thing))]
            yield Episode(
                over=ordinal(number, "quest"),
                title=quest.title,
                under=self._dateline(number, quest),
                beats=beats,
                pictures=tuple(pictures),
                closing=self._closing(number),
                day=night(steps[0][1].at) if steps else self._past.date_of(number),
                starts="page" if steps else "anywhere",
            )

    def _pictures(self, number: int) -> Iterator[Picture]:
        for scene in self._past.scenes[number].values():
            page = challenge_page(self._past.quests[number], scene.challenge)
            drawn = picture_of(self._saga, page, scene.picture or scene.kind)
            yield Picture(drawn, capital(scene.label))

    def _dateline(self, number: int, quest: Tale | Quest) -> str:
        stamps = [told.at for _, told in self._steps[number]]
        how = f"Played and {quest.outcome.lower()}" if isinstance(quest, Tale) else "Begun"
        when = f" {days(stamps if isinstance(quest, Tale) else stamps[:1])}" if stamps else ""
        if isinstance(quest, Tale) and quest.date:
            when = f", {quest.date}"
        began = self._past.briefings.get(number)
        oracle = f", with {began[0].oracle} as the Oracle" if began else ""
        return f"{how}{when}{oracle}{', and still under way' * isinstance(quest, Quest)}"

    def _parts(self, steps: Sequence[tuple[str, Happening]]) -> list[_Part]:
        """Happenings from before there were facts are known by their topics."""
        parts = [_Part(plain=steps[0][1].quote)]
        challenges: dict[int | None, _Part] = {}
        actions: dict[int, _Part] = {}
        for move, told in steps:
            part, occasion = parts[-1], self._occasions.get(key_of(told))
            own = [occasion] if occasion else []
            if began := told.fact(QuestBegan):
                part.begun, part.plain = own, _briefing(began)
                part.margin += [Gloss("Goal", began.goal), Gloss("For", began.given_by)]
            elif told.topic == "scene":
                scene = told.fact(SceneBegan)
                label = scene.label if scene else told.text.removesuffix(".")
                parts.append(_Part(label, scene.kind if scene else "", begun=own))
                if scene:
                    challenges[scene.challenge] = parts[-1]
            elif went := told.fact(Went):
                comes = "come" if went.heroes[1:] else "comes"
                gloss = Gloss(listed(went.heroes), f"{comes} here, as the party splits")
                challenges.get(went.challenge, part).margin.append(gloss)
            elif told.topic == "result":
                result = told.fact(Resulted)
                if result:
                    part = actions[result.action] = challenges.get(result.challenge, part)
                    part.results.append(result)
                part.deeds += own
                part.margin.append(self._roll(told, result))
            elif bypassed := told.fact(Bypassed):
                part = challenges.get(bypassed.challenge, part)
                part.deeds += own
                part.bypassed = True
            elif (renamed := told.fact(Relabelled)) and renamed.challenge in challenges:
                part = challenges[renamed.challenge]
                part.label, part.kind = renamed.label, renamed.kind or part.kind
            elif (shift := told.fact(Shifted)) and shift.why != "fading":
                actions.get(shift.action, part).shifts += own
            elif told.topic == "standing" and move != aftermath.Fade.__name__:
                part.deeds += own
                part.margin.append(Gloss("", told.text.removesuffix(".")))
            elif told.topic == "ended":
                ended = told.fact(QuestEnded)
                parts.append(_Part(plain=_ending(ended) if ended else told.text, deeds=own))
            elif gift := told.fact(GiftGiven):
                part.gifts.append(gift)
            elif told.topic == "faded" and occasion and occasion.words:
                parts.append(_Part("Afterwards", deeds=own))
            elif move in names(scenes.Disclose, aftermath.Advance, aftermath.TakeGift):
                words = f"{told.text} {told.quote}".strip().removesuffix(".")
                part.margin.append(Gloss("", words))
        return parts

    def _roll(self, told: Happening, result: Resulted | None) -> Gloss:
        colour = self._colours.get(told.seat) if told.seat else None
        if result is None:
            return Gloss("", told.text.removesuffix("."), colour)
        god = self._saga.the_god(result.god) if result.god else ""
        aim = {"act": "", "ask": f"asks {god}: ", "distract": f"distracts {god}: "}[result.aim]
        total = "" if result.total is None else f" {result.total}"
        words = f"{aim}{result.trait}{total}, {result.result.split()[0].lower()}"
        return Gloss(result.hero, words, colour)

    def _beats(self, part: _Part, party: Sequence[str]) -> Iterator[Beat]:
        """A god who only begins or ceases to watch is left to the margin, unless it was told."""
        turns, margin = [], list(part.margin)
        for (god, now), group in _net_shifts(part.shifts).items():
            turn = self._turn(god, now, group, part, party)
            told = [one for _, occasions in group.values() for one in occasions]
            gifted = all(
                (fact := one.happening.fact(Shifted)) and fact.why == "gift" for one in told
            )
            if weight_of(told) or not (now in ("Watching", "Apathetic") or gifted):
                turns.append(turn)
            else:
                margin.append(Gloss("", turn.title))
        every = [*part.begun, *part.deeds]
        sentences = telling(every)
        if part.label and not telling(part.deeds):
            sentences += (_outcome(part),)
        sentences = sentences or (part.plain,)
        lead = f"{capital(part.label).rstrip('.')}." if part.label else ""
        yield Scene(lead, sentences, (*margin, *credits(every, self._names)), weight_of(every))
        yield from turns
        for gift in part.gifts:
            title = f"{self._saga.the_god(gift.giver, first=True)} gives {gift.hero} a Gift"
            face = self._faces.get(god_key(gift.giver))
            yield TurningPoint(title, (capital(gift.gift),), face, weight=1)

    def _turn(
        self, god: Face, now: Standing, group: "_Group", part: _Part, party: Sequence[str]
    ) -> TurningPoint:
        name, everyone = self._saga.the_god(god), set(group) == set(party)
        heroes = _ALL[len(group)] if everyone and len(group) in _ALL else listed(list(group))
        told = [one for _, occasions in group.values() for one in occasions]
        last = told[-1].happening.fact(Shifted)
        assert last
        cause = _CAUSES[last.why].format(heroes=heroes, god=name)
        for result in part.results:
            if result.action == last.action:
                cause = _by_action(result, god, name)
        before: dict[Standing, list[str]] = defaultdict(list)
        for hero, (was, _) in group.items():
            before[was].append(hero)
        margin = (
            Gloss(capital(heroes) if len(before) == 1 else listed(who), f"from {was} to {now}")
            for was, who in before.items()
        )
        first = self._saga.the_god(god, first=True)
        lapsed = now == "Pleased" and set(before) == {"Patron"}
        return TurningPoint(
            title=(_LAPSED if lapsed else _TURNS[now]).format(god=first, heroes=heroes),
            sentences=tuple(dict.fromkeys(telling(told))) or (capital(cause),),
            face=self._faces.get(god_key(god)),
            margin=(*margin, *credits(told, self._names)),
            weight=weight_of(told) + 2 * (now in ("Patron", "Enemy")),
        )

    def _closing(self, number: int) -> Changes | None:
        """Lists the quest's last change between each pair of gods."""
        latest = {frozenset((one.god, one.other)): (one, why) for one, why in self._threads[number]}
        changes = []
        for thread, cause in latest.values():
            gods, link = [thread.god, thread.other], thread.now
            if link == "Creditor":
                gods, link = gods[::-1], "Owing"
            god, other = map(self._saga.god_name, gods)
            pair = tuple(self._faces.get(god_key(one)) for one in gods)
            changes.append(Change(link_in_words(god, other, link, now=True), cause, link, pair))
        return Changes("What changed on the Tapestry", tuple(changes)) if changes else None


_Group = dict[str, tuple[Standing, list[Occasion]]]  # by hero: where it began, and each step


def _net_shifts(shifts: Sequence[Occasion]) -> dict[tuple[Face, Standing], _Group]:
    """Repeated steps become one, and so do those that take several heroes to one standing."""
    steps: dict[tuple[Face, str], list[tuple[Shifted, Occasion]]] = defaultdict(list)
    for one in shifts:
        if fact := one.happening.fact(Shifted):
            steps[fact.god, fact.hero].append((fact, one))
    groups: dict[tuple[Face, Standing], _Group] = defaultdict(dict)
    for (god, hero), each in steps.items():
        was, now, told = each[0][0].was, each[-1][0].now, [one for _, one in each]
        if was != now or weight_of(told):
            groups[god, now][hero] = was, told
    return groups


def _by_action(result: Resulted, god: Face, name: str) -> str:
    if result.aim == "distract" and result.god == god:
        return f"{result.hero} drew {name}’s eye elsewhere."
    if result.card == god:
        return f"{result.hero} called on a Gift, and it was {name} who answered."
    if result.result in ("Tragedy", "Legendary success"):
        seen = "meet with tragedy" if result.result == "Tragedy" else "do a deed of legend"
        return f"{name} saw {result.hero} {seen}."
    return f"{result.hero} had begged for help, and help has its price."


def _briefing(began: QuestBegan) -> str:
    goal = uncapital(began.goal)
    reason = f", {uncapital(began.reason)}" if began.reason else "."
    return f"{capital(began.given_by)} sent {listed(began.heroes)} to {goal}{reason}"


def _ending(ended: QuestEnded) -> str:
    return f"So {listed(ended.heroes) or 'the heroes'} {uncapital(ended.deed)}."


def _remembered(quest: Tale | Quest) -> str:
    """A sentence for a quest that has no steps in this file."""
    if isinstance(quest, Quest):
        return "Its story is yet to be told."
    return f"{listed(quest.heroes) or 'The heroes'} set out to {uncapital(quest.goal)}."


def _outcome(part: _Part) -> str:
    """One plain sentence for a challenge."""
    acts = [result for result in part.results if result.aim == "act"]

    def who(*results: str, but: str = "") -> str:
        heroes = dict.fromkeys(one.hero for one in acts if one.result in results)
        return listed([hero for hero in heroes if hero != but])

    last = next((one for one in reversed(acts) if one.overcame), None)
    stricken, faltered = who("Tragedy"), who("Failure")
    setbacks = [f"{faltered} faltered"] * bool(faltered)
    setbacks += [f"{stricken} met with tragedy"] * bool(stricken)
    gains = [one.result for one in acts if is_success(one.result)]
    if last:
        helpers = who(*gains, but=last.hero)
        means = f"with the Gift of {last.gift}" if last.gift else _MEANS[last.trait]
        deed = _DEEDS.get(part.kind, "prevailed")
        hero = f"{last.hero}, helped by {helpers}," if helpers else last.hero
        end = f"{hero} {deed} {means}"
    elif part.bypassed:
        end = "the heroes found a way round"
    elif gains:
        end = f"{who(*gains)} gained ground"
    elif setbacks:
        return f"{' and '.join(setbacks)}."
    else:
        end = "the heroes stood against it" if part.deeds else "this lay in the heroes’ way"
    return f"{' and '.join(setbacks)}, but {end}." if setbacks else f"{capital(end)}."
