"""Measure the server beside boardgame.io and Colyseus. docs/performance.md has the method."""

import argparse
import json
import os
import signal
import sys
from collections.abc import Callable

import psutil

from . import table, trials
from .programs import Failed, find, install_peers


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the figures as JSON")
    parser.add_argument("--soak", action="store_true", help="keep 10,000 sockets for 5 minutes")
    flags = parser.parse_args()
    # So that the programs it started end with it.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        figures = measure(crowd_seconds=300 if flags.soak else 50)
    except Failed as error:
        sys.exit(f"The benchmark failed: {error}")
    rows = table.rows(figures)
    print(table.markdown(rows))
    print("\n\\* Matchnight on SQLite / boardgame.io / Colyseus")
    if flags.json:
        print(json.dumps(figures | {"missed": [row.what for row in rows if not row.met]}))


def measure(crowd_seconds: int) -> trials.Figures:
    find("node")
    find("redis-server")
    install_peers()
    if sys.platform != "win32":
        # Or the commits would queue behind whatever was just installed.
        os.sync()
    steps: dict[str, Callable[[], trials.Figures]] = {
        "Start to first page": trials.first_page,
        "Side by side": trials.side_by_side,
        "Memory": trials.memory,
        "10,000 sockets": lambda: trials.crowd(crowd_seconds),
        "50 answers at once": trials.rush,
        "A long room": trials.long_room,
        "Crashes": trials.crashes,
    }
    busy = psutil.cpu_percent(interval=1) / 100
    if busy > 0.1:
        print(f"This machine is already {busy:.0%} busy, so times will be long.", file=sys.stderr)
    figures: trials.Figures = {"machine_busy_before": busy}
    for name, trial in steps.items():
        print(f"{name}...", file=sys.stderr, flush=True)
        figures |= trial()
    return figures


if __name__ == "__main__":
    main()
