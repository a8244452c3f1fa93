"""The measurements. Each starts its own servers, and returns its figures by name."""

import time
from collections.abc import Iterable
from http.client import HTTPConnection
from statistics import median
from typing import Any

from . import disk
from .load import PEER_SCRIPTS, REDIS_NODES, RELAY, SEATS, WHOLE_PARTS, Tally, start
from .programs import Bench, Failed

Figures = dict[str, Any]

RIVALS = ("matchnight", *PEER_SCRIPTS)
# Enough that a server has other rooms to serve while some wait for its disk or the driver.
ROOMS = 100
SLICE_SECONDS = 1
# Node's compiler needs this long to settle.
WARM_UP_SECONDS = 6
STEADY_RATE = 500

TRAFFIC_GAMES = 8
MATCH_ME_ROOMS = 20
MATCH_ME_GAMES = 2
MEMORY_ROOMS = 250
CROWD_ROOMS = 1250
# One Node process with all the sockets stalls for 200 ms at each full garbage collection.
CROWD_DRIVERS = 10
# Each of them has a tenth of the play in which to settle.
CROWD_WARM_UP_SECONDS = 20
CROWD_SLICE_SECONDS = 10
LONG_ROOMS = 4
LONG_FLIPS = 10_000


def rivals() -> Figures:
    flat_out, steady = _in_turns(RIVALS, rounds=10)
    return {
        "us_per_move": {name: tally.us_per_flip for name, tally in flat_out.items()},
        "saturated_busy": {name: tally.busy for name, tally in flat_out.items()},
        "driver_busy": {name: one.driver_seconds / one.seconds for name, one in flat_out.items()},
        "commands_per_move": {
            name: 1 + (tally.turn_backs + tally.games) / tally.flips
            for name, tally in flat_out.items()
        },
        "games": {name: tally.games for name, tally in flat_out.items()},
        "steady_us_per_move": {name: tally.us_per_flip for name, tally in steady.items()},
        "steady_p50_ms": {name: tally.percentile_ms(0.5) for name, tally in steady.items()},
        "steady_p99_ms": {name: tally.percentile_ms(0.99) for name, tally in steady.items()},
        "p99_ms": steady["matchnight"].percentile_ms(0.99),
    }


def relay() -> Figures:
    flat_out, steady = _in_turns((RELAY, "colyseus"), rounds=8)
    return {
        "relay_us_per_move": {name: tally.us_per_flip for name, tally in flat_out.items()},
        "relay_steady_us_per_move": {name: tally.us_per_flip for name, tally in steady.items()},
    }


def redis() -> Figures:
    flat_out, steady = _in_turns(REDIS_NODES, rounds=6)
    return {
        "redis": {
            name: {
                "us_per_move": tally.us_per_flip,
                "redis_us_per_move": tally.redis_seconds / tally.flips * 1e6,
                "steady_p99_ms": steady[name].percentile_ms(0.99),
            }
            for name, tally in flat_out.items()
        }
    }


def _in_turns(names: Iterable[str], rounds: int) -> tuple[dict[str, Tally], dict[str, Tally]]:
    """Saturated and steady. In turns, a change in the machine's pace falls on all alike."""
    with Bench() as bench:
        loads = {name: start(bench, name) for name in names}
        for load in loads.values():
            load.open(ROOMS)
            load.play(WARM_UP_SECONDS)
        flat_out = {name: Tally() for name in loads}
        steady = {name: Tally() for name in loads}
        for _ in range(rounds):
            for name, load in loads.items():
                load.play(SLICE_SECONDS, into=flat_out[name])
            for name, load in loads.items():
                load.play(SLICE_SECONDS, STEADY_RATE, into=steady[name])
    return flat_out, steady


def traffic() -> Figures:
    """In one room and over whole games, since a view grows as the sets are taken."""
    sent = {}
    for name in (*RIVALS, WHOLE_PARTS):
        with Bench() as bench:
            load, tally = start(bench, name), Tally()
            load.open(1)
            while tally.games < TRAFFIC_GAMES and tally.seconds < 20:
                load.play(0.1, into=tally)
            sent[name] = tally.bytes_per_flip
    return {"bytes_per_move": sent["matchnight"], "bytes_per_move_by_server": sent}


def match_me() -> Figures:
    with Bench() as bench:
        server, url = bench.matchnight(bench.new_file())
        driver = bench.driver("matchnight/matchme.mjs", url)
        # The judge loads its word lists in the first game.
        driver.ask(open=MATCH_ME_ROOMS, games=1)
        before = server.cpu_seconds()
        commands = driver.ask(games=MATCH_ME_GAMES)["commands"]
        spent = server.cpu_seconds() - before
    return {
        "match_me_us_per_command": spent / commands * 1e6,
        "match_me_commands_per_game": commands / MATCH_ME_ROOMS / MATCH_ME_GAMES,
    }


def memory() -> Figures:
    grown = {}
    for name in RIVALS:
        with Bench() as bench:
            load = start(bench, name)
            # What the first room loads is loaded only once.
            load.open(1)
            load.play(0.5)
            before = load.resident_kib()
            load.open(MEMORY_ROOMS)
            load.play(6, STEADY_RATE)
            grown[name] = (load.resident_kib() - before) / (MEMORY_ROOMS * SEATS)
    return {"kib_per_socket": grown["matchnight"], "kib_per_socket_by_server": grown}


def many_sockets(seconds: int = 50) -> Figures:
    with Bench() as bench:
        load, tally, resident = start(bench, "matchnight", CROWD_DRIVERS), Tally(), []
        load.open(CROWD_ROOMS)
        load.play(CROWD_WARM_UP_SECONDS, CROWD_ROOMS / 2)
        with disk.watching(bench.folder()) as syncs:
            for _ in range(seconds // CROWD_SLICE_SECONDS):
                load.play(CROWD_SLICE_SECONDS, CROWD_ROOMS / 2, into=tally)
                resident.append(load.resident_kib() / 1024)
    return {
        "crowd_seconds": seconds,
        "crowd_p99_ms": tally.percentile_ms(0.99),
        "crowd_max_ms": tally.percentile_ms(1),
        "crowd_disk_p99_ms": syncs.percentile_ms(0.99),
        "crowd_disk_max_ms": syncs.percentile_ms(1),
        "crowd_busy": tally.busy,
        "crowd_mib": resident,
        "crowd_growth": resident[-1] / resident[0] - 1,
    }


def rush() -> Figures:
    with Bench() as bench:
        _, url = bench.matchnight(bench.new_file())
        driver = bench.driver("matchnight/rush.mjs", url)
        return {"rush_ms": max(driver.ask()["ms"] for _ in range(10))}


def first_page() -> Figures:
    times = []
    for _ in range(5):
        with Bench() as bench:
            began = time.perf_counter()
            _, url = bench.matchnight(bench.new_file())
            connection = HTTPConnection(url.removeprefix("http://"), timeout=10)
            bench.callback(connection.close)
            connection.request("GET", "/")
            page = connection.getresponse()
            if page.status != 200 or not page.read():
                raise Failed(f"the first page came back with status {page.status}")
            times.append(time.perf_counter() - began)
    return {"first_page_seconds": median(times)}


def long_room() -> Figures:
    """Old rooms take turns with rooms that are opened afresh for each slice."""
    with Bench() as bench:
        old, new = start(bench, "matchnight"), start(bench, "matchnight")
        aged, early, late = Tally(), Tally(), Tally()
        old.open(LONG_ROOMS)
        # A slow disk gives younger rooms rather than a longer run.
        while aged.flips < LONG_ROOMS * LONG_FLIPS and aged.seconds < 60:
            old.play(1, into=aged)
        new.open(LONG_ROOMS)
        new.play(2)
        for _ in range(20):
            new.close()
            new.open(LONG_ROOMS)
            new.play(0.4, into=early)
            old.play(0.4, into=late)
    return {
        "long_room_moves": (aged.flips + aged.turn_backs) // LONG_ROOMS,
        "early_us_per_move": early.us_per_flip,
        "late_us_per_move": late.us_per_flip,
    }


def crashes() -> Figures:
    counts = []
    for seconds in (0.5, 0.9, 1.3, 1.7, 2.1):
        with Bench() as bench:
            server, url = bench.matchnight(store := bench.new_file())
            driver = bench.driver("matchnight/crash.mjs", url)
            driver.expect("playing")
            time.sleep(seconds)
            server.kill()
            _, url = bench.matchnight(store)
            counts.append(driver.ask(url=url))
    if not all(count["acknowledged"] for count in counts):
        raise Failed("a server was killed before it had acknowledged any move")
    return {
        "crashes": len(counts),
        "acknowledged_moves": sum(count["acknowledged"] for count in counts),
        "lost_moves": sum(count["lost"] for count in counts),
    }
