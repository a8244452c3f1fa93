"""What people and bots are called. No two names in a room look alike."""

from itertools import count

from matchnight.kit.moves import Event, Refused
from matchnight.kit.phrases import phrase
from matchnight.kit.text import look_alike, tidy
from matchnight.rooms.bot_names import bot_name
from matchnight.rooms.events import forget
from matchnight.rooms.party import Person
from matchnight.rooms.room import Room

MAX_NAME_LENGTH = 24


def named(room: Room, name: str) -> Person | None:
    language = room.setup.language
    return next((p for p in room.party.people if look_alike(p.name_in(language), name)), None)


def free_name(room: Room, typed: str, own_id: str | None = None) -> tuple[str, list[Event]]:
    """The name as it will be shown, and the events that free it from someone who has left."""
    if not (name := tidy(typed, MAX_NAME_LENGTH)):
        raise Refused("blank", phrase("room.blankName"))
    holder = named(room, name)
    if holder is None or holder.id == own_id:
        return name, []
    if holder.left and not room.setup.playing:
        return name, [forget(room.party, [holder])]
    shown = holder.name_in(room.setup.language) if holder.approved else name
    raise Refused("name_taken", phrase("room.nameTaken", name=shown))


def free_bot_number(room: Room) -> int:
    used = {person.bot_number for person in room.party.people if not person.name}
    unused = (number for number in count() if number not in used)
    return next(n for n in unused if not named(room, bot_name(n, room.setup.language)))
