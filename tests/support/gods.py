"""A real Table of Game of the Gods. Open rolls are given as real dice; secret ones are scripted."""

from companion.games.gods.game import GAME
from companion.games.gods.rules.actions import Act
from companion.games.gods.rules.aftermath import Abandon, Fade, PassTime, Triumph
from companion.games.gods.rules.corrections import SetStanding
from companion.games.gods.rules.heroes import MakeHero
from companion.games.gods.rules.misfortune import MoveThreat
from companion.games.gods.rules.pantheon import ClosePantheon, NameGod, Weave
from companion.games.gods.rules.quest_prep import (
    ChangeRoad,
    ChangeSides,
    NameQuest,
    RollQuest,
    TakeHook,
    WorkOn,
)
from companion.games.gods.rules.rulings import EnemyIntervenes, Rule
from companion.games.gods.rules.scenes import (
    Brief,
    BriefInPart,
    Bypass,
    ExtraSceneByHand,
    NextScene,
)
from companion.games.gods.sample import play_sample
from companion.games.gods.setup import HouseRules, Setup
from companion.games.gods.views.book.past import page_in_play
from companion.games.gods.views.challenges import challenge_page
from companion.rules.chance import Seeded
from companion.rules.seats import HOST, Seat
from companion.table.table import Table
from tests.support.self_play import random_move
from tests.support.sitting import NAMES, Scripted

ORACLE, ANA, BEN, CY, DEE = map(Seat, range(1, 6))
HEROES = ("Ana", "Ben", "Cy", "Dee", "Eos", "Fen", "Gaia")
GODS = {"KD": "Aurex", "QD": "Melisse", "JD": "Tavi", "KC": "Brontor", "QS": "Nyssa"}
PATRON, STRANGER = "KD", "QS"


class Gods:
    """Every hero has Warfare +2, Wisdom +1 and Craft +1, and serves Aurex, who gave their Gift."""

    def __init__(
        self, campaign, heroes=3, *, shared_deck=False, seed=b"test", names=NAMES, **house
    ):
        self.campaign, self.chance = campaign, Scripted(seed)
        setup = Setup(shared_deck=shared_deck, house=HouseRules(**house))
        self.table = Table.start(campaign, GAME, setup, names[: heroes + 1], self.chance)
        for card, name in GODS.items():
            self.host(NameGod(card=card, name=name, domain="Things"))
        self.host(ClosePantheon())
        for seat, name in zip(self.state.players, HEROES, strict=False):
            self.make_hero(seat, name)

    @property
    def state(self):
        return self.table.state

    @property
    def quest(self):
        return self.state.quest or self.state.own_prepared[0]

    @property
    def tokens(self):
        return [challenge.tokens for challenge in self.quest.road]

    @property
    def outcome(self):
        return self.state.action.effects.total, self.state.action.effects.result

    def play(self, seat, move):
        self.table.play(seat, move)
        return self

    def host(self, *moves):
        for move in moves:
            self.play(HOST, move)
        return self

    def offer(self, move, seat=HOST):
        return GAME.offer(self.state, seat, move)

    def make_hero(self, seat, name):
        traits = {"best": "Warfare", "second": "Wisdom", "third": "Craft"}
        return self.play(seat, MakeHero(name=name, patron=PATRON, gift="a spear", **traits))

    def roll_quest(self, goal="46", reason="33", road=None, *terrains):
        road = road or "1235612"[: len(self.state.at_hand)]
        self.chance.script = [goal, reason, road, *terrains]
        return self.host(RollQuest())

    def begin(self, *, scenes=1, giver=None, opposed=None):
        """Brief a quest and go on to that challenge, bypassing any before it."""
        self.roll_quest()
        for side, god in (("giver", giver), ("opposed", opposed)):
            if god:
                self.play(self.state.oracle, ChangeSides(side=side, god=god))
        self.host(Brief())
        for scene in range(scenes):
            self.host(*[Bypass()] * bool(scene), NextScene())
        return self

    def roll(self, face, trait="Travel", seat=ANA, move=Act, **more):
        return self.play(seat, move(trait=trait, face=face, **more))

    def draw(self, card, ruling=None, trait="Travel", seat=ANA, gift=1):
        parts = {"rank": card} if card == "Joker" else {"rank": card[:-1], "suit": card[-1]}
        self.play(seat, Act(trait=trait, gift=gift, **parts))
        return self.host(Rule(ruling=ruling)) if ruling else self

    def stand(self, god, standing, seat=ANA):
        return self.play(seat, SetStanding(god=god, standing=standing))

    def standing(self, god, seat=ANA):
        return self.state.heroes[seat].standing(god)

    def weave(self, god, other, link):
        return self.host(Weave(god=god, other=other, link=link))

    def win(self):
        while not self.quest.won:
            self.host(Bypass() if self.quest.open else NextScene())
        return self.host(Triumph())

    def finish(self, *, long=False):
        return self.win().host(PassTime(long=long), Fade())


def sample_table(campaign, names):
    tables = []

    def start(setup, names):
        tables.append(Table.start(campaign, GAME, setup, names, Seeded(b"sample")))
        return tables[0]

    play_sample(start, names)
    return tables[0]


WEIGHTS = {
    **dict.fromkeys(("Please", "Cross", "AskGods", "RollQuest", "ExtraScene", "NameGod"), 0.4),
    **dict.fromkeys(("SetThreats", "SplitParty", "Retire", "NewOracle", "AddSeat"), 0.15),
    **dict.fromkeys(("CallOnPatron", "EnemyIntervenes", "Distract", "ComeBack"), 6),
    **dict.fromkeys(("ChangeObject", "ChangeReason", "ChangeSides", "NameQuest", "TakeUp"), 2),
    **dict.fromkeys(("TakeHook", "WorkOn"), 2),
    "ChangeKind": 0.3,
    **dict.fromkeys(("ChoosePatron", "Reshuffle", "Disclose", "CloseHook"), 2),
    "Abandon": 0.1,
    "BringIn": 0,  # no random answer is a set of sheets
    "TitleGod": 0.2,
    **dict.fromkeys(("SwitchDice", "SwitchCards", "Regroup"), 0.2),
    "Bypass": 0.2,
    "ClosePantheon": 0.03,
    "Discard": 6,
    "Fade": 0.3,
    "Flip": 40,
    "Leave": 0.15,
    "StepAway": 0.3,
}


def play_quests(table, random, quests, weights=WEIGHTS):
    """Random play, but for heroes who mostly use their best trait. Yields each move made."""
    for _ in range(400 * quests):
        seat, name, answers, about = random_move(table, random, weights)
        if name == "Act" and random.random() < 0.8:
            traits = table.state.heroes[seat].traits
            answers["trait"] = max(traits, key=traits.get)
        if "rank" in answers and random.random() < 0.7:
            answers = {key: value for key, value in answers.items() if key not in ("rank", "suit")}
        elif "rank" in answers and random.random() < 0.5:  # allied gods would seldom come up
            giver = table.state.heroes[seat].gifts[answers["gift"] - 1].giver
            answers |= {"rank": giver[0], "suit": giver[1]}
        table.send(seat, name, answers, about=about)
        yield name, answers
        if table.state.quests_over == quests and table.state.phase == "between":
            return
    raise AssertionError(f"{quests} quests were not finished.")


def _prepared(gods, variant):
    gods.roll_quest(*(("11", "12", "124", "5"), ("66", "56", "653"))[variant])


def _road_ahead(gods, variant):
    gods.roll_quest("46", "33", ("123", "156")[variant]).host(Brief(), NextScene()).roll(2)
    gods.host(ExtraSceneByHand(die=1))


def _held_back(gods, variant):
    gods.roll_quest("46", ("33", "45")[variant])
    gods.play(ORACLE, NameQuest(name="The Hunt", label=("the Boar", "the Bull")[variant]))
    gods.host(BriefInPart(), NextScene())


def _abandoned(gods, variant):
    _held_back(gods, variant)
    gods.host(Abandon())


def _reason_never_told(gods, variant):
    gods.roll_quest("46", ("33", "45")[variant]).host(BriefInPart()).finish()


def _tragedy_s_tokens(gods, variant):
    gods.begin().roll(1).play(ORACLE, MoveThreat(to=(1, 3)[variant]))


def _intervention_s_token(gods, variant):
    gods.begin(opposed="KC")
    for _ in range(2):  # the first variant empties a challenge
        gods.draw(STRANGER, "neither", trait="Warfare")
        gods.play(ORACLE, EnemyIntervenes(god="KC", source=(1, 3)[variant]))
    gods.draw(STRANGER, "neither")


def _hook_and_picture(gods, variant):
    gods.begin().roll_quest().play(ORACLE, WorkOn(page=gods.state.prepared[0].page))
    gods.play(ORACLE, TakeHook(hook=0, words=("Tavi lied", "Nyssa’s ring")[variant]))
    gods.play(ORACLE, WorkOn(page=gods.quest.page))
    for ahead in gods.quest.ahead:
        picture = ("sea", "person")[variant]
        gods.play(ORACLE, ChangeRoad(challenge=ahead.number, change="picture", picture=picture))
        page = challenge_page(page_in_play(gods.state), ahead.number)
        gods.table.portraits.illustrate(page, (None, b"a photo")[variant])
        gods.table.book(ORACLE).write(page, page, ("", "The troll is Tavi.")[variant])


def _reordered(gods, variant):
    number = gods.begin().quest.road[1].number
    gods.play(ORACLE, ChangeRoad(challenge=number, change=("later", "roll")[variant]))


SECRETS = {
    play.__name__.strip("_"): play
    for play in (
        *(_prepared, _road_ahead, _held_back, _abandoned, _reason_never_told),
        *(_tragedy_s_tokens, _intervention_s_token, _reordered, _hook_and_picture),
    )
}
"""Each plays one of two variants, which differ only in something that the Oracle alone knows."""


def with_secret(campaign, name, variant):
    gods = Gods(campaign)
    SECRETS[name](gods, variant)
    for table, columns in (("steps", ["at"]), ("games", ["started", "played"])):
        for column in columns:
            campaign.file.db.execute(f"update {table} set {column} = '2030-01-01T20:00:00+00:00'")
    return gods.table


def by_hand(host, seat, trait, came_up):
    """At the console: a real die, as "6", or a real card, as "card 7" or "card KH"."""
    host.click(f"seat {seat}")
    roll_by_hand(host, trait, came_up)


def roll_by_hand(host, trait, came_up):
    """The same, once the hero is chosen."""
    card = came_up.startswith("card ")
    if not host.find(real := f"real {'rank' if card else 'face'}").lit:
        host.click(real)
    parts = came_up.removeprefix("card ")
    host.click(f"{'gift' if card else 'die'} {trait}", *(f"option {part}" for part in parts))
