"""The list of GM moves, shown as reminders. The GM need not pick one before speaking."""

SOFT_MOVES = {
    "What do you do?": "Set the scene, then ask",
    "Enrich the world": "Smells, sounds, oddities",
    "Follow through": "What must happen, does",
    "Ask a question": "Their answer is true",
    "Dangle a chance": "Free, or at a price",
}
YESES = {
    "Yes": "It can be done, so it is",
    "Yes, if": "A test, time, a tool or help",
    "Yes, but": "It works, at a cost",
}
ARMOUR_ADVICE = "Heavier armour helps Defend and hinders Stunt."
HARD_MOVES = {
    "Announce badness": "A sign, on a card",
    "Deliver badness": "A card comes true",
    "A monster’s move": "One from its card",
    "An unwelcome truth": "Bad news, plainly",
    "Deal damage": "A monster’s, or 1D",
    "Use something up": "A Quiver, a torch",
    "Turn it against them": "Their deed rebounds",
    "Separate them": "A door, a drop, a tide",
    "An opening for one": "It suits their talents",
    "Show a drawback": "Of their kit or calling",
    "A hard choice": "Both ways hurt",
}
