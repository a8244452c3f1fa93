"""A room's audience on this node. Members and their answers are in memory, and not in the log."""

from collections.abc import Iterable

from msgspec.structs import replace

from matchnight.kit.audience import Count, Poll, Result
from matchnight.kit.moves import Command, Refused, action, not_now
from matchnight.kit.phrases import phrase
from matchnight.kit.text import tidy
from matchnight.live.audience_nodes import OtherNodes
from matchnight.live.audience_wire import Answer, AudienceView, Choose, Member, ShownAnswer
from matchnight.live.ballots import Ballots
from matchnight.live.fan_out import FanOut
from matchnight.live.screen import Screen
from matchnight.live.services import Services
from matchnight.live.updates import NOTHING, PublicView, Update, encode
from matchnight.rooms import audience
from matchnight.rooms.automatic import remaining
from matchnight.rooms.room import Room

MAX_ANSWER_LENGTH = 60
# Of one member. With no bound, one answer could cost thousands of messages.
_TABS_KEPT_IN_STEP = 3
_NO_RESULT = Result(-1, Count())
_ANSWER, _CHOOSE = (action(Answer),), (action(Choose),)


class Audience:
    def __init__(self, room: Room, services: Services) -> None:
        self._room, self._services = room, services
        self.members = FanOut(self._show_to)
        self._devices: dict[str | None, list[Screen]] = {}
        self._others = OtherNodes(services.store, room.setup.code)
        self._ballots = Ballots()
        self._poll: Poll | None = None
        self._result, self._size = _NO_RESULT, 0
        # The `audience` part of every view.
        self.part = AudienceView()

    @property
    def is_empty(self) -> bool:
        return not (self._has_something_to_count or self._others.any_to_count)

    @property
    def _has_something_to_count(self) -> bool:
        """Members who have left may have left their ballots."""
        ballots = self._ballots
        return bool(self._devices or (self._poll and (ballots.answers or ballots.choices)))

    def admit(self, screen: Screen, room: Room) -> None:
        if not room.setup.audience.open:
            raise _closed()
        if len(self.members.screens) >= self._services.limits.audience:
            raise _full()
        self.members.screens[screen] = None
        self._devices.setdefault(screen.device, []).append(screen)
        if len(self.members.screens) == 1:
            self._announce()
        if self.members.newest is not NOTHING:
            self._show_to([screen])

    def remove(self, screen: Screen) -> None:
        if screen in self.members.screens:
            del self.members.screens[screen]
            self._devices[screen.device].remove(screen)
            if not self._devices[screen.device]:
                del self._devices[screen.device]

    def submit(self, screen: Screen, id: str, step: int | None, command: Command) -> None:
        """Acknowledged at once, as nothing is stored until the poll is counted."""
        device, ballots, now = screen.device, self._ballots, self._services.clock.now()
        if step != self._room.step:
            raise Refused("stale", phrase("room.stale"))
        if not device or not self._poll or action(type(command)) not in self._actions():
            raise not_now()
        # Answers outlast their sockets, so a visitor with many tokens could pile them up.
        cast = ballots.answers if isinstance(command, Answer) else ballots.choices
        if device not in cast and len(cast) >= 2 * self._services.limits.audience:
            raise _full()
        if isinstance(command, Answer):
            ballots.write(device, tidy(command.text, MAX_ANSWER_LENGTH), now)
        elif isinstance(command, Choose) and command.choice in self._poll.choices:
            ballots.choices[device] = now, command.choice
        else:
            raise Refused("no_such_choice", phrase("server.noSuchChoice"))
        screen.in_flight += 1
        screen.answer(id, None)
        self._show_to({screen, *self._devices.get(device, [])[-_TABS_KEPT_IN_STEP:]})

    def follow(self, room: Room) -> None:
        """Call with each new state of the room, before it is shown."""
        # A result stays on the table, where the host may hide it, after the audience has gone.
        if (result := audience.result(room) or _NO_RESULT) != self._result:
            self._result = result
            self._update_part()
        was_open, self._room = self._room.setup.audience.open, room
        if not (was_open or room.setup.audience.open or self.members.screens):
            return
        self._poll = audience.poll(room)
        if self._poll and self._poll.id != self._ballots.poll:
            self._ballots = Ballots(self._poll.id)
        self._others.keep_only(self._ballots if self._poll else None)
        if not room.setup.audience.open and (was_open or self.members.screens):
            self.dismiss(_closed())

    def show(self, public: PublicView) -> None:
        if self._room.setup.audience.open:
            parts = {name: part for name, part in public.parts.items() if name != "presence"}
            self.members.send(replace(public, parts=parts))

    def sweep(self) -> bool:
        """Returns whether the size has changed."""
        before, self._size = self._size, 0
        if self._room.setup.audience.open:
            self._size = len(self._devices) + self._others.size
            self._announce()
            for screen in self.members.screens:
                screen.flush()
        if self._size != before:
            self._update_part()
        return self._size != before

    async def count(self, poll: Poll) -> Count:
        self._announce()
        ballots = await self._others.gather(self._ballots)
        return await ballots.count(poll, self._services.judge_worker.verdict)

    def dismiss(self, reason: Refused) -> None:
        for screen in self.members.screens:
            screen.dismiss(reason)
        self.members.clear()
        self._devices.clear()
        self._ballots = Ballots()

    def close(self) -> None:
        self.members.clear()
        self._others.close()

    def _announce(self) -> None:
        self._others.announce(len(self._devices) if self._has_something_to_count else None)

    def _update_part(self) -> None:
        count = self._result.count
        answers = tuple(ShownAnswer(answer.text, answer.count) for answer in count.answers)
        self.part = AudienceView(
            self._size, answers, count.answered, count.choices, self._result.right
        )

    def _actions(self) -> tuple[str, ...]:
        poll, room, now = self._poll, self._room, self._services.clock.now()
        if not poll or room.setup.paused or audience.has_closed(poll, room, now):
            return ()
        return (_ANSWER if poll.hearing else ()) + (_CHOOSE if poll.choices else ())

    def _member(self, device: str) -> Member:
        ballots, poll, result = self._ballots, self._poll, self._result
        _, wording, answer = ballots.answers.get(device, (0, None, None))
        _, choice = ballots.choices.get(device, (0, None))
        if poll:
            return Member(poll.id, self._actions() if device else (), poll.choices, answer, choice)
        if result is not _NO_RESULT and result.poll != ballots.poll:
            return Member(result.poll)
        tops = enumerate(result.count.answers)
        matched = next((index for index, top in tops if wording in top.wordings), None)
        return Member(ballots.poll, answer=answer, choice=choice, matched=matched)

    def _show_to(self, screens: Iterable[Screen]) -> None:
        update = Update(self.members.newest, remaining(self._room, self._services.clock.now()))
        for screen in screens:
            screen.show(update, b',"member":' + encode(self._member(screen.device or "")))


def _closed() -> Refused:
    return Refused("audience_closed", phrase("server.audienceClosed"))


def _full() -> Refused:
    return Refused("audience_full", phrase("server.audienceFull"))
