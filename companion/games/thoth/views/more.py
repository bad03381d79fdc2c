"""The headings under More. A move gets its heading by being named here."""

from companion.games.thoth.rules import (
    ability_tests,
    corrections,
    custom_content,
    doom,
    fold_moves,
    fold_shortcuts,
    gear,
    harm,
    homecoming,
    levels,
    maps,
    monsters,
    party,
    travel,
    weapons,
)
from companion.rules.seating import SEATING
from companion.rules.shelves import shelf

MORE = (
    shelf(
        *(harm.Heal, monsters.EndFight, harm.Dies, ability_tests.GiveUp),
        *(doom.Announce, doom.Deliver, doom.Waive, corrections.DiscardBadness),
        heading="Fights and doom",
    ),
    shelf(
        *(custom_content.PlayCard, custom_content.WriteCard, custom_content.ForgetCard),
        heading="Our own moves",
    ),
    shelf(
        *(homecoming.GoHome, levels.GoUp, levels.GoDown, levels.ReturnTo, levels.ShowCity),
        corrections.NameLevel,
        heading="The levels",
    ),
    shelf(
        *(levels.ShowMap, travel.SwitchUncovering, maps.PublishMap, maps.MarkOnPaper, maps.FitMap),
        heading="The map",
    ),
    shelf(
        *(party.TakeSpare, party.Swap, party.HandOver, party.ShowExplorer, party.SplitParty),
        *(travel.Regroup, corrections.SetCondition, party.NoteAnswer, party.CopyExplorer),
        heading="The explorers",
    ),
    shelf(
        *(gear.TakeLoot, gear.LoseLoot, weapons.Wield, gear.FindItem, gear.LoseItem),
        *(gear.PassItem, gear.TagItem, gear.TakeQuiver, gear.RepairShield),
        heading="Equipment and loot",
    ),
    shelf(
        *SEATING,
        *(levels.TakeOver, ability_tests.SwitchDice, doom.SwitchDoomDice),
        heading="The seats",
    ),
    shelf(
        *(fold_moves.AddDistrict, fold_moves.BringSketch, fold_shortcuts.SkipWriter),
        *(fold_shortcuts.Reassign, fold_shortcuts.QuickFill, maps.RewordDistrict),
        heading="Folded sheets",
    ),
    shelf(
        *(corrections.CorrectExplorer, corrections.CorrectItem, corrections.Revive),
        *(corrections.CorrectDoom, corrections.CorrectOwed),
        heading="Corrections",
    ),
)
