"""How to play Game of the Gods."""

from companion.rules.primer import Page, Point

BLURB = "Heroes on quests, among feuding gods"

PAGES = (
    Page(
        "Heroes and gods",
        (
            Point(
                "oracle",
                "One Oracle",
                "One of you speaks for the gods and knows the road ahead. The rest play a hero "
                "each.",
            ),
            Point(
                "gods",
                "Twelve gods",
                "Every face card is a god. You invent a few now, and the others when they turn up.",
            ),
            Point(
                "hero",
                "Your hero",
                "Choose what they are good at, a god as their patron, and the Gift that this god "
                "gave them.",
            ),
        ),
        "The heroes play together, and the saga runs for as many quests as you like.",
    ),
    Page(
        "On a quest",
        (
            Point(
                "road",
                "Follow the road",
                "Challenges lie face down between you and the Object. Each is turned up when you "
                "reach it.",
            ),
            Point(
                "action",
                "Do something bold",
                "Say what your hero tries, roll a die and add the trait that fits. There are no "
                "turns.",
            ),
            Point(
                "threats",
                "Clear the threats",
                "A total of 4 removes one, 8 two and 12 three. A 2 or 3 adds one, and a 1 is a "
                "Tragedy.",
            ),
        ),
        "You tell your successes. The Oracle tells the rest.",
    ),
    Page(
        "Using your Gift",
        (
            Point(
                "card",
                "Draw a card",
                "It takes the place of the die, and goes up to 10. An ace or a joker is a Tragedy.",
            ),
            Point(
                "friend",
                "A friendly god",
                "A face card brings that god into it. Your patron counts 10, and so does the "
                "quest’s giver.",
            ),
            Point(
                "foe",
                "Any other god",
                "One who is against you brings a Tragedy. The rest count 1, 5 or 10, by their "
                "spheres and debts.",
            ),
        ),
        "The TV shows the odds of the die and the card before you choose.",
    ),
    Page(
        "The gods remember",
        (
            Point(
                "standing",
                "Earn their favour",
                "Act for a god, or against one, and your standing with them moves a step.",
            ),
            Point(
                "tapestry",
                "Mind the Tapestry",
                "It shows which gods are allies, which are enemies, and who owes whom.",
            ),
            Point(
                "growth",
                "Grow in legend",
                "After a quest, raise a trait and perhaps take a new Gift. Someone else may be "
                "the next Oracle.",
            ),
        ),
        "Your patron’s friends and debts are yours too.",
    ),
)
