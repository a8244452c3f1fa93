"""Opening rooms, finding them, and downloading their records."""

from matchnight.api import protocol
from matchnight.api.routing import Request, Response, Routes, as_download, respond
from matchnight.kit.moves import Refused
from matchnight.kit.phrases import phrase
from matchnight.kit.registry import GAMES

routes = Routes()


@routes.post("/api/rooms")
async def open_room(request: Request) -> Response:
    body = await request.body(request.hub.services.limits.message_bytes)
    new = protocol.read(protocol.NEW_ROOM, body)
    request.admit_new_room()
    quota = await request.quota()
    host = protocol.device_of(new.token)
    code = await request.hub.open(new.game, host, new.commands, quota, new.language)
    return respond({"code": code}, status=201)


@routes.get("/api/rooms/{code}")
async def find_room(request: Request) -> Response:
    setup = (await request.hub.newest(await request.room())).room.setup
    found = {"code": setup.code, "game": setup.game}
    return respond({**found, "audience": True} if setup.audience.open else found)


@routes.get("/api/rooms/{code}/record")
async def download_record(request: Request) -> Response:
    request.admit()
    log = await request.hub.newest(await request.room())
    room = log.room
    past = room.finished_game if "last" in request.query or room.winners is not None else None
    if (records := GAMES[past.game if past else room.setup.game].records) is None:
        raise Refused("no_record", phrase("server.noRecord"))
    if past is None:
        raise Refused("not_over", phrase("server.notOver"))
    names = {person.id: person.name_in(room.setup.language) for person in past.party.people}
    record = records.write(past.state, await log.finished_events(), names)
    return as_download(respond(record), f"{past.game}.jsonl")
