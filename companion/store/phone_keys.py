"""A campaign's room code, and the key by which a phone holds each seat."""

import hashlib
import secrets

from companion.rules.seats import Seat
from companion.store.file import CampaignFile

# No vowels, so a code spells nothing; and no letter that is easily misread across a room.
_LETTERS = "BCDFGHJKLMNPRSTVWXYZ"
_CODE_LENGTH = 5


class Keys:
    """Only a key's hash is kept, so a copy of the file opens no seat."""

    def __init__(self, file: CampaignFile) -> None:
        self._file = file

    def room(self) -> str:
        return str(self._file.one("select room from campaign")[0]) or self.change_room()

    def change_room(self) -> str:
        code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        with self._file.writing() as db:
            db.execute("update campaign set room = ?", [code])
        return code

    def held(self) -> dict[str, Seat]:
        """By `fingerprint`."""
        return dict(self._file.rows("select key_hash, id from players where key_hash != ''"))

    def cut(self, seat: Seat) -> str:
        """A new key for the seat, in place of any other."""
        key = secrets.token_urlsafe(24)
        self._set(seat, fingerprint(key))
        return key

    def revoke(self, seat: Seat) -> None:
        self._set(seat, "")

    def _set(self, seat: Seat, key_hash: str) -> None:
        with self._file.writing() as db:
            db.execute("update players set key_hash = ? where id = ?", [key_hash, seat])


def fingerprint(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
