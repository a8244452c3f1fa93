"""The figures as the table of docs/performance.md."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .load import PEER_SCRIPTS, RELAY, WHOLE_PARTS
from .trials import CROWD_SLICE_SECONDS, RIVALS, Figures

# What counts as "flat" and as "no more", given the noise between runs.
FLAT = 0.05
LEVEL = 1.1


class Row(NamedTuple):
    what: str
    figure: str
    target: str = ""
    met: bool = True


def markdown(table: Iterable[Row]) -> str:
    lines = ["| | Measured | Target |", "|---|---|---|"]
    for what, figure, target, met in table:
        lines.append(f"| {what} | {figure} | {target}{'' if met else ' (missed)'} |")
    return "\n".join(lines)


def rivals(f: Figures) -> Iterator[Row]:
    def against(peer: str, key: str, what: str, target: float | None) -> Row:
        ratio = f[key][peer] / f[key]["matchnight"]
        if target is None:
            return Row(what, f"{ratio:.2f}×")
        return Row(what, f"{ratio:.2f}×", f"≥ {target}×", ratio >= target)

    boardgame, colyseus = PEER_SCRIPTS
    yield Row("Server CPU per move, saturated*", _three(f["us_per_move"], ".0f") + " µs")
    yield Row("Share of its core that the server used*", _three(f["saturated_busy"], ".0%"))
    yield Row("Share of the other that the driver used*", _three(f["driver_busy"], ".0%"))
    yield Row("Commands for each move*", _three(f["commands_per_move"], ".2f"))
    what = "Moves per CPU-second, saturated, against"
    yield against(boardgame, "us_per_move", f"{what} boardgame.io", 3.5)
    yield against(colyseus, "us_per_move", f"{what} Colyseus", 0.85)
    yield Row("Server CPU per move, 500 moves/s*", _three(f["steady_us_per_move"], ".0f") + " µs")
    what = "Moves per CPU-second, 500 moves/s, against"
    yield against(boardgame, "steady_us_per_move", f"{what} boardgame.io", None)
    yield against(colyseus, "steady_us_per_move", f"{what} Colyseus", 0.75)
    what = "Move to last screen, 500 moves/s"
    yield Row(f"{what}, p50*", _three(f["steady_p50_ms"], ".1f") + " ms")
    p99 = _three(f["steady_p99_ms"], ".1f") + " ms"
    yield Row(f"{what}, p99*", p99, "≤ 10 ms", f["p99_ms"] <= 10)


def relay(f: Figures) -> Iterator[Row]:
    loads = {"saturated": f["relay_us_per_move"], "500 moves/s": f["relay_steady_us_per_move"]}
    for load, us in loads.items():
        figure = f"{us[RELAY]:.0f} µs a move, or {us['colyseus'] / us[RELAY]:.2f}× against Colyseus"
        yield Row(f"A relay that stores moves and has no game, {load}", figure)


def traffic(f: Figures) -> Iterator[Row]:
    sent, met = f["bytes_per_move_by_server"], f["bytes_per_move"] <= 300
    yield Row("Bytes to one screen for a move*", _three(sent, ",.0f"), "≤ 300", met)
    yield Row("The same, to a screen that does not ask for `changes`", f"{sent[WHOLE_PARTS]:,.0f}")


def match_me(f: Figures) -> Iterator[Row]:
    us, commands = f["match_me_us_per_command"], f["match_me_commands_per_game"]
    figure = f"{us:.0f} µs, at {commands:.0f} commands a game"
    yield Row("Match Me with 8 players: CPU per command, judging included", figure)


def memory(f: Figures) -> Iterator[Row]:
    kib = _three(f["kib_per_socket_by_server"], ".1f") + " KiB"
    yield Row("Memory per socket, 2,000 sockets*", kib, "≤ 25 KiB", f["kib_per_socket"] <= 25)


def many_sockets(f: Figures) -> Iterator[Row]:
    p99, mib, seconds = f["crowd_p99_ms"], f["crowd_mib"], f["crowd_seconds"]
    figure = f"{p99:.1f} ms, with {f['crowd_busy']:.0%} of a core"
    yield Row("10,000 sockets, move to last screen, p99", figure, "≤ 50 ms", p99 <= 50)
    figure = f"{f['crowd_disk_p99_ms']:.1f} and {f['crowd_disk_max_ms']:.0f} ms"
    yield Row("A bare write and sync of one page meanwhile, p99 and worst", figure)
    what = f"10,000 sockets, memory after {CROWD_SLICE_SECONDS} s and {seconds} s"
    figure = f"{mib[0]:.0f} and {mib[-1]:.0f} MiB"
    yield Row(what, figure, f"flat, within {FLAT:.0%}", f["crowd_growth"] <= FLAT)


def rush(f: Figures) -> Iterator[Row]:
    ms = f["rush_ms"]
    yield Row("50 answers at once, to the last screen", f"{ms:.0f} ms", "≤ 100 ms", ms <= 100)


def first_page(f: Figures) -> Iterator[Row]:
    start = f["first_page_seconds"]
    yield Row("Start to first page", f"{start:.2f} s", "≤ 1 s", start <= 1)


def long_room(f: Figures) -> Iterator[Row]:
    early, late = f["early_us_per_move"], f["late_us_per_move"]
    what = f"CPU per move in a new room, and after {f['long_room_moves']:,} commands"
    target = f"no more, within {LEVEL - 1:.0%}"
    yield Row(what, f"{early:.0f} and {late:.0f} µs", target, late <= early * LEVEL)


def crashes(f: Figures) -> Iterator[Row]:
    what, lost = f"Acknowledged moves lost in {f['crashes']} kills", f["lost_moves"]
    yield Row(what, f"{lost} of {f['acknowledged_moves']:,}", "0", lost == 0)


def redis(f: Figures) -> Iterator[Row]:
    for name, own in f["redis"].items():
        what, us, its = name.capitalize(), own["us_per_move"], own["redis_us_per_move"]
        yield Row(f"{what}: CPU per move, saturated", f"{us:.0f} µs, {its:.0f} of them in Redis")
        yield Row(f"{what}: to last screen, 500 moves/s, p99", f"{own['steady_p99_ms']:.1f} ms")


def _three(by_server: dict[str, float], form: str) -> str:
    return " / ".join(format(by_server[name], form) for name in RIVALS)
