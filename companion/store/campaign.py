"""One group's history: its players and any number of games."""

import json
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Self

from companion.errors import CompanionError
from companion.rules.game import Summary
from companion.rules.model import Frozen
from companion.rules.offers import Text
from companion.rules.seats import Player
from companion.store import backups, limits
from companion.store.file import CampaignFile
from companion.store.game_log import now
from companion.store.maps import Maps, drop_unused_images

LONGEST_TITLE = 80
_TITLE = Text(ask="The campaign’s name", longest=LONGEST_TITLE)


class GameEntry(Frozen):
    number: int
    kind: str
    started: str
    played: str
    summary: Summary


class Campaign:
    def __init__(self, file: CampaignFile) -> None:
        self.file = file

    @cached_property
    def maps(self) -> Maps:
        return Maps(self.file)

    @classmethod
    def create(cls, path: Path, title: str) -> Self:
        return cls(CampaignFile(path, writable=True, new_title=_TITLE.checked(title)))

    @classmethod
    def open(cls, path: Path, *, writable: bool = True) -> Self:
        """A reader takes no lock, so it works beside a running app."""
        return cls(CampaignFile(path, writable=writable))

    @classmethod
    def snapshot(cls, path: Path) -> Self:
        """A reader's copy in memory, for long reads: it does not change while the app plays on."""
        campaign = cls.open(path, writable=False)
        try:
            campaign.file.freeze()
        except BaseException:
            campaign.close()
            raise
        return campaign

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.file.close()

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def title(self) -> str:
        return str(self.file.one("select title from campaign limit 1", each=limits.HEADING)[0])

    def rename(self, title: str) -> None:
        with self.file.writing() as db:
            db.execute("update campaign set title = ?", [_TITLE.checked(title)])

    def players(self) -> list[Player]:
        sql = "select id, name, colour, seen from players order by id"
        rows = self.file.rows(sql, most=limits.PLAYERS)
        if any(len(str(name)) > limits.HEADING.most for _, name, *_ in rows):
            raise limits.HEADING.broken_by(self.path)
        try:
            return [
                Player(seat=seat, name=name, colour=colour, seen=json.loads(seen))
                for seat, name, colour, seen in rows
            ]
        except (ValueError, TypeError, RecursionError) as error:
            raise self.file.damaged("its players cannot be read") from error

    def keepsakes(self, kind: str) -> dict[str, str]:
        sql = "select name, text from keepsakes where kind = ? order by rowid"
        rows = self.file.rows(sql, [kind])
        return {name: limits.checked_json(text, self.path) for name, text in rows}

    def games(self) -> list[GameEntry]:
        """The one played most lately first."""
        return self._games("deleted = '' order by revision desc")

    def latest(self) -> GameEntry | None:
        return next(iter(self._games("deleted = '' order by revision desc limit 1")), None)

    def game(self, number: int | None = None) -> GameEntry:
        """That game, or the one played most lately."""
        latest = self.latest()
        if latest is None:
            raise CompanionError(f"{self.path.name} has no game in it yet.")
        if number is None:
            return latest
        for game in self._games("deleted = '' and id = ?", number) if 0 < number < 2**63 else ():
            return game
        numbers = ", ".join(map(str, sorted(game.number for game in self.games())))
        raise CompanionError(f"{self.path.name} has no game {number}. It has: {numbers}.")

    def deleted_games(self) -> list[GameEntry]:
        """The one deleted most lately first."""
        return self._games("deleted != '' order by deleted desc, id desc")

    def delete_game(self, number: int) -> None:
        """Put it out of sight, with its maps, until it is brought back or erased."""
        with self.file.writing() as db:
            db.execute("update games set deleted = ? where id = ?", [now(), number])

    def bring_back(self, number: int) -> None:
        with self.file.writing() as db:
            db.execute("update games set deleted = '' where id = ?", [number])

    def erase_game(self, number: int) -> None:
        """Take a deleted game out of the file, after a backup."""
        self.file.require_unchanged()
        backups.back_up(self.path, before_a_loss=True)
        with self.file.writing() as db:
            db.execute("pragma secure_delete = ON")  # the file may be about to be given away
            db.execute("delete from games where id = ? and deleted != ''", [number])
            drop_unused_images(db)

    def _games(self, which: str, *values: object) -> list[GameEntry]:
        sql = f"select id, kind, started, played, summary from games where {which}"
        rows = self.file.rows(sql, values, each=limits.HEADING, most=limits.GAMES)
        try:
            return [
                GameEntry(
                    number=number,
                    kind=kind,
                    started=_time(started),
                    played=_time(played),
                    summary=Summary.model_validate_json(summary),
                )
                for number, kind, started, played, summary in rows
            ]
        except (ValueError, TypeError, OverflowError) as error:
            raise self.file.damaged("its list of games cannot be read") from error


def _time(stamp: str) -> str:
    """Raises unless it can be shown as a local date."""
    when = datetime.fromisoformat(stamp)
    when.astimezone()
    return when.isoformat()
