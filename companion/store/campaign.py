"""One group's history: its players and any number of games."""

import json
from datetime import datetime
from pathlib import Path
from typing import Self

from companion.errors import CompanionError
from companion.rules.game import Summary
from companion.rules.model import Frozen
from companion.rules.offers import Text
from companion.rules.seats import Player
from companion.store import backups
from companion.store.file import CampaignFile
from companion.store.maps import Maps, drop_unused_images

_TITLE = Text(ask="The campaign’s name", longest=80)


class GameEntry(Frozen):
    number: int
    kind: str
    started: str
    played: str
    summary: Summary


class Campaign:
    def __init__(self, file: CampaignFile) -> None:
        self.file = file
        self.maps = Maps(file)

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
        return str(self.file.one("select title from campaign")[0])

    def rename(self, title: str) -> None:
        with self.file.writing() as db:
            db.execute("update campaign set title = ?", [_TITLE.checked(title)])

    def players(self) -> list[Player]:
        rows = self.file.rows("select id, name, colour, seen from players order by id")
        try:
            return [
                Player(seat=seat, name=name, colour=colour, seen=json.loads(seen))
                for seat, name, colour, seen in rows
            ]
        except (ValueError, TypeError) as error:
            raise self.file.damaged("its players cannot be read") from error

    def keepsakes(self, kind: str) -> dict[str, str]:
        sql = "select name, text from keepsakes where kind = ? order by rowid"
        return dict(self.file.rows(sql, [kind]))

    def games(self) -> list[GameEntry]:
        """The one played most lately first."""
        rows = self.file.rows(
            "select id, kind, started, played, summary from games order by revision desc"
        )
        try:
            return [
                GameEntry(
                    number=number,
                    kind=kind,
                    started=datetime.fromisoformat(started).isoformat(),
                    played=datetime.fromisoformat(played).isoformat(),
                    summary=Summary.model_validate_json(summary),
                )
                for number, kind, started, played, summary in rows
            ]
        except (ValueError, TypeError) as error:
            raise self.file.damaged("its list of games cannot be read") from error

    def game(self, number: int | None = None) -> GameEntry:
        """That game, or the one played most lately."""
        games = self.games()
        if not games:
            raise CompanionError(f"{self.path.name} has no game in it yet.")
        for game in games:
            if number in (None, game.number):
                return game
        numbers = ", ".join(map(str, sorted(game.number for game in games)))
        raise CompanionError(f"{self.path.name} has no game {number}. It has: {numbers}.")

    def delete_game(self, number: int) -> None:
        self.file.require_unchanged()
        backups.back_up(self.path)
        with self.file.writing() as db:
            db.execute("delete from games where id = ?", [number])
            drop_unused_images(db)
