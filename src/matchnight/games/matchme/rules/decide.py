"""A level from the question to the points."""

from collections.abc import Callable

from msgspec.structs import replace

from matchnight.games.matchme.rules import commands as c
from matchnight.games.matchme.rules import review
from matchnight.games.matchme.rules.cards import MAX_ANSWER_LENGTH
from matchnight.games.matchme.rules.events import (
    Amended,
    Answered,
    BetPlaced,
    Dealt,
    Entered,
    HistoryAdded,
    HistoryRevised,
    Starred,
    evolve,
)
from matchnight.games.matchme.rules.history import Played, advance, last_level, take_back
from matchnight.games.matchme.rules.options import Options
from matchnight.games.matchme.rules.permissions import allowed
from matchnight.games.matchme.rules.questions import ask
from matchnight.games.matchme.rules.reveal import Reveal
from matchnight.games.matchme.rules.standing import Standing
from matchnight.games.matchme.rules.stars import starrable
from matchnight.games.matchme.rules.state import (
    Answering,
    Finished,
    Judging,
    Review,
    Scored,
    Screening,
    State,
)
from matchnight.kit.moves import Command, Context, Event, Refused, not_now
from matchnight.kit.phrases import phrase
from matchnight.kit.text import tidy

LAST_CALL_SECONDS = 1.0
HAND_IN_SECONDS = 2.0


def deal(previous: State | None, options: Options, context: Context) -> list[Event]:
    seating = context.seating
    first = seating.first if seating.first in seating.players else seating.players[0]
    opening = Standing.opening(seating.players, first, options.target)
    dealt = Dealt(options, opening, (*seating.bots,), context.cards.language)
    return [dealt, *ask(evolve(previous, dealt), context)]


def decide(state: State, command: Command, context: Context) -> list[Event]:
    if type(command) not in allowed(state, context.actor):
        raise not_now()
    match command, state.phase:
        case c.Answer(seat, text), Answering() as phase:
            _check_seat(seat, state.standing.guessers, context)
            text = tidy(text, MAX_ANSWER_LENGTH)
            deadline = last_call(phase, state.standing, context, seat)
            return [Answered(seat, text, deadline, context.actor.private_device)]
        case c.PlaceBet(seat, bet), Answering() as phase:
            _check_seat(seat, state.standing.bettors, context)
            deadline = last_call(phase, state.standing, context, seat)
            return [BetPlaced(seat, bet, deadline, context.actor.private_device)]
        case c.GoOn(last_call=True), Answering() as phase:
            closing = context.now + HAND_IN_SECONDS
            sooner = phase.deadline is None or closing < phase.deadline
            return [Amended(replace(phase, deadline=closing))] if sooner else []
        case c.Wait(), Review() as phase:
            return [Amended(replace(phase, deadline=None))]
        case c.Wait(), _:
            revised, reveal = _undo_last_level(state)
            assert reveal is not None
            objectors = (*reveal.objectors, *context.actor.people)
            return [revised, Entered(Review(replace(reveal, objectors=objectors)))]
        case c.Propose() as proposal, Review() as phase:
            return review.propose(state, phase, proposal, context)
        case c.Ballot(yes), Review(vote=vote) as phase if vote:
            return review.count(
                phase, vote.cast(context.actor, "yes" if yes else "no", context.now)
            )
        case c.Hide(seat, hidden), _:
            return _change_reveal(state, lambda reveal: reveal.hide(seat, hidden))
        case c.HideAudience(index, hidden), _:
            return _change_reveal(state, lambda reveal: reveal.hide_top_answer(index, hidden))
        case c.Star(seat), _:
            return _star(state, seat, context)
        case c.Tally(matched, bets), _:
            played = Played(state.standing.level, matched, bets)
            check_tally(state.standing, played, state.options.match_size(state.standing))
            return _score(state, played, context)
        case c.TakeBack(), _:
            return _take_back(state, context)
        case c.Skip() | c.TurnCard(), _:
            return ask(state, context)
    return go_on(state, context)


def due(state: State) -> float | None:
    match state.phase:
        case Review(vote=vote) if vote:
            return vote.closes_at
        case Answering(deadline=deadline) | Review(deadline=deadline):
            return deadline
    return None


def go_on(state: State, context: Context) -> list[Event]:
    """End the wait that the phase is in, whether time or a tap ended it."""
    standing = state.standing
    match state.phase:
        case Answering(question, _, answers, bets):
            written = {seat: answers[seat] for seat in standing.guessers if answers.get(seat)}
            placed = {seat: bets[seat] for seat in standing.bettors if seat in bets}
            return [Entered(Judging(question, written, placed))]
        case Screening(reveal):
            return review.show(reveal, context.now)
        case Review(vote=vote) as phase if vote:
            return review.close_vote(phase)
        case Review(reveal):
            return _score(state, _played(reveal), context)
    return []


def end(state: State) -> list[Event]:
    """Answers that are already on the table are paid first."""
    if isinstance(state.phase, Finished):
        return []
    standing, unscored = state.standing, list[Played]()
    if isinstance(state.phase, Review):
        unscored.append(_played(state.phase.reveal))
        standing = advance(standing, unscored[0])
    early = standing.winners is None
    events: list[Event] = [HistoryAdded(played, standing) for played in unscored]
    if early:
        ended = standing.end(scoreless_win=False)
        events.append(HistoryRevised(len(state.history) + len(unscored), (), ended))
    return [*events, Entered(Finished(early))]


def last_call(phase: Answering, standing: Standing, context: Context, seat: str) -> float | None:
    """The deadline once `seat` is no longer awaited. Changing an answer never extends it."""
    if set(phase.waiting(standing)) - {seat}:
        return phase.deadline
    closing = max(context.now + LAST_CALL_SECONDS, context.audience_until)
    return closing if phase.deadline is None else min(phase.deadline, closing)


def check_tally(standing: Standing, played: Played, match_size: int) -> None:
    for seat in played.matched:
        if seat not in standing.guessers or played.matched.count(seat) > 1:
            raise Refused("bad_tally", phrase("matchme.refusals.onlyGuessers"))
    if any(seat not in standing.bettors for seat in played.bets):
        raise Refused("bad_tally", phrase("matchme.refusals.onlyBettors"))
    if 0 < len(played.matched) < match_size:
        raise Refused("bad_tally", phrase("matchme.refusals.matchTooSmall", size=match_size))


def _check_seat(seat: str, seats: tuple[str, ...], context: Context) -> None:
    if seat not in context.actor.people or seat not in seats:
        raise Refused("not_your_seat", phrase("refusals.notYours"))


def _played(reveal: Reveal) -> Played:
    return Played(reveal.level, reveal.matched, reveal.bets, reveal)


def _score(state: State, played: Played, context: Context) -> list[Event]:
    scored = HistoryAdded(played, advance(state.standing, played))
    if scored.standing.winners is not None:
        return [scored, Entered(Finished())]
    if state.options.pad:
        return [scored, *ask(evolve(state, scored), context)]
    return [scored, Entered(Scored())]


def _take_back(state: State, context: Context) -> list[Event]:
    revised, reveal = _undo_last_level(state)
    if reveal is None:
        return [revised, *ask(evolve(state, revised), context)]
    return [revised, Entered(Review(replace(reveal, failed=(), objectors=())))]


def _undo_last_level(state: State) -> tuple[HistoryRevised, Reveal | None]:
    """The event that takes its points away, and its answers unless they are on paper."""
    taken = take_back(state.opening, state.history)
    assert taken is not None
    played, history, standing = taken
    keep, _ = last_level(state.history)
    reveal = played.reveal.among(standing) if played.reveal else None
    return HistoryRevised(keep, history[keep:], standing), reveal


def _change_reveal(state: State, change: Callable[[Reveal], Reveal]) -> list[Event]:
    """The one on the table, whether or not it has been scored."""
    if isinstance(phase := state.phase, Screening | Review):
        return [Amended(replace(phase, reveal=change(phase.reveal)))]
    keep, played = last_level(state.history)
    assert played.reveal is not None
    shown = replace(played, reveal=change(played.reveal))
    return [HistoryRevised(keep, (shown, *state.history[keep + 1 :]), state.standing)]


def _star(state: State, seat: str, context: Context) -> list[Event]:
    _, played = last_level(state.history)
    assert played.reveal is not None
    giver = starrable(played.reveal, context.actor).get(seat)
    if giver is None:
        raise Refused("no_such_answer", phrase("matchme.refusals.noStar"))
    return [Starred(giver, seat)]
