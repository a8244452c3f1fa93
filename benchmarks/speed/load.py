"""A server with drivers playing on it, and what the play cost."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from .programs import Bench, Program

SEATS = 8
PEER_SCRIPTS = {"boardgame.io": "boardgame", "colyseus": "colyseus"}
# Screens that do not ask for smaller updates.
WHOLE_PARTS = "matchnight-whole"
RELAY = "relay"
REDIS_NODES = {"redis, 1 node": 1, "redis, 2 nodes": 2}


@dataclass
class Tally:
    """Slices of play, added up."""

    latencies_ms: list[float] = field(default_factory=list)
    turn_backs: int = 0
    games: int = 0
    # What all the screens received.
    bytes: int = 0
    seconds: float = 0
    driver_seconds: float = 0
    cpu_seconds: float = 0
    # The part of it that was Redis's own.
    redis_seconds: float = 0

    @property
    def flips(self) -> int:
        return len(self.latencies_ms)

    @property
    def us_per_flip(self) -> float:
        return self.cpu_seconds / self.flips * 1e6

    @property
    def bytes_per_flip(self) -> float:
        return self.bytes / SEATS / self.flips

    @property
    def busy(self) -> float:
        return self.cpu_seconds / self.seconds

    def percentile_ms(self, share: float) -> float:
        return sorted(self.latencies_ms)[math.ceil(share * self.flips) - 1]


@dataclass
class Load:
    servers: Sequence[Program]
    drivers: Sequence[Program]
    redis: Program | None = None

    def open(self, rooms: int) -> None:
        for driver in self.drivers:
            driver.ask(open=rooms // len(self.drivers))

    def close(self) -> None:
        for driver in self.drivers:
            driver.ask(close=True)

    def play(self, seconds: float, rate: float | None = None, into: Tally | None = None) -> Tally:
        """Without a rate of flips a second, as fast as it goes."""
        tally = into or Tally()
        before = {program: program.cpu_seconds() for program in (*self.servers, *self.drivers)}
        for driver in self.drivers:
            driver.tell(run=seconds, rate=rate and rate / len(self.drivers))
        runs = [driver.answer() for driver in self.drivers]
        spent = {program: program.cpu_seconds() - before[program] for program in before}
        tally.cpu_seconds += sum(spent[server] for server in self.servers)
        tally.driver_seconds += sum(spent[driver] for driver in self.drivers)
        tally.redis_seconds += spent[self.redis] if self.redis else 0
        tally.latencies_ms += [latency for run in runs for latency in run["latencies_ms"]]
        tally.turn_backs += sum(run["turn_backs"] for run in runs)
        tally.games += sum(run["games"] for run in runs)
        tally.bytes += sum(run["bytes"] for run in runs)
        tally.seconds += max(run["seconds"] for run in runs)
        return tally

    def resident_kib(self) -> float:
        return sum(server.resident_kib() for server in self.servers)


def start(bench: Bench, name: str, drivers: int = 1) -> Load:
    """`name` is "matchnight", which is on SQLite, or one of the names at the top of this file."""

    def drive(adapter: str, *urls: str) -> list[Program]:
        return [bench.driver("drive.mjs", adapter, ",".join(urls)) for _ in range(drivers)]

    if name in PEER_SCRIPTS:
        server, url = bench.peer(PEER_SCRIPTS[name])
        return Load([server], drive(PEER_SCRIPTS[name], url))
    if name in REDIS_NODES:
        redis, store = bench.redis()
        nodes, urls = zip(*(bench.matchnight(store) for _ in range(REDIS_NODES[name])), strict=True)
        return Load([*nodes, redis], drive("matchnight", *urls), redis)
    server, url = bench.relay() if name == RELAY else bench.matchnight(bench.new_file())
    return Load([server], drive(name, url))
