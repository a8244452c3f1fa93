"""A server with no game: it stores each message, and then sends it to the whole room.

It has Matchnight's store and sockets, so a move in Matchnight cannot cost less than one here.
"""

import asyncio
import sys
from dataclasses import dataclass, field

import uvloop
from aiohttp import web

from matchnight.server.socket import HEARTBEAT_SECONDS
from matchnight.server.socket_writer import Outbox, SocketWriter
from matchnight.store import open_store


@dataclass
class Room:
    writers: list[SocketWriter] = field(default_factory=list)
    entries: int = 0
    last: bytes = b""


async def serve(location: str) -> None:
    store = await open_store(location, keep_seconds=3600, warn=print)
    rooms: dict[str, Room] = {}
    outbox = Outbox()

    async def connect(request: web.Request) -> web.WebSocketResponse:
        assert request.transport
        room = rooms.setdefault(code := request.match_info["code"], Room())
        room.writers.append(SocketWriter(request.transport, outbox))
        socket = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, compress=False)
        await socket.prepare(request)
        async for frame in socket:
            await store.append(code, room.entries, room.last, frame.data)
            room.entries, room.last = room.entries + 1, frame.data
            for writer in room.writers:
                writer.write(frame.data)
        return socket

    app = web.Application()
    app.router.add_get("/{code}", connect)
    await (runner := web.AppRunner(app)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(serve(sys.argv[1]))
