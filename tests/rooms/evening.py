"""Drives a room as the server does, on a clock that only the test moves."""

from contextlib import contextmanager
from copy import copy
from functools import reduce
from operator import or_
from random import Random

import msgspec
import pytest

from matchnight.games.matchme.rules.cards import Question
from matchnight.games.tompkin.rules.cards import Dare
from matchnight.kit.moves import Refused
from matchnight.kit.registry import GAMES
from matchnight.kit.testing.random_play import random_count
from matchnight.kit.verdict import Verdict
from matchnight.rooms import audience, automatic, rules
from matchnight.rooms import commands as c
from matchnight.rooms.events import EVENTS, Move, apply
from matchnight.rooms.room import World
from matchnight.rooms.view import room_view, you

HOST = "Ann"
_LIKELY = tuple((answer,) for answer in ("cat", "dog", "owl", "fox", "bee", "elk"))
_BOX = {
    "questions": [Question(f"Boxed question {n}?", answers=_LIKELY) for n in range(40)],
    "dares": [Dare(f"Boxed dare {n}") for n in range(12)],
}
_ANY_EVENT = reduce(or_, [*EVENTS, *(event for game in GAMES.values() for event in game.events)])
_MOVES = msgspec.json.Decoder(list[Move[_ANY_EVENT]])


def box(kind, language):
    return {"box": _BOX[kind]}


@contextmanager
def refused(code):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.code == code


class Evening:
    """Each person's device goes by their name, and Ann's hosts, whether she plays or not."""

    def __init__(self, names="Ann Bob Cy", game="matchme", seed=0, **options):
        self.now, self.rng, self.host_away = 1000.0, Random(seed), False
        self.connected = set()
        world = World(self.now, self.rng, box)
        self.moves = [rules.open_room("BCDFG", game, HOST, [c.Configure(options)], world)]
        self.room = apply(None, self.moves[0])
        for name in names.split():
            self.do(name, c.Join(name))

    @property
    def world(self):
        away = self.host_away or automatic.host_is_silent(self.room, self.now)
        return World(self.now, self.rng, box, away, max_spectators=3, connected=self.connected)

    def do(self, device, command):
        self._add(rules.decide(self.room, command, device, self.room.step, self.world), device)
        return self

    def host(self, *commands):
        for command in commands:
            self.do(self.room.party.host, command)
        return self

    def start(self):
        return self.host(c.Start())

    def tick(self):
        if events := automatic.tick(self.room, self.world):
            self._add(events)

    def next(self):
        """Lets the audience, the judge, a timer or a bot move. False if none is going to."""
        poll = audience.poll(self.room)
        if poll and audience.has_closed(poll, self.room, self.now):
            self._add(audience.hear(self.room, random_count(poll, self.rng), self.world))
        elif hearing := automatic.hearing(self.room):
            texts = hearing.answers
            same = [tuple(i for i, t in enumerate(texts) if t == x) for x in dict.fromkeys(texts)]
            self._add(automatic.hear(self.room, Verdict(tuple(same), tuple(same)), self.world))
        elif (due := automatic.due(self.room)) is not None:
            self.now, made = max(self.now, due), len(self.moves)
            self.tick()
            assert len(self.moves) > made, "Nothing happened when it was due."
        else:
            return False
        return True

    def run(self):
        """Until the room waits for a person."""
        for _ in range(3000):
            if not self.next():
                return self
        raise AssertionError("The room never came to rest.")

    def fork(self):
        other = copy(self)
        other.moves, other.rng = [*self.moves], copy(self.rng)
        return other

    def rebuilt(self):
        """The room as a restarted server would find it."""
        return reduce(apply, _MOVES.decode(msgspec.json.encode(self.moves)), None)

    def id(self, name):
        return next(person.id for person in self.view.people if person.name == name)

    def name(self, id):
        return self.room.party.person(id).name_in(self.room.setup.language)

    def you(self, device):
        return you(self.room, device, self.world.host_away)

    def hand(self, device):
        return self.room.game.hand(self.room.state, self.room.party.actor(device))

    @property
    def view(self):
        return room_view(self.room, box)

    @property
    def table(self):
        return self.room.game.view(self.room.state)

    @property
    def phase(self):
        return self.table.phase.__struct_config__.tag

    @property
    def players(self):
        return [self.name(id) for id in self.room.party.seating.players]

    @property
    def dealt_in(self):
        return [self.name(id) for id in self.view.dealt_in]

    @property
    def wins(self):
        return {person.name: person.wins for person in self.view.people if person.wins}

    @property
    def remaining(self):
        return automatic.remaining(self.room, self.now)

    def _add(self, events, device=None):
        self.moves.append(Move(self.now, tuple(events), device))
        self.room = apply(self.room, self.moves[-1])
