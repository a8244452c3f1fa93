"""Starting the programs of a benchmark, talking to them, and ending them."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import psutil

PEERS = Path(__file__).parent.parent / "peers"
PATIENCE_SECONDS = 90

# One address plays the part of thousands, and faster than any hand.
_LIMITS = ("commands_per_second", "sockets_per_address", "new_rooms_per_minute")

# Servers get one core and drivers another, where the system can arrange it.
_CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
PINNED = len(_CORES) > 1


class Failed(Exception):
    """The benchmark cannot go on."""


def find(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise Failed(f"{name} is not installed")


def install_peers() -> None:
    wanted = json.loads((PEERS / "package.json").read_text())["dependencies"]
    with suppress(OSError):
        manifests = {name: PEERS / "node_modules" / name / "package.json" for name in wanted}
        if {n: json.loads(path.read_text())["version"] for n, path in manifests.items()} == wanted:
            return
    command = [find("npm"), "install", "--no-audit", "--no-fund"]
    if subprocess.run(command, cwd=PEERS, stdout=sys.stderr).returncode:
        raise Failed(f"npm install failed in {PEERS}")


class Program:
    def __init__(self, command: list[str], core: int) -> None:
        self._name = " ".join(Path(word).name for word in command[:3])
        # The caller's own MATCHNIGHT_* settings must not change what is measured.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("MATCHNIGHT_")}
        if PINNED:
            command = [find("taskset"), "--cpu-list", str(_CORES[core]), *command]
        self._child = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, text=True
        )
        self._process = psutil.Process(self._child.pid)
        self._lines: SimpleQueue[str] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def cpu_seconds(self) -> float:
        """User and system time, of all threads."""
        times = self._process.cpu_times()
        return times.user + times.system

    def resident_kib(self) -> float:
        return self._process.memory_info().rss / 1024

    def expect(self, pattern: str) -> str:
        """Wait for a line of output that has a match, and return the match."""
        with suppress(Empty):
            while line := self._lines.get(timeout=PATIENCE_SECONDS):
                if found := re.search(pattern, line):
                    return found[0]
        raise Failed(f"{self._name} stopped or fell silent")

    def ask(self, **request: object) -> dict[str, Any]:
        self.tell(**request)
        return self.answer()

    def tell(self, **request: object) -> None:
        assert self._child.stdin
        print(json.dumps(request), file=self._child.stdin, flush=True)

    def answer(self) -> dict[str, Any]:
        answer: dict[str, Any] = json.loads(self.expect(r"^\{.*"))
        if "error" in answer:
            raise Failed(f"{self._name}: {answer['error']}")
        return answer

    def kill(self) -> None:
        self._child.kill()
        self._child.wait()

    def _listen(self) -> None:
        assert self._child.stdout
        for line in self._child.stdout:
            self._lines.put(line)
        self._lines.put("")


class Bench(ExitStack):
    """Whatever is started through it ends with the block, and its files go."""

    # The Python whose Matchnight is measured.
    python = sys.executable

    def folder(self) -> Path:
        return Path(self.enter_context(tempfile.TemporaryDirectory(prefix="matchnight-bench-")))

    def new_file(self) -> str:
        return str(self.folder() / "rooms.sqlite")

    def matchnight(self, store: str, limited: bool = False) -> tuple[Program, str]:
        """With `limited`, it has its default limits."""
        command = [self.python, "-m", "matchnight", "--host", "127.0.0.1", "--port", "0"]
        command += ["--store", store, "--no-browser"]
        command += [f"--limit={name}=1000000" for name in _LIMITS if not limited]
        return self._server(command)

    def peer(self, name: str) -> tuple[Program, str]:
        return self._server([find("node"), str(PEERS / "servers" / f"{name}.mjs")])

    def relay(self) -> tuple[Program, str]:
        script = Path(__file__).with_name("relay.py")
        return self._server([sys.executable, str(script), self.new_file()])

    def redis(self) -> tuple[Program, str]:
        """Set up to lose nothing, as SQLite is."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        command = [find("redis-server"), "--bind", "127.0.0.1", "--port", str(port)]
        command += ["--dir", str(self.folder()), "--save", ""]
        command += ["--appendonly", "yes", "--appendfsync", "always"]
        server = self._start(command, core=0)
        server.expect("Ready to accept connections")
        return server, f"redis://127.0.0.1:{port}"

    def driver(self, script: str, *arguments: str, yielding: bool = False) -> Program:
        """One that is `yielding` gives way to other drivers, so as not to add to their times."""
        command = [find("node"), str(PEERS / script), *arguments]
        return self._start([find("nice"), *command] if yielding else command, core=-1)

    def _server(self, command: list[str]) -> tuple[Program, str]:
        server = self._start(command, core=0)
        return server, server.expect(r"http://127\.0\.0\.1:\d+")

    def _start(self, command: list[str], core: int) -> Program:
        program = Program(command, core)
        self.callback(program.kill)
        return program
