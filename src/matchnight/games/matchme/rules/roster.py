"""Players who come and go during a game."""

from msgspec.structs import replace

from matchnight.games.matchme.rules import review
from matchnight.games.matchme.rules.decide import last_call
from matchnight.games.matchme.rules.events import Amended, Entered, HistoryAdded, evolve
from matchnight.games.matchme.rules.history import Arrival, Departure, advance
from matchnight.games.matchme.rules.questions import ask
from matchnight.games.matchme.rules.state import (
    Answering,
    OnPaper,
    Review,
    Scored,
    Screening,
    State,
)
from matchnight.kit.moves import Context, Event


def arrive(state: State, seat: str) -> list[Event]:
    present = state.standing.present
    if seat in present or len(present) >= state.options.max_players:
        return []
    arrival = Arrival(seat, waits=not isinstance(state.phase, Scored | OnPaper))
    return [HistoryAdded(arrival, advance(state.standing, arrival))]


def leave(state: State, person: str, context: Context) -> list[Event]:
    if person not in state.standing.present:
        return []
    standing = advance(state.standing, Departure(person))
    left = HistoryAdded(Departure(person), standing)
    if standing.round != state.standing.round:
        if state.options.pad:
            return [left, *ask(evolve(state, left), context)]
        return [left, Entered(Scored(void=True))]
    match state.phase:
        case Answering() as phase:
            answers = {s: text for s, text in phase.answers.items() if s != person}
            bets = {s: bet for s, bet in phase.bets.items() if s != person}
            deadline = last_call(phase, standing, context, person)
            return [left, Amended(replace(phase, deadline=deadline, answers=answers, bets=bets))]
        case Review(reveal, _, proposal, vote) as phase if proposal and vote:
            if person in proposal.seats or person in proposal.others:
                # The answers being voted on have changed, so the table must ask again.
                return [left, Entered(Review(reveal.among(standing)))]
            phase = replace(phase, reveal=reveal.among(standing))
            return [left, *review.count(phase, vote.without([person]))]
        case Review() | Screening() as shown:
            return [left, Amended(replace(shown, reveal=shown.reveal.among(standing)))]
    return [left]
