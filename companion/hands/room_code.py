"""The room code, and the limit on guessing it."""

import hmac

from companion.hands.limits import Allowance, Allowances, Limits
from companion.store.campaign import Campaign
from companion.store.phone_keys import Keys, fingerprint, new_code


class RoomCode:
    """Each campaign has its own code. One that was on the TV earlier tonight still works."""

    def __init__(self, limits: Limits) -> None:
        self.code = new_code()
        self._shown = {self.code}
        self._is_spare = True  # no campaign has this code
        self._guesses, self._all_guesses = Allowances(limits.guesses), Allowance(limits.all_guesses)

    def follow(self, campaign: Campaign) -> None:
        """A campaign that has no code takes the one that people have just joined by."""
        keys = Keys(campaign.file)
        if not keys.room():
            keys.set_room(self.code if self._is_spare else new_code())
        self.code, self._is_spare = keys.room(), False
        self._shown.add(self.code)

    def change(self, campaign: Campaign | None) -> None:
        code = new_code()
        if campaign:
            Keys(campaign.file).set_room(code)
        self.code, self._shown, self._is_spare = code, {code}, campaign is None

    def refusal(self, address: str, code: str) -> str | None:
        """While guesses are spent even the right code is refused, or guessing could go on."""
        if not code:  # it was only trying its key
            return ""
        guesses = self._guesses[address], self._all_guesses
        if any(allowance.spent for allowance in guesses):
            return "Too many wrong codes. Wait ten seconds, and try again."
        given = fingerprint(code.strip().upper())
        if any(hmac.compare_digest(given, fingerprint(shown)) for shown in self._shown):
            return None
        for allowance in guesses:
            allowance.take()
        return "That is not the room code on the TV."
