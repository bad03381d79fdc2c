"""The F1 help for each phase: what is happening, and the rules that apply."""

from companion.games.cage_match.state import Match
from companion.games.cage_match.views.prompt import Situation
from companion.rules.sheets import Help


def _book(text: str) -> Help:
    return Help(text=text, source="book")


def _ours(text: str) -> Help:
    return Help(text=text, source="ruling")


def _app(text: str) -> Help:
    return Help(text=text, source="app")


_START = (
    _book("Take turns clockwise to add one sentence. The best score for the genre wins."),
    _book("Last game’s lowest scorer starts, or else whoever has the next birthday."),
    _book("If anyone knows the score sheet, all may read it, and blind-only lines are off."),
    _ours("Cast whom nobody plays are supporting characters. A guest gets the common lines only."),
)
_TURN = (
    _book("Mention your own character, and no more than one other player’s."),
    _book("With your character dead, you still take turns, and may mention two others."),
    _book("Anyone may challenge a sentence, or strike it out with a black bead."),
    _ours("A sentence is open until the next one is finished, and is challenged only once."),
    _book("The story ends when one character is left alive, or one player has regular beads."),
    _app("Forgot to move the turn on? Tap the speaker’s seat, or press their number."),
    _app("Quickest with real dice: bid out loud, then enter the outcome with Settled aloud."),
)
_AUCTION = (
    _book("All roll six dice in secret. The challenger opens, and each bid must be higher."),
    _ours("The opening bid may be 0. If you bid and then pass, your dice still count."),
    _book("Only the high bidder pays, and names a face they rolled most as the lucky number."),
    _book("The bidder with most of that number wins. A tie goes to the higher bid."),
    _book("Green wins the auction for nothing, at any time before the lucky number."),
    _book("White hands the challenge to another player, and the high bidder is repaid."),
    _ours("Black voids the challenge. White beats green, and black beats both."),
    _book("Beads may be given at any time. A promise made for them binds nobody."),
)
_REWRITE = (
    _book("The new sentence keeps the players’ characters, and one noun or verb, of the old."),
    _book("It cannot be challenged, but a black bead can strike it out."),
    _ours("White may be played until the winner starts to speak."),
    _ours("The winner may let the original stand."),
    _book("The next turn is on the left of the player who was challenged."),
)
_ENDING = (
    _book("The last survivor’s player, or the last with beads, closes the story."),
    _book("One closing sentence is free, and more cost 10 beads each. None can be challenged."),
    _ours("If nobody survives, or the table votes to stop, the richest player closes."),
    _ours("Deaths and revivals in the closing sentences count."),
)
_VOTE = (
    _book("When the head count is even, whoever the vote is about sits it out."),
    _ours("A tie changes nothing: the character lives, or the claim fails."),
)
_SCORING = (
    _book("Claim what your character did. If the table doubts it, it votes."),
    _ours("A deed scores once, unless its line says “each”. One deed may fit several lines."),
    _ours("If two claim a first, the table picks one, or both if it happened at once."),
    _ours("Anyone may nominate a line for anyone else, penalties above all."),
    _ours("A shared line needs two claimants, and is rounded down. Equal totals share the win."),
    _app("Tap a circle to tick it. On an “each” line, each tap adds one; right-click for less."),
)
NOW = {
    "first": "Choose who tells the first sentence.",
    "setup": "The starter reads the set-up aloud from the stage, a page at a time.",
    "cast": "Each player in turn takes a character from the cast, or has one dealt.",
    "invent": "Everyone thinks up a character of the kind that the set-up asks for.",
    "ready": "Everyone has a character, so the story can begin.",
    "opening": "The starter reads the opening aloud, then adds the first sentence.",
    "preview": "This game is not blind, so the whole table may read the score sheet first.",
    "turn": "One player says a sentence aloud. Move the turn on, unless someone challenges it.",
    "bid": "A sentence has been challenged. Look at your dice in secret, then bid or pass.",
    "declare": "The bidding is over. The high bidder names the lucky number.",
    "count": "Each bidder with real dice says how many of the lucky number they have.",
    "rewrite": "The challenge is won. Its winner tells the sentence their own way.",
    "vote": "The table votes by a show of hands. Enter the result.",
    "change": "A sentence was replaced or struck out. Say whether this was told in it.",
    "ending": "The story may be over. Say whether to close it or to play on.",
    "closing": "One player tells the sentence that closes the story.",
    "closed": "The closer may buy another sentence, or let the story end.",
    "facts": "Check the facts on the stage before the seal is broken, as the scoring uses them.",
    "pages": "The score sheet is open. Call out each line that your character earned.",
    "doubt": "A claim goes against what the app tracked. Say which of them is right.",
    "clash": "Several players claim a line that only one can have. Settle who earns it.",
    "review": "The table looks over the claims. Object to any, or look closer at one player’s.",
    "result": "The game is over and the scores are in. Claims can still be reopened.",
}
_BY_SITUATION = {
    **dict.fromkeys(("first", "setup", "cast", "invent", "ready", "opening", "preview"), _START),
    **dict.fromkeys(("bid", "declare", "count"), _AUCTION),
    **dict.fromkeys(("ending", "closing", "closed", "facts"), _ENDING),
    **dict.fromkeys(("pages", "doubt", "clash", "review", "result"), _SCORING),
    "turn": _TURN,
    **dict.fromkeys(("rewrite", "change"), _REWRITE),
    "vote": _VOTE,
}


def help_for(match: Match, now: Situation) -> tuple[Help, ...]:
    lines, house = list(_BY_SITUATION[now.name]), match.setup.house
    if now.name == "bid":
        may = "may bid again after a raise" if house.passers_may_return else "is out of the bidding"
        lines.insert(2, _ours(f"Whoever passes {may}."))
    if now.name == "vote":
        lines += _SCORING if match.scoring else ()
    if now.name in ("closing", "closed"):
        can = "can" if house.black_cancels_ending else "cannot"
        lines.append(_ours(f"A black bead {can} strike out a closing sentence."))
    if not match.scoring and not match.undecided:
        lines += map(_book, match.rules.told)
    return (_app(NOW[now.name]), *lines)
