"""A running room: decide, store, and only then show."""

import asyncio
import math
import secrets
from collections.abc import Callable

from msgspec.structs import replace

from matchnight.kit.moves import Command, Refused
from matchnight.kit.phrases import phrase
from matchnight.live.audience import Audience
from matchnight.live.batch import Batch, Request
from matchnight.live.broadcast import Broadcast
from matchnight.live.entries import RoomUnavailable
from matchnight.live.faults import fault, report, too_fast
from matchnight.live.log import IDS_KEPT, RoomLog
from matchnight.live.reactions import Reaction, ReactionRelay
from matchnight.live.schedule import Schedule
from matchnight.live.screen import Screen
from matchnight.live.services import Services
from matchnight.live.space import Quota
from matchnight.rooms.commands import UseDeck
from matchnight.rooms.room import Room
from matchnight.store import Conflict, StoreDown

RETRY_SECONDS = 0.25
# Other processes' hints may be lost, so a shared store is also asked.
_POLL_SECONDS = 2.0
# What its own people may still open in a full room. More than one, since
# a dead socket lingers after its phone has come back.
_SCREENS_OF_A_KNOWN_DEVICE = 3


class LiveRoom:
    def __init__(self, log: RoomLog, services: Services, on_closed: Callable[[], None]) -> None:
        self.log, self._services, self._on_closed = log, services, on_closed
        self.audience = Audience(log.room, services)
        self.broadcast = Broadcast(services, self.audience)
        self.reactions = ReactionRelay(log.room.setup.code, services, self._show_reactions)
        self.used_at = services.clock.now()
        self._queue: list[Request] = []
        self._has_work = self._behind = self._presence_stale = self._closed = False
        self._schedule = Schedule(services, self.audience, self._wake)
        self._poll_at = 0.0
        self._decided_at = math.inf
        # Those who wait in `catch_up`, each for None or the reason why it failed.
        self._readers: list[asyncio.Queue[Exception | None]] = []
        # Done while there is work. One task for the room's life costs less than one for each move.
        self._awake: asyncio.Future[None] = asyncio.Future()
        self._runner = asyncio.create_task(self._run())

    @property
    def is_idle(self) -> bool:
        return not (self.broadcast.screens or self.audience.members.screens or self._awake.done())

    @property
    def is_busy(self) -> bool:
        """For tests, which must wait for the judge and the audience as well as the store."""
        return self._awake.done() or bool(self._schedule.tasks or self.audience.members.task)

    def attach(self, screen: Screen) -> None:
        if self._closed:
            raise fault()
        if screen.in_audience:
            self.audience.admit(screen, self.log.room)
            if screen.is_waiting:
                self._wake()
            return
        if not self._has_space_for(screen.device):
            raise Refused("room_full", phrase("server.tooManyScreens"))
        self.broadcast.screens[screen] = None
        self._behind = True  # The room may have expired while it was in memory.
        self._refresh()

    def detach(self, screen: Screen) -> None:
        self.used_at = self._services.clock.now()
        if screen.in_audience:
            self.audience.remove(screen)
        elif screen in self.broadcast.screens:
            del self.broadcast.screens[screen]
            self._refresh()

    def submit(
        self, screen: Screen, id: str, step: int | None, command: Command, quota: Quota | None
    ) -> None:
        if screen.in_flight >= IDS_KEPT:
            raise too_fast()
        if screen.in_audience:
            self.audience.submit(screen, id, step, command)
        else:
            self._enqueue(Request(screen.device, id, step, command, screen.answer, screen, quota))
            screen.in_flight += 1

    def react(self, screen: Screen, reaction: Reaction) -> None:
        """Reactions get no answer, so those that are not allowed are dropped."""
        party, device = self.log.room.party, screen.device
        actor = party.actor(device)
        belongs = screen.in_audience or actor.people or actor.host
        if device and belongs and party.settings.reactions:
            self.reactions.add(device, actor.people[0] if len(actor.people) == 1 else "", reaction)

    async def request(self, device: str, command: Command, quota: Quota | None = None) -> None:
        """Submit a command that came without a socket, and wait until it is stored."""
        if isinstance(command, UseDeck):
            command = replace(command, cards=self.log.decks.share(command.cards))
        answers = asyncio.Queue[Refused | None]()
        id = secrets.token_hex(8)
        self._enqueue(
            Request(device, id, None, command, lambda _, no: answers.put_nowait(no), quota=quota)
        )
        if refusal := await answers.get():
            raise refusal

    async def catch_up(self) -> None:
        """Read what is new in the store. Raises RoomUnavailable if the room has expired."""
        if self._closed:
            raise fault()
        self._readers.append(outcome := asyncio.Queue[Exception | None]())
        self.hint()
        if error := await outcome.get():
            raise error

    def hint(self) -> None:
        """Another process may have added to the log."""
        self._behind = True
        self._wake()

    def sweep(self, now: float) -> None:
        """Called about once a second, for all that no event announces."""
        if not (self.broadcast.screens or self.log.room.setup.audience.open):
            return
        try:
            self.broadcast.sweep(self.log.room)
            if self._services.store.shared and now >= self._poll_at:
                self._refresh()
            elif self.broadcast.update_presence(self.log.room):
                self._wake()
        except Exception as error:
            self._abandon(error)

    def close(self) -> None:
        self._closed = True
        self._schedule.close()
        self.reactions.close()
        self.audience.close()
        self._answer_readers(fault())
        self._runner.cancel()

    def _has_space_for(self, device: str | None) -> bool:
        """Onlookers who fill the room must not keep out the people who belong in it."""
        screens = self.broadcast.screens
        return len(screens) < self._services.limits.sockets_per_room or (
            self.log.room.party.knows(device)
            and sum(screen.device == device for screen in screens) < _SCREENS_OF_A_KNOWN_DEVICE
        )

    def _enqueue(self, request: Request) -> None:
        if self._closed:
            raise fault()
        self._queue.append(request)
        self._wake()

    def _refresh(self) -> None:
        self._presence_stale = True
        if self._services.store.shared:
            self._behind, self._poll_at = True, self._services.clock.now() + _POLL_SECONDS
        self._wake()

    def _wake(self) -> None:
        self._has_work = True
        if not self._awake.done():
            self._awake.set_result(None)

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while True:
                await self._awake
                self._has_work = False
                try:
                    await self._turn()
                except Conflict:
                    self._services.counts["conflicts"] += 1
                    self._has_work = self._behind = True
                except StoreDown as error:
                    self._stall(error)
                    await asyncio.sleep(RETRY_SECONDS)
                if not self._has_work:
                    self._awake = loop.create_future()
        except Exception as error:
            self._abandon(error)

    async def _turn(self) -> None:
        log, services = self.log, self._services
        # Later ones wait for the next turn: they may be answers to moves that this one misses.
        requests, readers = self._queue[:], len(self._readers)
        caught_up, self._behind = self._behind, False
        if caught_up or self._presence_stale:
            await self._read_store(caught_up)
        self._answer_readers(None, readers)
        batch = self._decide(requests)
        if batch.moves:
            size = await log.append(batch.moves, batch.room)
            for request in batch.stored:
                if request.quota:
                    request.quota.charge(size // len(batch.stored))
            services.counts["moves"] += len(batch.moves)
        elif requests and services.store.shared and not caught_up:
            # The refusal may rest on a state that another process has moved on from.
            self._has_work = self._behind = True
            return
        del self._queue[: len(requests)]
        self._decided_at = batch.now
        # If one of these is resent later, it must not undo what its device has done since.
        for request in batch.unchanged:
            if log.room.party.knows(request.device):
                log.remember(request.device, request.id)
        if self.broadcast.stalled or self._presence_stale:
            self.broadcast.stalled = False
            self.broadcast.update_presence(log.room)
        for request, refusal in batch.outcomes:
            request.reply(request.id, refusal)
            if refusal:
                services.counts["refusals"] += 1
        self.broadcast.show(log.room)
        self._schedule.plan(
            log.room, ticking=bool(self.broadcast.screens) and not batch.tick_failed
        )

    async def _read_store(self, catch_up: bool) -> None:
        log, broadcast, party = self.log, self.broadcast, self.log.room.party
        if catch_up:
            await log.catch_up(self._show_if_must_be_seen)
        # Someone who joined through another process would otherwise seem to be away.
        if self._presence_stale or log.room.party is not party:
            self._presence_stale = False
            store, code = self._services.store, log.room.setup.code
            await broadcast.tracker.exchange(store, code, broadcast.devices)
            broadcast.update_presence(log.room)

    def _answer_readers(self, error: Exception | None, count: int | None = None) -> None:
        for reader in self._readers[:count]:
            reader.put_nowait(error)
        del self._readers[:count]

    def _stall(self, error: StoreDown) -> None:
        self._answer_readers(error)
        self._services.note_outage(error)
        self._has_work = self._behind = self._presence_stale = True
        # A screen that comes back resends its commands, and copies would pile up meanwhile.
        screens = self.broadcast.screens
        self._queue = [one for one in self._queue if one.screen is None or one.screen in screens]
        self.broadcast.stalled = True
        self.broadcast.update_presence(self.log.room)
        self.broadcast.show(self.log.room)

    def _decide(self, requests: list[Request]) -> Batch:
        services = self._services
        host_away, connected = self.broadcast.presence.host_away, self.broadcast.tracker.connected
        world = services.world(host_away, connected, self.audience.is_empty)
        batch = Batch(self.log, world, services.limits)
        # Only at first or if our own clock went back, so that nodes never correct each other.
        if world.now < self._decided_at:
            batch.correct_clock()
        # With every phone asleep, nobody runs out of time.
        self._schedule.add_moves(batch, ticking=bool(self.broadcast.screens))
        for request in requests:
            batch.decide(request)
        return batch

    def _show_reactions(self, message: bytes) -> None:
        if self.log.room.party.settings.reactions:
            for screen in self.broadcast.screens:
                screen.show_reactions(message)

    def _show_if_must_be_seen(self, room: Room) -> None:
        if room.state is not None and room.game.must_be_seen(room.state):
            self.broadcast.show(room)

    def _abandon(self, error: Exception) -> None:
        """Close the room. After a fault of ours, screens reconnect and it is read afresh."""
        if not isinstance(error, RoomUnavailable):
            report("A room stopped", error)
            error = fault()
        screens, self.broadcast.screens = self.broadcast.screens, {}
        for screen in screens:
            screen.dismiss(error)
        self.audience.dismiss(error)
        for request in self._queue:
            request.reply(request.id, error)
        self._queue.clear()
        self._answer_readers(error)
        self._on_closed()
