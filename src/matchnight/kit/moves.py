"""Commands, events and refusals, and what a room tells a game about a move."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Literal

from msgspec import Struct, to_builtins

from matchnight.kit.phrases import Phrase, phrase

BotLevel = Literal["easy", "medium", "hard", "perfect"]


class Command(Struct, frozen=True, forbid_unknown_fields=True):
    """What someone asks for. Its tag is its name on the wire."""


class Event(Struct, frozen=True):
    """What happened. Events are stored: never change a tag, and give a new field a default."""


class Refused(Exception):
    """A command that is not allowed. `code` is for programs, and the reason is for people.

    A reason that players may see is a phrase. Only a referee's, for programmers, is plain English.
    """

    def __init__(self, code: str, message: Phrase | str) -> None:
        super().__init__(message)
        self.code = code
        self.phrase = message if isinstance(message, Phrase) else None

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": str(self), "phrase": to_builtins(self.phrase)}


def not_now() -> Refused:
    return Refused("not_now", phrase("refusals.notNow"))


def action(command: type[Command]) -> str:
    return str(command.__struct_config__.tag)


class Actor(Struct, frozen=True):
    """Whoever is at one device: any number of people, perhaps hosting. A TV is nobody."""

    people: tuple[str, ...] = ()
    host: bool = False
    # Tells one device from another. It may be stored, but never shown.
    device: str = ""
    # False where the host has turned reactions off. A game's own reactions should obey it too.
    may_react: bool = True

    @property
    def private_device(self) -> str | None:
        """The device, unless it is shared. Show a secret only on the one that it was typed on."""
        return self.device if len(self.people) == 1 else None


class Seating(Struct, frozen=True):
    """The people in the room, by id. The players are in seat order."""

    players: tuple[str, ...]
    bots: dict[str, BotLevel] = {}
    spectators: tuple[str, ...] = ()
    host_seat: str | None = None
    # Who was chosen in the lobby to go first.
    first: str | None = None
    # Teams that people have been shown, and should stay in. Some members may have left since.
    teams: tuple[tuple[str, ...], ...] = ()


class Written(Struct, frozen=True):
    """A player's card that waits to be drawn."""

    text: str
    author: str
    # How many of the author's cards come before it.
    turn: int


class Cards(Struct, frozen=True):
    """What there is to draw from: the built-in deck, the host's own, or both."""

    box: Sequence[Any] = ()
    own: Sequence[Any] = ()
    language: str = "en"
    # The labels of the room's pictures, by id. A label may be empty.
    pictures: Mapping[int, str] = {}
    # The rest is for kit.drawing.
    written: Sequence[Written] = ()
    # For the hash of each card that the host's earlier rooms drew, how many were drawn since.
    seen: Mapping[str, int] = {}
    # Those whom a card has named, the latest last.
    named: Sequence[str] = ()
    name_of: Callable[[str], str] = str


class Context(Struct, frozen=True):
    actor: Actor
    now: float
    rng: Random
    seating: Seating
    cards: Cards
    # Whether anyone is in the audience, and whether the host reads its answers first.
    has_audience: bool = False
    screens_audience: bool = False
    # The audience should have until then to answer, however fast the players are.
    audience_until: float = 0.0


class BotMove(Struct, frozen=True):
    command: Command
    # Seconds after the step began.
    after: float
