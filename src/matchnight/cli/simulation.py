"""Whole games between bots, by the same rules as in a room, with nobody waiting for the clock."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, TypeVar, cast

from matchnight.decks import Kind, box_cards
from matchnight.games.game import Actor, BotLevel, Cards, Context, Game, Table
from matchnight.games.matchme import model as matchme
from matchnight.games.matchme.history import levels as levels_played
from matchnight.games.tompkin import model as tompkin
from matchnight.judge import judge

StateT = TypeVar("StateT")


def seat_bots(levels: Sequence[BotLevel], first: int = 0) -> Table:
    """The seats are named "1", "2" and so on."""
    bots = {str(number): level for number, level in enumerate(levels, start=1)}
    return Table(tuple(bots), bots, ate_last=str(first % len(bots) + 1))


def play_games(
    game: Game[StateT, Any], options: Any, levels: Sequence[BotLevel], games: int, seed: int
) -> Iterator[StateT]:
    """The last state of each game. The first seat to play rotates."""
    cards = Cards(box_cards(cast(Kind, game.deck)))
    for number in range(games):
        table, rng = seat_bots(levels, number), Random(f"{seed} {number}")
        context = Context(Actor(), 0.0, rng, table, cards)
        yield play_out(game, game.after(None, game.deal(None, options, context)), context)


def play_out(game: Game[StateT, Any], state: StateT, context: Context) -> StateT:
    """Let the bots finish a game. Time runs out only when none of them has a move."""
    table, rng = context.table, context.rng
    bots = [
        (bot, level, rng.getrandbits(63), Context(Actor((bot,)), 0.0, rng, table, context.cards))
        for bot, level in table.bots.items()
    ]
    while game.winners(state) is None:
        before = state
        for bot, level, seed, own in bots:
            while move := game.bot_move(state, bot, level, seed):
                state = game.after(state, game.decide(state, move.command, own))
        if hearing := game.hearing(state):
            state = game.after(state, game.hear(state, judge(hearing), context))
        elif state is before:
            if game.due(state) is None:
                raise RuntimeError("The game is waiting for a person, and only bots are playing.")
            state = game.after(state, game.time_out(state, context))
    return state


def counts(state: matchme.State | tompkin.State) -> dict[str, int]:
    """How long a game was."""
    if isinstance(state, matchme.State):
        return {"questions": len(levels_played(state.history))}
    return {
        "attempts": sum(seat.attempts for seat in state.seats),
        "dares": sum(seat.dares for seat in state.seats),
    }
