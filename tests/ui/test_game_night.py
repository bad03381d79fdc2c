"""A whole game, by real clicks and keys."""

from companion_ui.console.secret_blocks import DiceView
from companion_ui.games.cage_match.scene import MatchScene

NOOR, TOMAS, IMOGEN, KWAME, YUKI, RAFA = range(1, 7)


def beads(host):
    return [player.beads for player in host.state.players.values()]


def look_at_dice(host):
    host.press("D")
    host.hold()
    (tray,) = host.showing(DiceView)
    faces = tray.dice.faces
    host.let_go()
    host.press("Esc")
    return faces


def line_worth(host, points):
    """A plain line in view that anyone may claim."""
    sheet = host.state.score_sheet
    return next(
        (
            row.line
            for row in host.table.sheet().checklist.rows
            for line in [sheet.lines[row.line]]
            if line.points == points and line.mode == "sole" and not line.who and not line.depth
        ),
        None,
    )


def test_six_friends_play_grave_and_watery_to_a_winner_with_a_restart_in_mid_auction(host):
    host.click("new")
    for name in ("Noor", "Tomas", "Imogen", "Kwame", "Yuki", "Rafa"):
        host.type(name)
        host.press("Enter")
    host.click("scenario grave-and-watery", "start", f"option {NOOR}")
    while host.state.phase == "setup":
        host.press("Enter")
    for short in host.state.setup.cast:
        host.click(f"option {short}")
    host.press("Enter", "Enter")
    host.tell("The pumps stop.")
    host.press("Space")
    host.tell("Something opens the airlock from outside.")

    host.click("Challenge", f"option {YUKI}")
    host.press("3", "Enter", "P", "+", "Enter")  # Yuki 3, Rafa passes, Noor 5
    dice, stage = look_at_dice(host), host.table.view()

    host.restart()
    host.click("continue")

    assert host.table.view() == stage
    assert isinstance(host.controller.director.scene, MatchScene)
    assert host.find("main").label == "Bid 6 for Tomas"
    assert look_at_dice(host) == dice

    host.press("1", "2", "Enter", "R")  # Tomas 12, and the rest pass
    assert beads(host) == [50, 38, 50, 50, 50, 50]
    lucky = max(dice, key=dice.count)
    host.click(f"option {lucky}")
    hands = {seat: host.state.auction.dice[seat].count(lucky) for seat in (TOMAS, NOOR, YUKI)}
    winner = max(hands, key=hands.get)  # a tie goes to the higher bid
    assert host.last_said == f"{host.state.name(winner)} wins the challenge."
    host.tell("Something knocks on the airlock from outside.")
    assert host.state.turn == KWAME

    host.press("Enter", "A", str(RAFA), "2", "0", str(KWAME))  # Rafa pays 20 and loses
    host.press("T", str(NOOR), str(RAFA), "4", "Enter")
    assert beads(host) == [46, 38, 50, 50, 50, 34]
    for seat in (KWAME, NOOR, TOMAS, YUKI, RAFA):
        host.press("K", str(seat))
    assert host.find("main").label == "End the story"
    host.press("Enter")
    host.tell("Imogen reaches the surface alone.")
    host.click("CloseStory", "main")
    assert beads(host)[IMOGEN - 1] == 40
    assert host.state.score_sheet.scoring[0].text not in host.words()

    host.press("Enter", "Y")
    survivor, *_ = host.state.score_sheet.scoring
    assert host.find(f"tick {survivor.number} {IMOGEN}").cell.count == 1
    while not (first := line_worth(host, 5)):
        host.press("Enter")
    host.click(f"tick {first} {NOOR}", f"tick {first} {RAFA}")
    while host.state.scoring.stage == "pages":
        host.press("Right")
    host.click(f"option {RAFA}")
    host.press(str(RAFA))
    assert host.find(f"tick {first} {RAFA}").cell.count == 1
    host.press("Enter")
    assert "Any objections?" in host.words()
    host.press("Enter")

    points = {s.name: s.points for s in host.table.game.summary(host.state).standings}
    assert (points["Imogen"], points["Rafa"], points["Noor"]) == (survivor.points, 5, 0)
    assert host.table.view().scene.headline == "Imogen wins"
    story = [told.quote for told in host.table.journal().entries("sentence")]
    assert story == [
        "The pumps stop.",
        "Something knocks on the airlock from outside.",
        "Imogen reaches the surface alone.",
    ]
    host.press("Esc", "C")
    assert host.find("game 1").label == "Grave and Watery: Imogen won"
