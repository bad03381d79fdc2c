"""How to play the Cage Match."""

from companion.rules.primer import Page, Point

BLURB = "Tell one story, and bid to rewrite it"

PAGES = (
    Page(
        "Tell one story",
        (
            Point(
                "character",
                "Steer a character",
                "Each of you has someone in the story to look after. The others may not wish "
                "them well.",
            ),
            Point(
                "turns",
                "Add a sentence",
                "Go clockwise. Your sentence names your own character, and at most one other "
                "player’s.",
            ),
            Point(
                "sealed",
                "Guess the genre",
                "A sealed sheet pays for whatever suits this kind of tale. Nobody reads it until "
                "the end.",
            ),
        ),
        "That is enough to begin. Just say your sentence aloud.",
    ),
    Page(
        "Challenge a sentence",
        (
            Point(
                "roll",
                "Roll in secret",
                "Dislike what you heard? Call a challenge. Everyone gets six dice that only they "
                "may see.",
            ),
            Point(
                "bid",
                "Bid beads",
                "Raise or pass. Only the top bidder pays, and names a face that they rolled most "
                "often.",
            ),
            Point(
                "lucky",
                "Count that face",
                "The bidder who has most of it wins, and retells the sentence. A tie goes to the "
                "higher bid.",
            ),
        ),
        "A retelling keeps the players’ characters, and one noun or verb.",
    ),
    Page(
        "Three special beads",
        (
            Point(
                "green",
                "Green seizes",
                "You win the bidding and pay nothing. Play it before the lucky number is named.",
            ),
            Point(
                "white",
                "White gives",
                "Another player of your choosing wins the challenge. The top bidder gets their "
                "beads back.",
            ),
            Point(
                "black",
                "Black strikes out",
                "The sentence never happened, and no bid or roll can save it.",
            ),
        ),
        "Each is spent once. White beats green, and black beats both.",
    ),
    Page(
        "The end, and the score",
        (
            Point(
                "death",
                "Death is no exit",
                "If your character dies, you still take turns, and may name two other players’ "
                "characters.",
            ),
            Point(
                "closing",
                "One player closes",
                "Once one character is left alive, or one player has beads, that player finishes "
                "the tale.",
            ),
            Point(
                "score",
                "Break the seal",
                "Claim each line that your character earned. The table votes on any that it "
                "doubts.",
            ),
        ),
        "The highest score wins, dead or alive.",
    ),
)
