"""How to play Gadding-Thoth."""

from companion.rules.primer import Page, Point

BLURB = "Invent a drowned city, then loot it"

PAGES = (
    Page(
        "Make a drowned city",
        (
            Point(
                "fold",
                "Write, fold, pass",
                "Answer one prompt about a district, without seeing the other answers, and pass "
                "it left.",
            ),
            Point(
                "map",
                "Draw what you get",
                "Whoever holds a sheet last reads it all and maps the place, with a way up and a "
                "way down.",
            ),
            Point(
                "party",
                "Fold a party",
                "The explorers are written blind too. There are more of them than of you, so you "
                "share them out.",
            ),
        ),
        "Stuck for words? Every prompt comes with three ideas.",
    ),
    Page(
        "Explore it",
        (
            Point(
                "gm",
                "The namer is GM",
                "A district is drawn at random. Whoever named it runs it, and the rest play the "
                "explorers.",
            ),
            Point(
                "armour",
                "Test your Armour",
                "Roll three dice. To Defend, get your Armour or less. For a Stunt, get it or more.",
            ),
            Point(
                "status",
                "Test your Status",
                "Cunning and Rank pull opposite ways on your Status. The app gives the target and "
                "the odds.",
            ),
        ),
        "Miss a test, and the GM gets a hard move: something bad really happens.",
    ),
    Page(
        "Doom and danger",
        (
            Point(
                "doom",
                "Doom piles up",
                "Anything slow or loud adds a doom die. When two match, they go, and the GM gets "
                "a hard move.",
            ),
            Point(
                "fight",
                "Fight as it comes",
                "There are no turns. A melee weapon does one die of damage, and a shield can stop "
                "a blow.",
            ),
            Point(
                "stairs",
                "Go up or down",
                "The stairs lead to another district, and its namer takes over as GM.",
            ),
        ),
        "Nobody wins. Go home with the loot when the table agrees.",
    ),
)
