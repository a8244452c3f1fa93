"""Tompkin School, as a room sees it."""

from collections.abc import Mapping, Sequence

from matchnight.games.game import Actor, BotLevel, BotMove, Event, Game
from matchnight.games.tompkin import bot, comings, lobby, rules
from matchnight.games.tompkin.actions import allowed
from matchnight.games.tompkin.cards import Dare
from matchnight.games.tompkin.commands import COMMANDS
from matchnight.games.tompkin.events import EVENTS, evolve
from matchnight.games.tompkin.model import Finished, Missed, State
from matchnight.games.tompkin.options import PRESETS, Options
from matchnight.games.tompkin.record import Record, record
from matchnight.games.tompkin.view import Hand, View, hand, view


class Tompkin(Game[State, Options]):
    name = "tompkin"
    deck = "dares"
    bot_levels = ("easy", "medium", "hard", "perfect")
    presets = PRESETS
    kept_by_presets = frozenset({"pad", "words"})
    adjustable = frozenset({"miss_seconds", "dares", "written_dares", "dare_tags", "turn_seconds"})

    options_type = Options
    card_type = Dare
    view_type = View
    hand_type = Hand
    commands = COMMANDS
    events = EVENTS

    advise = staticmethod(lobby.advise)
    deal = staticmethod(rules.deal)
    decide = staticmethod(rules.decide)
    evolve = staticmethod(evolve)
    due = staticmethod(rules.due)
    time_out = staticmethod(rules.go_on)
    adjust = staticmethod(rules.adjust)
    arrive = staticmethod(comings.arrive)
    leave = staticmethod(comings.leave)
    end = staticmethod(rules.end)
    view = staticmethod(view)
    hand = staticmethod(hand)

    def step(self, state: State) -> int:
        return state.step

    def players(self, state: State) -> tuple[str, ...]:
        return state.present

    def teams(self, state: State) -> tuple[tuple[str, ...], ...]:
        return tuple(seat.members for seat in state.seats) if state.options.teams else ()

    def short_handed(self, state: State) -> bool:
        return len([seat for seat in state.seats if seat.members]) < state.options.min_seats

    def winners(self, state: State) -> tuple[str, ...] | None:
        if not isinstance(state.phase, Finished):
            return None
        return tuple(person for seat in state.phase.winners for person in state.seat(seat).members)

    def lingers(self, state: State) -> bool:
        return bool(state.up) and isinstance(state.phase, Missed)

    def bot_move(self, state: State, person: str, level: BotLevel, seed: int) -> BotMove | None:
        if not allowed(state, Actor((person,))):
            return None
        seat = state.seat_of[person]
        if not state.is_bot(seat) or state.seat(seat).members[:1] != (person,):
            return None
        # What anyone who watched every flip could know: the face, and when it last showed.
        seen = {
            position: (state.layout[position], flip)
            for position, flip in enumerate(state.last_flipped)
            if flip
        }
        return bot.move(view(state), seen, state.flips, seat, level, seed)

    def record(self, state: State, events: Sequence[Event], names: Mapping[str, str]) -> Record:
        return record(state, events, names)
