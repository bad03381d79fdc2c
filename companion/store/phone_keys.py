"""A campaign's room code, and the key by which a phone holds each seat."""

import hashlib
import re
import secrets

from companion.rules.seats import Seat
from companion.store.file import CampaignFile

# No vowels, so a code spells nothing; and no letter that is easily misread across a room.
_LETTERS = "BCDFGHJKLMNPRSTVWXYZ"
_CODE_LENGTH = 5

KEY = re.compile("[A-Za-z0-9_-]{32}")


class Keys:
    """Only a key's hash is kept, so a copy of the file opens no seat."""

    def __init__(self, file: CampaignFile) -> None:
        self._file = file

    def room(self) -> str:
        """Nothing, until phones have been used with this campaign."""
        return str(self._file.one("select room from campaign")[0])

    def set_room(self, code: str) -> None:
        with self._file.writing() as db:
            db.execute("update campaign set room = ?", [code])

    def identity(self) -> str:
        """What a phone files this campaign's unsent moves and drafts under."""
        return fingerprint(str(self._file.one("select identity from campaign")[0]))[:16]

    def held(self) -> dict[str, Seat]:
        """By `fingerprint`."""
        return dict(self._file.rows("select key_hash, id from players where key_hash != ''"))

    def give(self, seat: Seat, key_hash: str) -> None:
        """Gives a seat to a key. The seat's old key and the key's old seat are dropped."""
        with self._file.writing() as db:
            db.execute("update players set key_hash = '' where key_hash = ?", [key_hash])
            db.execute("update players set key_hash = ? where id = ?", [key_hash, seat])

    def revoke(self, seat: Seat) -> None:
        with self._file.writing() as db:
            db.execute("update players set key_hash = '' where id = ?", [seat])


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


def new_key() -> str:
    return secrets.token_urlsafe(24)


def fingerprint(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
