"""One campaign: its games, in progress and past, and its players."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.rules.happenings import day
from companion.rules.seats import Player
from companion.rules.state import counted, listed
from companion.store.campaign import Campaign, GameEntry
from companion_ui.console.widgets.grounds import Scroll
from companion_ui.console.widgets.tile import Tile, plain_tip
from companion_ui.console.widgets.words import Label, heading
from companion_ui.console.widgets.zoom import Box, Item, column, row
from companion_ui.console.window import Bar, Page
from companion_ui.theme.fonts import label_font


class CampaignPage(Page):
    def __init__(
        self,
        campaign: Campaign,
        *,
        play: Callable[[int], object],
        delete: Callable[[GameEntry], object],
        new_game: Callable[[], object],
        rename: Callable[[], object],
        export: Callable[[], object],
        read: Callable[[], object],
        record: Callable[[], object],
        home: Callable[[], object],
    ) -> None:
        games, bar = campaign.games(), Bar()
        bar.fill(
            campaign.title,
            counted(len(games), "game"),
            Tile("Home", home, key="Esc", size=17, name="home").snug(),
        )

        def listing(title: str, entries: Sequence[GameEntry]) -> list[Item]:
            return (
                [heading(title), *(_game_row(game, play, delete) for game in entries)]
                if entries
                else []
            )

        playing = [game for game in games if not game.summary.standings]
        past = [game for game in games if game.summary.standings]
        items = [*listing("In progress", playing), *listing("Past games", past)]
        none = Label("No game yet. Start one with New game.", label_font(20))
        players = [_player_tile(player, games) for player in campaign.players()]
        no_game = "" if games else "There is no game yet."
        right = column(
            Tile("New game", new_game, key="N", look="brass", size=26, name="new game").high(80),
            row(
                Tile("Read", read, hint="And search", key="S", refused=no_game, name="read").high(
                    60
                ),
                Tile("The record", record, hint="Wins and dice", key="W", name="record").high(60),
            ),
            row(
                Tile(
                    "Export",
                    export,
                    key="E",
                    size=18,
                    name="export",
                    refused=no_game,
                ).high(48),
                Tile("Rename", rename, key="R", size=18, name="rename").high(48),
            ),
            heading("Players"),
            (Scroll(column(*players, None, gap=6)), 1),
            Label(f"Kept in {campaign.path}", label_font(15), wrap=True),
        )
        body = row((Scroll(column(*(items or [none]), None)), 2), (right, 1), gap=28, margin=22)
        super().__init__(column(bar, (body, 1), gap=0))


def _game_row(
    game: GameEntry, play: Callable[[int], object], delete: Callable[[GameEntry], object]
) -> Box:
    summary = game.summary
    label, who = f"{summary.title}: {summary.progress}", ", ".join(summary.players)
    if summary.standings:
        winners = [standing.name for standing in summary.standings if standing.rank == 1]
        label = f"{summary.title}: {listed(winners)} won"
        who = ", ".join(f"{standing.name} {standing.points}" for standing in summary.standings)
    tile = Tile(
        label,
        partial(play, game.number),
        hint=f"Game {game.number} · {day(game.played)} · {who}",
        icon="crown" if summary.standings else "play",
        size=22,
        name=f"game {game.number}",
    )
    remove = Tile(
        "Delete", partial(delete, game), look="quiet", size=16, name=f"delete {game.number}"
    )
    return row((tile.high(76), 1), remove.snug(76), gap=6)


def _player_tile(player: Player, games: Sequence[GameEntry]) -> Tile:
    ranks = [s.rank for game in games for s in game.summary.standings if s.seat == player.seat]
    hint = (
        f"{counted(ranks.count(1), 'win')} in {counted(len(ranks), 'game')}"
        if ranks
        else "No result yet"
    )
    tile = Tile(player.name, hint=hint, icon=player.colour, look="quiet", size=18, name="player")
    tile.setToolTip(plain_tip(player.name))
    return tile.high(52)
