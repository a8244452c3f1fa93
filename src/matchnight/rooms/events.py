"""What happens in a room, and how each move changes its state."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from matchnight.kit.moves import Event
from matchnight.kit.registry import DECK_KINDS, GAMES
from matchnight.kit.stack import Drawn
from matchnight.rooms.album import Picture
from matchnight.rooms.party import Claim, Party, Person, Settings, Takeover, Teams
from matchnight.rooms.pool import PlayersCard, Pool
from matchnight.rooms.room import AudienceSettings, OwnDeck, PastGame, PauseReason, Room, Setup

_MAX_FORMER_HOSTS = 8

EventT = TypeVar("EventT", covariant=True)


class Move(Struct, Generic[EventT], frozen=True):
    """All that one command did. A timer's, a bot's or the judge's has no device and no id."""

    at: float
    events: tuple[EventT, ...]
    device: str | None = None
    id: str | None = None


class _Event(Event, frozen=True):
    pass


class Opened(_Event, frozen=True, tag="opened"):
    code: str
    seed: int
    host: str
    game: str
    language: str = "en"


class Joined(_Event, frozen=True, tag="joined"):
    person: Person


class PersonChanged(_Event, frozen=True, tag="person_changed"):
    person: Person


class Seated(_Event, frozen=True, tag="seated"):
    """The new seat order. Anyone not in it is forgotten."""

    people: tuple[str, ...]


class Locked(_Event, frozen=True, tag="locked"):
    locked: bool


class ClaimsChanged(_Event, frozen=True, tag="claims_changed"):
    claims: tuple[Claim, ...]


class HostChanged(_Event, frozen=True, tag="host_changed"):
    host: str
    # Older logs have this one in place of the list.
    former_host: str | None = None
    former_hosts: tuple[str, ...] = ()


class TakeoverChanged(_Event, frozen=True, tag="takeover_changed"):
    takeover: Takeover | None


class SettingsChanged(_Event, frozen=True, tag="settings_changed"):
    settings: Settings


class AudienceChanged(_Event, frozen=True, tag="audience_changed"):
    audience: AudienceSettings


class TeamsKept(_Event, frozen=True, tag="teams_kept"):
    teams: Teams


class LanguageChosen(_Event, frozen=True, tag="language_chosen"):
    """It also overrules what the deck in use states."""

    language: str


class FirstChosen(_Event, frozen=True, tag="first_chosen"):
    person: str | None


class GameChosen(_Event, frozen=True, tag="game_chosen"):
    game: str


class Configured(_Event, frozen=True, tag="configured"):
    options: dict[str, Any]
    preset: str | None = None


class DeckChosen(_Event, frozen=True, tag="deck_chosen"):
    """With no cards, the built-in deck."""

    kind: str
    name: str = ""
    cards: tuple[Any, ...] = ()
    mixed: bool = False
    # Only in the store, where it stands for the cards. live/ swaps the two, so rules never see it.
    hash: str = ""
    language: str | None = None


class DeckMixed(_Event, frozen=True, tag="deck_mixed"):
    kind: str
    mixed: bool


class PictureChanged(_Event, frozen=True, tag="picture_changed"):
    """A new picture, or one with a new label or the host's approval."""

    picture: Picture


class PictureRemoved(_Event, frozen=True, tag="picture_removed"):
    id: int


class SelfiesAllowed(_Event, frozen=True, tag="selfies_allowed"):
    allowed: bool


class PacksChosen(_Event, frozen=True, tag="packs_chosen"):
    kind: str
    packs: tuple[str, ...]


class CardsRemembered(_Event, frozen=True, tag="cards_remembered"):
    """Older than any that the room already knew of."""

    hashes: tuple[str, ...]


class CardsForgotten(_Event, frozen=True, tag="cards_forgotten"):
    pass


class WritingAllowed(_Event, frozen=True, tag="writing_allowed"):
    allowed: bool
    screening: bool


class CardWritten(_Event, frozen=True, tag="card_written"):
    card: PlayersCard
    replaces: int | None


class CardErased(_Event, frozen=True, tag="card_erased"):
    id: int


class CardsScreened(_Event, frozen=True, tag="cards_screened"):
    ids: tuple[int, ...]
    passed: bool


class Started(_Event, frozen=True, tag="started"):
    """The game's own events follow."""


class GameCleared(_Event, frozen=True, tag="put_away"):
    winners: tuple[str, ...]


class Paused(_Event, frozen=True, tag="paused"):
    reason: PauseReason


class Resumed(_Event, frozen=True, tag="resumed"):
    """The game's clock goes on from the last move: after a pause, or a deadline that nobody saw."""

    clock_lag: float = msgspec.field(name="lost")


EVENTS = tuple(_Event.__subclasses__())


def forget(party: Party, people: Iterable[Person]) -> Seated:
    gone = {person.id for person in people}
    return Seated(tuple(person.id for person in party.people if person.id not in gone))


def new_host(party: Party, device: str) -> HostChanged:
    hosts = (*party.former_hosts, party.host)
    earlier = hosts[: hosts.index(device)] if device in hosts else hosts
    return HostChanged(device, former_hosts=earlier[:_MAX_FORMER_HOSTS])


def apply(room: Room | None, move: Move[Event]) -> Room:
    step = None if room is None else room.step
    # A move that pauses the clock was made while it still ran.
    paused_since = room.moved_at if room and room.setup.paused else None
    room = after(room, move.events)
    now = (
        paused_since if paused_since is not None and room.setup.paused else move.at - room.clock_lag
    )
    return Room(
        room.setup,
        room.state,
        room.clock_lag,
        moved_at=now,
        human_moved_at=now if move.device else room.human_moved_at,
        step_began_at=room.step_began_at if room.step == step else now,
        real_moved_at=move.at,
    )


def after(room: Room | None, events: Iterable[Event]) -> Room:
    for event in events:
        room = _evolve(room, event)
    assert room is not None
    return room


def _evolve(room: Room | None, event: Event) -> Room:
    if room is None:
        assert isinstance(event, Opened)
        return Room(Setup(event.code, event.seed, Party(event.host), event.game, event.language))
    setup = room.setup
    if not isinstance(event, _Event):
        if isinstance(event, Drawn):
            room = replace(room, setup=replace(setup, pool=setup.pool.after(event)))
        previous = setup.last_states.get(setup.game) if room.state is None else room.state
        return replace(room, state=room.game.evolve(previous, event))
    match event:
        case Resumed(clock_lag):
            return replace(room, setup=replace(setup, paused=None), clock_lag=clock_lag)
        case GameCleared(winners):
            people = (replace(p, wins=p.wins + (p.id in winners)) for p in setup.party.people)
            setup = replace(
                setup,
                party=replace(setup.party, people=tuple(people)),
                playing=False,
                last_states=setup.last_states | {setup.game: room.state},
                past_game=PastGame(setup.game, room.state, setup.party),
                steps_before=room.step + 1,
            )
            return replace(room, setup=setup, state=None)
    return replace(room, setup=_evolve_setup(setup, event))


def _evolve_setup(setup: Setup, event: _Event) -> Setup:
    match event:
        case GameChosen(game):
            return replace(setup, game=game)
        case Configured(options, preset):
            converted = msgspec.convert(options, GAMES[setup.game].options_type)
            if preset:
                others = setup.preset_for if preset == setup.preset else frozenset[str]()
                setup = replace(setup, preset=preset, preset_for=others | {setup.game})
            return replace(setup, options=setup.options | {setup.game: converted})
        case DeckChosen(kind, name, cards, mixed, language=language):
            card_type = DECK_KINDS[kind].card_type
            decks = {other: deck for other, deck in setup.decks.items() if other != kind}
            if cards:
                typed = tuple(msgspec.convert(card, card_type) for card in cards)
                decks[kind] = OwnDeck(name, typed, mixed, language)
            return replace(setup, decks=decks)
        case DeckMixed(kind, mixed):
            deck = replace(setup.decks[kind], mixed=mixed)
            return replace(setup, decks=setup.decks | {kind: deck})
        case LanguageChosen(language):
            if (in_use := GAMES[setup.game].deck) and in_use.name in setup.decks:
                deck = replace(setup.decks[in_use.name], language=None)
                setup = replace(setup, decks=setup.decks | {in_use.name: deck})
            return replace(setup, language=language)
        case PictureChanged(picture):
            return replace(setup, album=setup.album.with_picture(picture))
        case PictureRemoved(id):
            return replace(setup, album=setup.album.without(id))
        case SelfiesAllowed(allowed):
            return replace(setup, album=replace(setup.album, selfies=allowed))
        case AudienceChanged(audience):
            return replace(setup, audience=audience)
        case Started():
            return replace(setup, playing=True)
        case Paused(reason):
            return replace(setup, paused=reason)
    party, pool = _evolve_party(setup.party, event), _evolve_pool(setup.pool, event)
    return replace(setup, party=party, pool=pool)


def _evolve_pool(pool: Pool, event: _Event) -> Pool:
    match event:
        case PacksChosen(kind, packs):
            return replace(pool, packs=pool.packs | {kind: packs})
        case CardsRemembered(hashes):
            return replace(pool, seen=pool.seen + hashes)
        case CardsForgotten():
            return replace(pool, seen=(), drawn=())
        case WritingAllowed(allowed, screening):
            return replace(pool, writing=allowed, screening=screening)
        case CardWritten(card, replaces):
            return pool.with_card(card, replaces)
        case CardErased(id):
            return pool.without([id])
        case CardsScreened(ids, passed):
            return pool.changed(ids, passed=passed, dropped=not passed)
        case Seated(people):
            return pool.among(people)
    return pool


def _evolve_party(party: Party, event: _Event) -> Party:
    match event:
        case Joined(person):
            return replace(party, people=(*party.people, person), joined=party.joined + 1)
        case PersonChanged(person):
            people = tuple(person if other.id == person.id else other for other in party.people)
            return replace(party, people=people)
        case Seated(ids):
            claims = tuple(claim for claim in party.claims if claim.person in ids)
            return replace(party, people=tuple(map(party.person, ids)), claims=claims)
        case Locked(locked):
            return replace(party, locked=locked)
        case ClaimsChanged(claims):
            return replace(party, claims=claims)
        case HostChanged(host, former_host, former_hosts):
            former_hosts = (former_host,) if former_host else former_hosts
            return replace(party, host=host, former_hosts=former_hosts, takeover=None)
        case TakeoverChanged(takeover):
            return replace(party, takeover=takeover)
        case SettingsChanged(settings):
            return replace(party, settings=settings)
        case TeamsKept(teams):
            return replace(party, teams=teams)
        case FirstChosen(first):
            return replace(party, first=first)
        case Opened():
            raise ValueError("The room is already open")
    return party
