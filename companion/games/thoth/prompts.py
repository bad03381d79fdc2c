"""What a GM can do, as reminders. Nobody has to pick one before speaking."""

SOFT_MOVES = {
    "What do you do?": "Say how things stand, then ask",
    "Enrich the world": "Smells, sounds, small strange details",
    "Follow through": "What cannot help happening, happens",
    "Ask a question": "Let an explorer’s answer be true",
    "Dangle a chance": "Free, or at a price",
}
YESES = {
    "Yes": "It can be done, so it is",
    "Yes, if": "A test, time, a tool, help or a bargain",
    "Yes, but": "It works, and something comes of it",
}
HARD_MOVES = {
    "Announce badness": "A sign of danger, on a card",
    "Deliver badness": "A card comes true",
    "A monster’s move": "One from its card",
    "An unwelcome truth": "What they hoped was not so",
    "Deal damage": "A monster’s, or 1D",
    "Use something up": "A Quiver, a torch, a rope",
    "Turn it against them": "Their own deed rebounds",
    "Separate them": "A door, a drop, a current",
    "An opening for one": "Made for their talents",
    "Show a drawback": "Of their kit or their calling",
    "A hard choice": "Put someone on the spot",
}
