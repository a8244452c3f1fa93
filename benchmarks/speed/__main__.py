"""Measure the server beside boardgame.io and Colyseus. docs/performance.md has the method."""

import argparse
from functools import partial

from . import table, trials
from .running import Trial, add_flags, run

TRIALS = {
    "start": Trial(trials.first_page, table.first_page),
    "rivals": Trial(trials.rivals, table.rivals),
    "relay": Trial(trials.relay, table.relay),
    "bytes": Trial(trials.traffic, table.traffic),
    "matchme": Trial(trials.match_me, table.match_me),
    "memory": Trial(trials.memory, table.memory),
    "sockets": Trial(trials.many_sockets, table.many_sockets),
    "rush": Trial(trials.rush, table.rush),
    "long": Trial(trials.long_room, table.long_room),
    "crashes": Trial(trials.crashes, table.crashes),
    "redis": Trial(trials.redis, table.redis),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    add_flags(parser, TRIALS)
    parser.add_argument("--soak", action="store_true", help="keep 10,000 sockets for 5 minutes")
    flags = parser.parse_args()
    if flags.soak:
        TRIALS["sockets"] = Trial(partial(trials.many_sockets, 300), table.many_sockets)
    run(TRIALS, flags, note="\\* Matchnight on SQLite / boardgame.io / Colyseus")


if __name__ == "__main__":
    main()
