"""What people can ask of a room, whatever the game."""

from typing import Any

from matchnight.games.game import BotLevel, Command, tagged


class RoomCommand(Command, frozen=True, tag=tagged()):
    pass


class Join(RoomCommand, frozen=True):
    """Take a seat, or watch. A device may join more than once, for people who share it."""

    name: str
    watching: bool = False


class Leave(RoomCommand, frozen=True):
    """Leave the room; or, as the host, remove anyone."""

    person: str


class Readmit(RoomCommand, frozen=True):
    """Come back; or, as the host, bring anyone back."""

    person: str


class Watch(RoomCommand, frozen=True):
    """Swap a seat for watching, or back."""

    person: str
    watching: bool


class Rename(RoomCommand, frozen=True):
    """Change someone's name."""

    person: str
    name: str


class Reorder(RoomCommand, frozen=True):
    """Put the players in this seat order."""

    people: tuple[str, ...]


class AddBot(RoomCommand, frozen=True):
    """Seat a bot."""

    level: BotLevel = "medium"


class Lock(RoomCommand, frozen=True):
    """Keep newcomers out, or let them in again."""

    locked: bool


class ClaimSeat(RoomCommand, frozen=True):
    """Ask the host to move the seat with this name to this device."""

    name: str


class AnswerClaim(RoomCommand, frozen=True):
    """Hand the seat to the device that claims it, or turn the claim down."""

    number: int
    granted: bool


class HandOver(RoomCommand, frozen=True):
    """Make this person's device the host."""

    person: str


class TakeOver(RoomCommand, frozen=True):
    """Become the host in place of one who is away."""


class ChooseGame(RoomCommand, frozen=True):
    """Choose the next game."""

    game: str


class Configure(RoomCommand, frozen=True):
    """Change the options named, after starting again from a preset if one is given."""

    options: dict[str, Any] = {}
    preset: str | None = None


class AteLast(RoomCommand, frozen=True):
    """Say who ate toast or cheese last, and so goes first."""

    person: str | None


class MixDeck(RoomCommand, frozen=True):
    """Play the room's own deck alone, or mixed with the built-in one."""

    mixed: bool


class DropDeck(RoomCommand, frozen=True):
    """Go back to the built-in deck."""


class Start(RoomCommand, frozen=True):
    """Deal a game, or a rematch."""


class Pause(RoomCommand, frozen=True):
    """Stop the clock and the moves."""


class Resume(RoomCommand, frozen=True):
    """End a pause."""


class End(RoomCommand, frozen=True):
    """End the game now, with a result."""


class ToLobby(RoomCommand, frozen=True):
    """Put a finished game away."""


# Those above can be sent on the socket, and those below cannot.
COMMANDS = tuple(RoomCommand.__subclasses__())


class UseDeck(RoomCommand, frozen=True):
    """Not sent on the socket: the server makes it from a deck that it has read and checked."""

    kind: str
    name: str
    cards: tuple[Any, ...]
    mixed: bool
