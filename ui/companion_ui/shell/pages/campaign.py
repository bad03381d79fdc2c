"""One campaign: its games, in progress and past, and its players."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, repeat

from companion.rules.happenings import night
from companion.rules.seats import Player
from companion.rules.wording import counted, listed
from companion.store.campaign import Campaign, GameEntry
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import Box, Item, column, row
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile, plain_tip
from companion_ui.widgets.window import Bar, Page

_AT_FIRST, _MORE = 8, 50

ForGame = Callable[[GameEntry], object]


@dataclass(frozen=True)
class CampaignCallbacks:
    play: ForGame
    delete: ForGame
    bring_back: ForGame
    erase: ForGame
    new_game: Callable[[], object]
    rename: Callable[[], object]
    export: Callable[[], object]
    copy: Callable[[], object]
    backups: Callable[[], object]
    read: Callable[[], object]
    record: Callable[[], object]
    home: Callable[[], object]


class CampaignPage(Page):
    def __init__(self, campaign: Campaign, callbacks: CampaignCallbacks) -> None:
        games, bar = campaign.games(), Bar()
        reading = [] if campaign.file.writable else ["open for reading only"]
        home = Tile("Home", callbacks.home, key="Esc", size=17, name="home").snug()
        bar.fill(campaign.title, [counted(len(games), "game"), *reading], home)
        self._games, self._deleted, self._callbacks = games, campaign.deleted_games(), callbacks
        self._listing = column()
        self._list(_AT_FIRST)
        side = _side(campaign, games, callbacks)
        body = row((Scroll(self._listing), 2), (side, 1), gap=28, margin=22)
        super().__init__(column(bar, (body, 1), gap=0))
        self.setAccessibleName(f"The campaign {campaign.title}")

    def _list(self, most: int) -> None:
        """Only the latest of each group, so that years of games open as quickly as one."""
        keys, callbacks = chain("123456789", repeat("")), self._callbacks

        def group(
            title: str, games: Sequence[GameEntry], make: Callable[[GameEntry], Box]
        ) -> Iterator[Item]:
            if games:
                yield heading(title)
                yield from map(make, games[:most])
            if len(games) > most:
                label = counted(len(games) - most, "earlier game")
                more = partial(self._list, most + _MORE)
                yield Tile(label, more, icon="down", look="quiet", name="earlier").high(48)

        def playable(game: GameEntry) -> Box:
            return _game_row(game, next(keys), callbacks)

        words = "Choose New game to seat the players and pick a story. It will be listed here."
        self._listing.refill(
            *(
                []
                if self._games
                else [heading("No game yet"), Label(words, label_font(22), wrap=True)]
            ),
            *group("In progress", [g for g in self._games if not g.summary.over], playable),
            *group("Past games", [g for g in self._games if g.summary.over], playable),
            *group("Deleted", self._deleted, partial(_deleted_row, callbacks=callbacks)),
            None,
        )


def _side(campaign: Campaign, games: Sequence[GameEntry], callbacks: CampaignCallbacks) -> Box:
    def small(label: str, action: Callable[[], object], key: str, refused: str = "") -> Tile:
        return Tile(label, action, key=key, size=18, refused=refused, name=label.lower()).high(48)

    no_game = "" if games else "There is no game yet."
    players: list[Item] = [_player_tile(player, games) for player in campaign.players()]
    nobody = Label("Whoever sits down to a game is listed here.", label_font(18), wrap=True)
    new = Tile("New game", callbacks.new_game, key="N", look="brass", size=26, name="new game")
    read = Tile("Read", callbacks.read, hint="And search", key="S", refused=no_game, name="read")
    record = Tile("The record", callbacks.record, hint="Wins and dice", key="W", name="record")
    return column(
        new.high(80),
        row(read.high(60), record.high(60)),
        row(
            small("Export", callbacks.export, "E", no_game), small("Rename", callbacks.rename, "R")
        ),
        row(small("Backups", callbacks.backups, "B"), small("Copy", callbacks.copy, "C")),
        heading("Players"),
        (Scroll(column(*(players or [nobody]), None, gap=6)), 1),
        Label(f"Kept in {campaign.path}", label_font(15), wrap=True),
    )


def _game_row(game: GameEntry, key: str, callbacks: CampaignCallbacks) -> Box:
    summary = game.summary
    label, who = f"{summary.title}: {summary.progress}", ", ".join(summary.players)
    if summary.standings:
        winners = [standing.name for standing in summary.standings if standing.rank == 1]
        label = f"{summary.title}: {listed(winners)} won"
        who = ", ".join(f"{standing.name} {standing.points}" for standing in summary.standings)
    tile = Tile(
        label,
        partial(callbacks.play, game),
        hint=f"Game {game.number} · {night(game.played)} · {who}",
        icon="crown" if summary.standings else "play",
        key=key,
        size=22,
        name=f"game {game.number}",
    )
    return row((tile.high(76), 1), _aside("Delete", callbacks.delete, game).snug(76), gap=6)


def _deleted_row(game: GameEntry, callbacks: CampaignCallbacks) -> Box:
    tile = Tile(
        f"Bring back {game.summary.title}",
        partial(callbacks.bring_back, game),
        hint=f"Game {game.number} · {night(game.played)} · {game.summary.progress}",
        look="quiet",
        name=f"bring back {game.number}",
    )
    return row((tile.high(62), 1), _aside("Erase", callbacks.erase, game).snug(62), gap=6)


def _aside(verb: str, action: ForGame, game: GameEntry) -> Tile:
    name = f"{verb.lower()} {game.number}"
    tile = Tile(verb, partial(action, game), look="quiet", size=16, name=name)
    tile.setAccessibleName(f"{verb} game {game.number}, {game.summary.title}")
    return tile


def _player_tile(player: Player, games: Sequence[GameEntry]) -> Tile:
    ranks = [s.rank for game in games for s in game.summary.standings if s.seat == player.seat]
    played = counted(sum(player.seat in game.summary.seats for game in games), "game")
    hint = f"{counted(ranks.count(1), 'win')} in {played}" if ranks else played
    tile = Tile(player.name, hint=hint, icon=player.colour, look="quiet", size=18, name="player")
    tile.setToolTip(plain_tip(player.name))
    return tile.high(52)
