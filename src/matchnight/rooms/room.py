"""The state of a room."""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import cached_property
from random import Random
from typing import Any, Literal

from msgspec import Struct

from matchnight.kit.game import Game
from matchnight.kit.moves import Actor, Cards, Context
from matchnight.kit.registry import GAMES
from matchnight.rooms.album import Album, Picture
from matchnight.rooms.party import Party
from matchnight.rooms.pool import Pool

PauseReason = Literal["host", "idle", "too_few", "lesson", "host_away"]
# Gives the built-in cards of a kind in a language, by pack.
Box = Callable[[str, str], Mapping[str, Sequence[Any]]]
# Enough to read a question and type an answer, on a stream that is some seconds behind.
AUDIENCE_SECONDS = 20.0


class OwnDeck(Struct, frozen=True):
    name: str
    cards: tuple[Any, ...]
    mixed: bool
    # The one that the deck states, if any.
    language: str | None = None


class PastGame(Struct, frozen=True):
    """The game that was last cleared away, and who was there, for its record."""

    game: str
    state: Any
    party: Party


class AudienceSettings(Struct, frozen=True):
    open: bool = False
    # Whether the room's code is kept off the TV.
    hide_code: bool = False
    # Whether the host reads the audience's answers before anyone else sees them.
    screening: bool = False
    # Whether a question stays open for AUDIENCE_SECONDS, however fast the players are.
    waits: bool = False


class Setup(Struct, frozen=True, dict=True):
    """The part of a room that a game's moves do not touch."""

    code: str
    # Secret: it decides what the bots will do.
    seed: int
    party: Party
    game: str
    language: str = "en"
    # By game. One that is missing has its defaults.
    options: dict[str, Any] = {}
    # The last that was chosen, and the games that have been given it since.
    preset: str | None = None
    preset_for: frozenset[str] = frozenset()
    # By kind of deck.
    decks: dict[str, OwnDeck] = {}
    album: Album = Album()
    pool: Pool = Pool()
    audience: AudienceSettings = AudienceSettings()
    # From the deal until the room returns to the lobby.
    playing: bool = False
    paused: PauseReason | None = None
    # The last state of each game that has been cleared away.
    last_states: dict[str, Any] = {}
    past_game: PastGame | None = None
    steps_before: int = 0

    @cached_property
    def known_cards(self) -> dict[Box, Cards]:
        """Every move is told what there is to draw, and few change it."""
        return {}


class World(Struct, frozen=True):
    """What a room cannot know by itself."""

    now: float
    rng: Random
    box: Box
    host_away: bool = False
    max_spectators: int = 100
    # The devices that have the room open.
    connected: Set[str] = frozenset()
    audience_is_empty: bool = False


class Room(Struct, frozen=True):
    """Times are on the game's clock, which stands still in a pause."""

    setup: Setup
    # The game on the table; None in the lobby.
    state: Any = None
    # How far the game's clock is behind the real one.
    clock_lag: float = 0.0
    moved_at: float = 0.0
    human_moved_at: float = 0.0
    step_began_at: float = 0.0
    # By the real clock, so that moves made in a pause count too.
    real_moved_at: float = 0.0

    @property
    def party(self) -> Party:
        return self.setup.party

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.setup.game]

    @property
    def options(self) -> Any:
        return self.setup.options.get(self.setup.game) or self.game.options_type()

    @property
    def step(self) -> int:
        setup, state = self.setup, self.state
        return setup.steps_before + (0 if state is None else GAMES[setup.game].step(state))

    @property
    def winners(self) -> tuple[str, ...] | None:
        return None if self.state is None else GAMES[self.setup.game].winners(self.state)

    @property
    def in_play(self) -> bool:
        return self.state is not None and self.game.winners(self.state) is None

    @property
    def own_deck(self) -> OwnDeck | None:
        return self.setup.decks.get(self.game.deck.name) if self.game.deck else None

    @property
    def language(self) -> str:
        """Of the cards, and so of the answers."""
        own = self.own_deck
        return own.language if own and own.language else self.setup.language

    @property
    def finished_game(self) -> PastGame | None:
        """The latest, whether or not it is still on the table."""
        if self.winners is None:
            return self.setup.past_game
        return PastGame(self.setup.game, self.state, self.party)

    @property
    def pictures(self) -> list[Picture]:
        """Those that every screen may show."""
        labelled = self.setup.album.labelled(self.party, self.setup.playing)
        return [picture for picture in labelled if picture.approved]

    def unapproved_pictures(self, device: str | None) -> list[Picture]:
        """All of them for the host, and for anyone else their own."""
        actor = self.party.actor(device)
        labelled = self.setup.album.labelled(self.party, self.setup.playing)
        return [p for p in labelled if not p.approved and (actor.host or p.person in actor.people)]

    @property
    def screens_cards(self) -> bool:
        """Whether the host must pass a player's card before it can be drawn."""
        if self.setup.pool.screening or self.party.settings.approve_names:
            return True
        return self.game.screens(self.options) and self.party.seating.host_seat is None

    def time(self, now: float) -> float:
        return self.moved_at if self.setup.paused else now - self.clock_lag

    def cards(self, box: Box) -> Cards:
        if box not in (known := self.setup.known_cards):
            known[box] = self._cards(box)
        return known[box]

    def _cards(self, box: Box) -> Cards:
        # The selfie of someone who has left stays on the table, but is not dealt again.
        pictures = {
            picture.id: picture.label
            for picture in self.pictures
            if not picture.person or self.party.person(picture.person).present
        }
        if self.game.deck is None:
            return Cards(language=self.language, pictures=pictures)
        own, pool, kind = self.own_deck, self.setup.pool, self.game.deck.name
        party, language = self.party, self.setup.language
        return Cards(
            box=pool.built_in(kind, box(kind, self.language)) if not own or own.mixed else (),
            own=own.cards if own else (),
            language=self.language,
            pictures=pictures,
            written=pool.waiting(kind, party, self.screens_cards) if pool.writing else (),
            seen=pool.ages,
            named=pool.named,
            name_of=lambda id: party.person(id).name_in(language),
        )

    def context(self, actor: Actor, world: World) -> Context:
        seating, audience = self.setup.party.seating, self.setup.audience
        now, cards = self.time(world.now), self.cards(world.box)
        watched = audience.open and not world.audience_is_empty
        until = self.step_began_at + AUDIENCE_SECONDS if watched and audience.waits else 0.0
        return Context(actor, now, world.rng, seating, cards, watched, audience.screening, until)
