"""Adding up an audience whose members are spread over several nodes."""

import asyncio
from contextlib import suppress

import msgspec
from msgspec import Struct

from matchnight.live.ballots import Ballots
from matchnight.store import Store, StoreDown

# A node that has stopped never hands in its ballots, so the others ask only this often.
_ASKS, _ASK_SECONDS = 25, 0.04


class _Share(Struct):
    """What a node tells the others."""

    size: int
    # Only once their poll has closed, and until it is counted.
    ballots: Ballots | None = None


class OtherNodes:
    def __init__(self, store: Store, code: str) -> None:
        self._store, self._code = store, code
        self._own: _Share | None = None
        self._theirs: list[_Share] = []
        self._closed_ballots: Ballots | None = None
        self._turns = asyncio.Lock()
        self._has_news = False
        self._task: asyncio.Task[None] | None = None

    @property
    def size(self) -> int:
        return sum(share.size for share in self._theirs)

    @property
    def any_to_count(self) -> bool:
        return bool(self._theirs)

    def announce(self, size: int | None) -> None:
        """Tell them how many members are here, and learn the same. None: nothing to count here."""
        self._own, self._has_news = None if size is None else _Share(size), True
        if self._store.shared and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._tell_news())

    async def gather(self, own: Ballots) -> Ballots:
        """Hand in this node's ballots, and add those of every other."""
        self._closed_ballots, asks = own, 0
        while self._store.shared and asks < _ASKS and self._closed_ballots is own:
            if await self._exchange():
                asks += 1
                if len(self._handed_in(own.poll)) == len(self._theirs):
                    break
            await asyncio.sleep(_ASK_SECONDS)
        for ballots in self._handed_in(own.poll):
            own = own.merged(ballots)
        return own

    def keep_only(self, uncounted: Ballots | None) -> None:
        if self._closed_ballots is not uncounted:
            self._closed_ballots = None

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    def _handed_in(self, poll: int | None) -> list[Ballots]:
        return [one.ballots for one in self._theirs if one.ballots and one.ballots.poll == poll]

    async def _tell_news(self) -> None:
        # The others wait for this node's ballots only once they have heard of its first member.
        while self._has_news:
            self._has_news = False
            await self._exchange()

    async def _exchange(self) -> bool:
        # In turns, so that an older share never replaces a newer one.
        async with self._turns:
            share = self._own and _Share(self._own.size, self._closed_ballots)
            with suppress(StoreDown):
                note = msgspec.json.encode(share) if share else b""
                notes = await self._store.exchange(self._code, "audience", note)
                self._theirs = [msgspec.json.decode(note, type=_Share) for note in notes]
                return True
        return False
