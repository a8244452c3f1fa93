"""What a game is, and what a room tells it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from matchnight.games.verdict import Hearing, Verdict

BotLevel = Literal["easy", "medium", "hard", "perfect"]

MAX_PLAYERS = 50


class Refused(Exception):
    """A command that is not allowed. `code` is for programs, and the message for players."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def tagged(prefix: str = "") -> Callable[[str], str]:
    """Names a class on the wire and in the log: TurnCard is `<prefix>turn_card`."""
    return lambda name: prefix + re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower()


class Command(Struct, frozen=True, forbid_unknown_fields=True):
    """What someone asks for."""


class Event(Struct, frozen=True):
    """What happened. Events are stored: never rename one, and give a new field a default."""


def action(command: type[Command]) -> str:
    return str(command.__struct_config__.tag)


class Actor(Struct, frozen=True):
    """Whoever is at one device: any number of people, perhaps hosting. A TV is nobody."""

    people: tuple[str, ...] = ()
    host: bool = False


class Table(Struct, frozen=True):
    """The people in the room, by id."""

    players: tuple[str, ...]
    bots: dict[str, BotLevel] = {}
    spectators: tuple[str, ...] = ()
    host_seat: str | None = None
    ate_last: str | None = None


class Cards(Struct, frozen=True):
    """What there is to draw from: the built-in deck, the host's own, or both."""

    box: Sequence[Any] = ()
    own: Sequence[Any] = ()


class Context(Struct, frozen=True):
    actor: Actor
    now: float
    rng: Random
    table: Table
    cards: Cards


class Note(Struct, frozen=True):
    """Something that the lobby should say. `fix` holds options that would settle it."""

    code: str
    message: str
    blocks: bool = False
    fix: dict[str, Any] = {}


class Advice(Struct, frozen=True):
    """What the lobby shows of the game that would be dealt now."""

    notes: tuple[Note, ...] = ()
    minutes: int | None = None
    # The values that options left on automatic would take.
    automatic: dict[str, int] = {}
    teams: tuple[tuple[str, ...], ...] = ()


class BotMove(Struct, frozen=True):
    command: Command
    # Seconds after the step began.
    after: float


StateT = TypeVar("StateT")
OptionsT = TypeVar("OptionsT", bound=Struct)


class Game(ABC, Generic[StateT, OptionsT]):
    """The rules of one game. Methods are pure; those that decide give events or raise Refused."""

    name: ClassVar[str]
    deck: ClassVar[str]
    bot_levels: ClassVar[tuple[BotLevel, ...]]
    presets: ClassVar[Mapping[str, Mapping[str, Any]]]
    # The options that say what the table has brought, not how it likes to play.
    kept_by_presets: ClassVar[frozenset[str]]
    # The options that the host may change during play.
    adjustable: ClassVar[frozenset[str]]

    options_type: type[OptionsT]
    card_type: ClassVar[type[Struct]]
    view_type: ClassVar[type[Struct]]
    hand_type: ClassVar[type[Struct]]
    commands: ClassVar[tuple[type[Command], ...]]
    events: ClassVar[tuple[type[Event], ...]]

    @abstractmethod
    def advise(self, options: OptionsT, table: Table, cards: Cards) -> Advice: ...

    @abstractmethod
    def deal(self, previous: StateT | None, options: OptionsT, context: Context) -> list[Event]:
        """Start a game. `previous` is the room's last game of this kind, for what it remembers."""

    @abstractmethod
    def decide(self, state: StateT, command: Command, context: Context) -> list[Event]: ...

    @abstractmethod
    def evolve(self, state: StateT | None, event: Event) -> StateT:
        """Apply an outcome. This holds no rules, so that old logs keep their meaning."""

    @abstractmethod
    def due(self, state: StateT) -> float | None:
        """When `time_out` should next be called."""

    @abstractmethod
    def time_out(self, state: StateT, context: Context) -> list[Event]: ...

    @abstractmethod
    def adjust(self, state: StateT, options: OptionsT) -> list[Event]: ...

    @abstractmethod
    def arrive(self, state: StateT, person: str, context: Context) -> list[Event]:
        """No events, if this person must wait for the rematch."""

    @abstractmethod
    def leave(self, state: StateT, person: str, context: Context) -> list[Event]: ...

    @abstractmethod
    def end(self, state: StateT) -> list[Event]:
        """Stop now, with a result."""

    @abstractmethod
    def step(self, state: StateT) -> int:
        """Rises from 1 whenever a command that was made for the screen before would be late."""

    @abstractmethod
    def players(self, state: StateT) -> tuple[str, ...]:
        """The people who were dealt in and have not left."""

    @abstractmethod
    def short_handed(self, state: StateT) -> bool: ...

    @abstractmethod
    def winners(self, state: StateT) -> tuple[str, ...] | None:
        """The people who won, or None while the game goes on."""

    @abstractmethod
    def view(self, state: StateT) -> Struct:
        """What everyone may see."""

    @abstractmethod
    def hand(self, state: StateT, actor: Actor) -> Struct:
        """What only this device may see, and what it may do."""

    @abstractmethod
    def bot_move(self, state: StateT, person: str, level: BotLevel, seed: int) -> BotMove | None:
        """Always the same for the same arguments, so that any process can make the move."""

    @abstractmethod
    def record(self, state: StateT, events: Sequence[Event], names: Mapping[str, str]) -> Struct:
        """A finished game as a line for `matchnight replay`."""

    def teams(self, state: StateT) -> tuple[tuple[str, ...], ...]:
        """The members of the seats team1, team2 and so on, if this game is played in teams."""
        return ()

    def lingers(self, state: StateT) -> bool:
        """Whether even a phone that has fallen behind must be shown this state."""
        return False

    def hearing(self, state: StateT) -> Hearing | None:
        """The answers that wait for the judge, if any."""
        return None

    def hear(self, state: StateT, verdict: Verdict, context: Context) -> list[Event]:
        return []

    def after(self, state: StateT | None, events: Iterable[Event]) -> StateT:
        for event in events:
            state = self.evolve(state, event)
        assert state is not None
        return state
