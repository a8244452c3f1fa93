"""What screens are told about the room itself."""

from typing import Any

from msgspec import Struct

from matchnight.kit.advice import Advice
from matchnight.kit.moves import BotLevel, action
from matchnight.kit.registry import GAMES
from matchnight.rooms.album import Picture
from matchnight.rooms.avatars import avatar_of
from matchnight.rooms.claims import is_for_the_job, to_answer
from matchnight.rooms.commands import COMMANDS
from matchnight.rooms.lobby import current_preset
from matchnight.rooms.party import Person, Settings
from matchnight.rooms.permissions import allowed
from matchnight.rooms.pool_view import Stock, Writing, WrittenView, stock, writing, written
from matchnight.rooms.room import AudienceSettings, Box, PauseReason, Room


class Guest(Struct, frozen=True):
    id: str
    name: str
    bot: BotLevel | None
    watching: bool
    left: bool
    # Whether they sit at the host's device.
    hosts: bool
    # Games won in this room.
    wins: int
    # Whether it was the host who made them leave.
    removed: bool
    avatar: str


class DeckInUse(Struct, frozen=True):
    name: str
    cards: int
    mixed: bool
    # Then the name is English, for programs, and each screen words its own.
    unnamed: bool


class PictureView(Struct, frozen=True):
    id: int
    label: str
    # Whose selfie it is.
    person: str | None


class RoomView(Struct, frozen=True):
    code: str
    people: tuple[Guest, ...]
    locked: bool
    settings: Settings
    audience: AudienceSettings
    language: str
    # Who was chosen to go first.
    ate_last: str | None
    game: str
    options: Any
    presets: tuple[str, ...]
    preset: str | None
    # The preset that this game was last given, whatever has been changed since.
    based_on: str | None
    adjustable: tuple[str, ...]
    bot_levels: tuple[BotLevel, ...]
    # What the game's decks hold, if it has any.
    deck_kind: str | None
    deck: DeckInUse | None
    pictures: tuple[PictureView, ...]
    # Whether players may add one.
    selfies: bool
    stock: Stock | None
    # None unless players may write cards.
    writing: Writing | None
    advice: Advice
    playing: bool
    # Differs for each game that is dealt in this room.
    game_id: int
    dealt_in: tuple[str, ...]
    teams: tuple[tuple[str, ...], ...]
    paused: PauseReason | None
    # The game that finished last, if its record can be downloaded.
    record: str | None


class SeatClaim(Struct, frozen=True):
    number: int
    person: str
    # Whether it is this device that asks.
    own: bool
    # The host has said yes, and the seat's holder is being asked.
    granted: bool
    # Whether the host's job would go with the seat.
    hosts: bool


class You(Struct, frozen=True):
    # Everyone at this device, those who have left included.
    people: tuple[str, ...]
    host: bool
    actions: tuple[str, ...]
    # The host sees every claim; anyone else, their own and those that they must answer.
    claims: tuple[SeatClaim, ...]
    # People whom the room's view leaves out: all of them for the host, else this device's own.
    unapproved: tuple[Guest, ...]
    # Likewise for selfies.
    unapproved_pictures: tuple[PictureView, ...]
    # For the host, the people at each device that holds several.
    shared: tuple[tuple[str, ...], ...]
    # People whose seats have moved away from this device.
    moved: tuple[str, ...]
    written: tuple[WrittenView, ...]
    # For the host, the hashes of the cards that this room has drawn, as remember_cards takes them.
    drawn: str
    former_host: bool
    # For the host and whoever asks for the job, the people at the device that asks.
    takeover: tuple[str, ...] | None


def room_view(room: Room, box: Box) -> RoomView:
    setup, party, game, finished = room.setup, room.party, room.game, room.finished_game
    return RoomView(
        code=setup.code,
        people=tuple(_guest(room, person) for person in party.people if person.approved),
        locked=party.locked,
        settings=party.settings,
        audience=setup.audience,
        language=room.language,
        ate_last=party.seating.first,
        game=setup.game,
        options=room.options,
        presets=tuple(game.presets),
        preset=current_preset(room),
        based_on=setup.preset if setup.game in setup.preset_for else None,
        adjustable=tuple(sorted(game.adjustable)),
        bot_levels=game.bot_levels,
        deck_kind=game.deck.name if game.deck else None,
        deck=_deck(room),
        pictures=_pictures(room.pictures),
        selfies=setup.album.selfies,
        stock=stock(room, box),
        writing=writing(room),
        advice=game.advise(room.options, party.seating, room.cards(box)),
        playing=setup.playing,
        game_id=setup.steps_before,
        dealt_in=() if room.state is None else game.players(room.state),
        teams=() if room.state is None else game.teams(room.state),
        paused=setup.paused,
        record=finished.game if finished and GAMES[finished.game].records else None,
    )


def you(room: Room, device: str | None, host_away: bool) -> You:
    party, takeover = room.party, room.party.takeover
    host = device == party.host
    own = [person for person in party.people if device and person.device == device]
    asked = to_answer(party, device)
    sharing = party.actors.values() if host else ()
    return You(
        people=tuple(person.id for person in own),
        host=host,
        actions=tuple(action(one) for one in allowed(room, device, host_away) if one in COMMANDS),
        claims=tuple(
            SeatClaim(c.number, c.person, c.device == device, c.granted, is_for_the_job(party, c))
            for c in party.claims
            if c in asked or c.device == device
        ),
        unapproved=tuple(
            _guest(room, p) for p in (party.people if host else own) if not p.approved
        ),
        unapproved_pictures=_pictures(room.unapproved_pictures(device)),
        shared=tuple(actor.people for actor in sharing if len(actor.people) > 1),
        moved=tuple(p.id for p in party.people if device and p.moved_from == device),
        written=written(room, device),
        drawn="".join(room.setup.pool.drawn) if host else "",
        former_host=device in party.former_hosts,
        takeover=(
            party.actor(takeover.device).people
            if takeover and (host or device == takeover.device)
            else None
        ),
    )


def _guest(room: Room, p: Person) -> Guest:
    name, wins = p.name_in(room.setup.language), p.wins + (p.id in (room.winners or ()))
    hosts = p.device == room.party.host
    return Guest(p.id, name, p.bot, p.watching, p.left, hosts, wins, p.removed, avatar_of(p))


def _pictures(pictures: list[Picture]) -> tuple[PictureView, ...]:
    return tuple(PictureView(picture.id, picture.label, picture.person) for picture in pictures)


def _deck(room: Room) -> DeckInUse | None:
    if not (own := room.own_deck) or not room.game.deck:
        return None
    name = own.name or f"Own {room.game.deck.name}"
    return DeckInUse(name, len(own.cards), own.mixed, unnamed=not own.name)
