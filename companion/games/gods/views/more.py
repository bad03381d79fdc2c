"""The headings under More. A move gets its heading by being named here."""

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
    real_pieces,
    rulings,
    scenes,
)
from companion.rules.moves import Kind
from companion.rules.seating import SEATING
from companion.rules.shelves import shelf

OF_PLAYERS: tuple[Kind, ...] = (*SEATING, real_pieces.SwitchDice, real_pieces.SwitchCards)

MORE = (
    shelf(
        *(actions.Act, actions.AskGods, actions.Distract, rulings.ChangeTrait),
        *(misfortune.MoveThreat, misfortune.Involve),
        *(scenes.Bypass, scenes.Relabel, scenes.ChangeKind),
        heading="The challenge",
    ),
    shelf(
        *(quest_prep.RollQuest, scenes.ExtraScene, scenes.ExtraSceneByHand, scenes.SplitParty),
        *(scenes.Regroup, scenes.Disclose, scenes.TakeSide, aftermath.Abandon),
        *(aftermath.PassTime, loose_ends.AddHook, loose_ends.CloseHook),
        heading="The quest",
    ),
    shelf(
        *(pantheon.NameGod, pantheon.EditGod, pantheon.TitleGod, pantheon.Weave, pantheon.Tie),
        *(favour.Please, favour.Cross, pantheon.ClosePantheon),
        heading="The gods",
    ),
    shelf(
        *(heroes.MakeHero, heroes.ChoosePatron, corrections.WriteDeed, corrections.EditHero),
        *(heroes.Retire, heroes.NewOracle),
        heading="The heroes",
    ),
    shelf(
        *(scenes.SetThreats, corrections.SetStanding, corrections.SetTrait, corrections.EditGift),
        corrections.Reshuffle,
        heading="Corrections",
    ),
    shelf(*OF_PLAYERS, heading="The seats"),
)
