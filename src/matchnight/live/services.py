"""What all the rooms of one process share."""

import logging
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass, field
from random import Random, SystemRandom

from matchnight.decks.files import packs
from matchnight.live.clock import Clock
from matchnight.live.judge_worker import JudgeWorker
from matchnight.live.limits import Limits
from matchnight.rooms.room import Box, World
from matchnight.store import Store, StoreDown

logger = logging.getLogger(__name__)


@dataclass
class Services:
    store: Store
    limits: Limits = field(default_factory=Limits)
    clock: Clock = field(default_factory=Clock)
    judge_worker: JudgeWorker = field(default_factory=JudgeWorker)
    rng: Random = field(default_factory=SystemRandom)
    box: Box = packs
    # For the metrics page.
    counts: Counter[str] = field(default_factory=Counter)
    _quiet_until: float = field(default=0.0, init=False)

    def note_outage(self, error: StoreDown) -> None:
        self.counts["store_errors"] += 1
        if (now := self.clock.now()) >= self._quiet_until:
            self._quiet_until = now + 60
            logger.warning("Games wait, because the store is not working. %s", error)

    def world(
        self,
        host_away: bool = False,
        connected: Set[str] = frozenset(),
        audience_is_empty: bool = False,
    ) -> World:
        now, spectators = self.clock.now(), self.limits.spectators
        return World(now, self.rng, self.box, host_away, spectators, connected, audience_is_empty)
