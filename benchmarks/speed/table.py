"""The figures as the table of docs/performance.md."""

from collections.abc import Iterator
from typing import NamedTuple

from .load import PEER_SCRIPTS, REDIS_NODES
from .trials import CROWD_SLICE_SECONDS, RIVALS, Figures

# What counts as "flat" and as "no more", given the noise between runs.
FLAT = 0.05
LEVEL = 1.1


class Row(NamedTuple):
    what: str
    figure: str
    target: str = ""
    met: bool = True


def rows(f: Figures) -> list[Row]:
    return [*_side_by_side(f), *_alone(f), *_on_redis(f)]


def markdown(table: list[Row]) -> str:
    lines = ["| | Measured | Target |", "|---|---|---|"]
    for what, figure, target, met in table:
        lines.append(f"| {what} | {figure} | {target}{'' if met else ' (missed)'} |")
    return "\n".join(lines)


def _side_by_side(f: Figures) -> Iterator[Row]:
    def three(key: str, form: str) -> str:
        return " / ".join(format(f[key][name], form) for name in RIVALS)

    us = f["us_per_move"]
    over_boardgame, over_colyseus = (us[name] / us["matchnight"] for name in PEER_SCRIPTS)
    yield Row("Server CPU per move, saturated*", three("us_per_move", ".0f") + " µs")
    yield Row("Share of the core in use meanwhile*", three("saturated_busy", ".0%"))
    what = "Moves per CPU-second, against"
    yield Row(f"{what} boardgame.io", f"{over_boardgame:.2f}×", "≥ 2.5×", over_boardgame >= 2.5)
    yield Row(f"{what} Colyseus", f"{over_colyseus:.2f}×", "an aim of 1×")
    yield Row("Server CPU per move, 500 moves/s*", three("steady_us_per_move", ".0f") + " µs")
    what = "Move to last screen, 500 moves/s"
    yield Row(f"{what}, p50*", three("steady_p50_ms", ".1f") + " ms")
    yield Row(f"{what}, p99*", three("steady_p99_ms", ".1f") + " ms", "≤ 10 ms", f["p99_ms"] <= 10)
    kib = three("kib_per_socket_by_server", ".1f") + " KiB"
    yield Row("Memory per socket, 2,000 sockets*", kib, "≤ 25 KiB", f["kib_per_socket"] <= 25)


def _alone(f: Figures) -> Iterator[Row]:
    p99, mib, seconds = f["crowd_p99_ms"], f["crowd_mib"], f["crowd_seconds"]
    figure = f"{p99:.1f} ms, with {f['crowd_busy']:.0%} of a core"
    yield Row("10,000 sockets, move to last screen, p99", figure, "≤ 50 ms", p99 <= 50)
    figure = f"{f['crowd_disk_p99_ms']:.1f} and {f['crowd_disk_max_ms']:.0f} ms"
    yield Row("A bare write and sync of one page meanwhile, p99 and worst", figure)
    what = f"10,000 sockets, memory after {CROWD_SLICE_SECONDS} s and {seconds} s"
    figure = f"{mib[0]:.0f} and {mib[-1]:.0f} MiB"
    yield Row(what, figure, f"flat, within {FLAT:.0%}", f["crowd_growth"] <= FLAT)
    rush = f["rush_ms"]
    yield Row("50 answers at once, to the last screen", f"{rush:.0f} ms", "≤ 100 ms", rush <= 100)
    start = f["first_page_seconds"]
    yield Row("Start to first page", f"{start:.2f} s", "≤ 1 s", start <= 1)
    early, late = f["early_us_per_move"], f["late_us_per_move"]
    what = f"CPU per move in a new room, and after {f['long_room_moves']:,} log entries"
    target = f"no more, within {LEVEL - 1:.0%}"
    yield Row(what, f"{early:.0f} and {late:.0f} µs", target, late <= early * LEVEL)
    what, lost = f"Acknowledged moves lost in {f['crashes']} kills", f["lost_moves"]
    yield Row(what, f"{lost} of {f['acknowledged_moves']:,}", "0", lost == 0)


def _on_redis(f: Figures) -> Iterator[Row]:
    for name in REDIS_NODES:
        what, us, own = name.capitalize(), f["us_per_move"][name], f["redis_us_per_move"][name]
        yield Row(f"{what}: CPU per move, saturated", f"{us:.0f} µs, {own:.0f} of them in Redis")
        yield Row(f"{what}: to last screen, 500 moves/s, p99", f"{f['steady_p99_ms'][name]:.1f} ms")
