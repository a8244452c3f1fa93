"""The people in a room, the devices that they sit at, and who hosts."""

from functools import cached_property

from msgspec import Struct

from matchnight.kit.moves import Actor, BotLevel, Refused, Seating
from matchnight.kit.phrases import phrase
from matchnight.rooms.bot_names import bot_name

Teams = tuple[tuple[str, ...], ...]


class Person(Struct, frozen=True):
    id: str
    # Empty for a bot that has not been renamed: see `name_in`.
    name: str
    # The hash of the device's token. A bot has none.
    device: str | None
    bot: BotLevel | None = None
    watching: bool = False
    left: bool = False
    wins: int = 0
    bot_number: int = 0
    # Whether it was the host who made them leave.
    removed: bool = False
    # Until then, only the host and their own device know of them.
    approved: bool = True
    # The device that they sat at before a claim was granted.
    moved_from: str | None = None
    # Empty in older rooms: see avatars.avatar_of.
    avatar: str = ""

    @property
    def present(self) -> bool:
        return self.approved and not self.left

    @property
    def plays(self) -> bool:
        return self.present and not self.watching

    def name_in(self, language: str) -> str:
        return self.name or bot_name(self.bot_number, language)


class Settings(Struct, frozen=True):
    """How far the host trusts the guests."""

    only_host: bool = False
    # For each guest's device, spectators included. 0: no limit.
    seats_per_device: int = 0
    approve_names: bool = False
    reactions: bool = True


class Claim(Struct, frozen=True):
    """A new device asks for a seat. Both screens show the number, so the host knows whose it is."""

    number: int
    person: str
    device: str
    # The host has said yes, and the seat's holder is being asked.
    granted: bool = False


class Takeover(Struct, frozen=True):
    """A device asks for the job of a host who is connected."""

    device: str
    # By the real clock. With no answer by then, the job moves.
    due: float


class Party(Struct, frozen=True, dict=True):
    host: str
    # In seat order.
    people: tuple[Person, ...] = ()
    # Earliest first. Each may take the job back, which ends the right of those after them.
    former_hosts: tuple[str, ...] = ()
    takeover: Takeover | None = None
    locked: bool = False
    settings: Settings = Settings()
    claims: tuple[Claim, ...] = ()
    first: str | None = None
    teams: Teams = ()
    # How many have ever joined, so that no id is used twice.
    joined: int = 0

    @cached_property
    def seating(self) -> Seating:
        players = [person for person in self.people if person.plays]
        ids = tuple(person.id for person in players)
        return Seating(
            players=ids,
            bots={person.id: person.bot for person in players if person.bot},
            spectators=tuple(p.id for p in self.people if p.watching and p.present),
            host_seat=next((person.id for person in players if person.device == self.host), None),
            first=self.first if self.first in ids else None,
            teams=self.teams,
        )

    @cached_property
    def actors(self) -> dict[str | None, Actor]:
        at: dict[str, list[str]] = {device: [] for device in (self.host, *self.former_hosts)}
        for person in self.people:
            if person.device and person.present:
                at.setdefault(person.device, []).append(person.id)
        may_react = self.settings.reactions
        return {key: Actor(tuple(ids), key == self.host, key, may_react) for key, ids in at.items()}

    def actor(self, device: str | None) -> Actor:
        return self.actors.get(device, _NOBODY)

    def knows(self, device: str | None) -> bool:
        return device in self.actors

    def at(self, device: str | None) -> list[Person]:
        """Everyone at a device who has not left, approved or not."""
        return [person for person in self.people if person.device == device and not person.left]

    def person(self, id: str) -> Person:
        for person in self.people:
            if person.id == id:
                return person
        raise Refused("no_such_person", phrase("room.noSuchPerson"))


_NOBODY = Actor()
