"""Choosing dares, and the dare-off."""

from msgspec.structs import replace

from matchnight.games.tompkin.rules import audience
from matchnight.games.tompkin.rules.cards import Dare
from matchnight.games.tompkin.rules.events import Amended, AudienceCounted, Entered, evolve
from matchnight.games.tompkin.rules.options import Options
from matchnight.games.tompkin.rules.standing import dare_off_winners, leaders
from matchnight.games.tompkin.rules.state import (
    Choosing,
    Counted,
    DareOff,
    Daring,
    Finished,
    Offer,
    OnPaper,
    Performing,
    Showdown,
    State,
)
from matchnight.kit.audience import Count
from matchnight.kit.drawing import turn_cards
from matchnight.kit.moves import Cards, Context, Event, Refused
from matchnight.kit.phrases import phrase
from matchnight.kit.stack import Drawn
from matchnight.kit.text import fold, tidy
from matchnight.kit.votes import Vote, best, favourites

MAX_DARE_LENGTH = 120
_OFFERS = 3
# How a bot performs, whatever the dare: keys under "botLines" in the catalogue.
BOT_LINES = (
    "imagination",
    "screw",
    "speed",
    "backwards",
    "applause",
    "triumph",
    "binary",
    "update",
    "fan",
    "twice",
    "beeps",
    "built",
)


def offer(
    state: State,
    seat: str,
    context: Context,
    contenders: tuple[str, ...] = (),
    given: dict[str, Offer] | None = None,
) -> list[Event]:
    """Open the vote on a dare for `seat`."""
    drawn, offers = _draw(state, seat, _OFFERS, context)
    vote = Vote(state.present).without((*state.bots, *state.seat(seat).members))
    phase = Choosing(seat, offers, vote, contenders, given or {}, audience.invite(state, context))
    if vote.voters:
        return [drawn, Entered(phase)]
    if audience.matters(phase, context):
        return [drawn, Entered(_wait_for_audience(phase, context))]
    return [drawn, *close_vote(evolve(state, drawn), phase, context)]


def write_in(state: State, phase: Choosing, text: str, context: Context) -> list[Event]:
    if not (dare := tidy(text, MAX_DARE_LENGTH)):
        raise Refused("blank", phrase("tompkin.refusals.blankDare"))
    known = {fold(offer.dare): offer.dare for offer in phase.offers}
    if fold(dare) not in known:
        author = next(voter for voter in phase.vote.waiting if voter in context.actor.people)
        phase = replace(phase, offers=(*phase.offers, Offer(dare, author)))
    return ballot(state, phase, known.get(fold(dare), dare), context)


def ballot(state: State, phase: Choosing | Showdown, choice: str, context: Context) -> list[Event]:
    if choice not in phase.choices:
        raise Refused("no_such_choice", phrase("tompkin.refusals.noSuchChoice"))
    vote = phase.vote.cast(context.actor, choice, context.now)
    return count(state, replace(phase, vote=vote), context)


def count(state: State, phase: Choosing | Showdown, context: Context) -> list[Event]:
    waiting = len(phase.vote.waiting)
    if not phase.vote.decided or (waiting and audience.matters(phase, context, others=waiting)):
        return [Amended(phase)]
    if audience.matters(phase, context):
        return [Amended(_wait_for_audience(phase, context))]
    return stop_voting(state, phase, context)


def stop_voting(state: State, phase: Choosing | Showdown, context: Context) -> list[Event]:
    """The audience's votes so far are counted first, so that its members see how they voted."""
    asked = phase.audience
    is_open = asked and (asked.closes_at is None or context.now < asked.closes_at)
    if asked and is_open and context.has_audience:
        return [Amended(replace(phase, audience=replace(asked, closes_at=context.now)))]
    return close_vote(state, phase, context)


def hear_audience(state: State, count: Count, context: Context) -> list[Event]:
    phase = state.phase
    assert isinstance(phase, Choosing | Showdown)
    # A choice may have been hidden, or have left, since members voted for it.
    votes = {choice: count.choices.get(choice, 0) for choice in phase.choices}
    first, *tied = best({choice: (n,) for choice, n in votes.items()})
    offers = phase.offers if isinstance(phase, Choosing) else ()
    counted = Counted(state.step, Count(choices=votes), tuple(o.dare for o in offers if o.author))
    return [AudienceCounted(counted), *close_vote(state, phase, context, None if tied else first)]


def close_vote(
    state: State, phase: Choosing | Showdown, context: Context, from_audience: str | None = None
) -> list[Event]:
    if isinstance(phase, Showdown):
        return _settle(phase.given, DareOff(phase.performed, phase.vote.ballots, from_audience))
    ballots = (*phase.vote.ballots.values(), from_audience)
    offers = {offer.dare: offer for offer in phase.offers}
    chosen = offers[context.rng.choice(favourites(offers, ballots))]
    if not phase.contenders:
        line = context.rng.choice(BOT_LINES) if state.is_bot(phase.seat) else None
        return [Entered(Performing(chosen, line=line))]
    given = phase.given | {phase.seat: chosen}
    return _give_next(state, phase.contenders, given, context)


def swap(state: State, unwanted: Offer, context: Context) -> list[Event]:
    drawn, [substitute] = _draw(state, state.turn, 1, context, but=unwanted.dare)
    return [drawn, Entered(Performing(substitute, swapped=True))]


def hide(state: State, dare: str, context: Context) -> list[Event]:
    """Where the dare was already given to someone, one from the list takes its place."""
    phase = state.phase
    assert isinstance(phase, Choosing | Performing | Daring | Showdown | Finished)
    owed_by = () if isinstance(phase, Performing) else phase.given.items()
    seat = next((seat for seat, offer in owed_by if offer.dare == dare), state.turn)
    drawn, [substitute] = _draw(state, seat, 1, context)
    if isinstance(phase, Performing):
        return [drawn, Amended(replace(phase, offer=substitute))]
    given = {seat: substitute if o.dare == dare else o for seat, o in phase.given.items()}
    events: list[Event] = [drawn] if given != phase.given else []
    if not isinstance(phase, Choosing):
        return [*events, Amended(replace(phase, given=given))]
    # Those who voted for it may vote again. Its author may not, or they could write it in again.
    ballots = {voter: choice for voter, choice in phase.vote.ballots.items() if choice != dare}
    authors = [o.author for o in phase.offers if o.dare == dare and o.author]
    vote = replace(phase.vote, ballots=ballots).without(authors)
    offers = tuple(o for o in phase.offers if o.dare != dare or not o.author)
    state = evolve(state, drawn) if events else state
    return [*events, *count(state, replace(phase, offers=offers, vote=vote, given=given), context)]


def finish(state: State, context: Context) -> list[Event]:
    """The last set is taken: there is a winner, or a dare-off."""
    contenders = leaders(state.seats)
    if len(contenders) < 2 or not state.options.dares:
        return [Entered(Finished(contenders))]
    if state.options.pad:
        return [Entered(OnPaper(contenders))]
    return offer(state, contenders[0], context, contenders)


def withdraw(state: State, seat: str, person: str, context: Context) -> list[Event]:
    """A contender has left. The others keep their dares, their choices and their votes."""
    phase, contenders = state.phase, leaders(state.seats)
    if len(contenders) < 2 or not isinstance(phase, Choosing | Daring | Showdown):
        return finish(state, context)
    given = {other: dare for other, dare in phase.given.items() if other != seat}
    if isinstance(phase, Daring):
        performs = {other: will for other, will in phase.performs.items() if other != seat}
        return commit(state, Daring(given, performs), context)
    if isinstance(phase, Choosing):
        if phase.seat == seat:
            return _give_next(state, contenders, given, context)
        vote = phase.vote.without([person])
        return count(state, replace(phase, vote=vote, contenders=contenders, given=given), context)
    performed = tuple(other for other in phase.performed if other != seat)
    if len(performed) < 2:
        return _settle(given, DareOff(performed))
    # Those who backed the leaver may vote again.
    ballots = {voter: choice for voter, choice in phase.vote.ballots.items() if choice != seat}
    vote = replace(phase.vote, ballots=ballots)
    return count(state, replace(phase, given=given, performed=performed, vote=vote), context)


def commit(state: State, phase: Daring, context: Context) -> list[Event]:
    if len(phase.performs) < len(phase.given):
        return [Amended(phase)]
    return perform(state, phase, context)


def perform(state: State, phase: Daring, context: Context) -> list[Event]:
    performed = tuple(seat for seat in phase.given if phase.performs.get(seat))
    if len(performed) < 2:
        return _settle(phase.given, DareOff(performed))
    contending = [person for person, seat in state.seat_of.items() if seat in phase.given]
    everyone = Vote((*context.seating.players, *context.seating.spectators))
    vote = everyone.without((*context.seating.bots, *contending))
    seconds = audience.VOTE_SECONDS if vote.voters else audience.ALONE_SECONDS
    asked = audience.invite(state, context, seconds)
    if not vote.voters and not asked:
        return _settle(phase.given, DareOff(performed))
    lines = {seat: context.rng.choice(BOT_LINES) for seat in performed if state.is_bot(seat)}
    showdown = Showdown(phase.given, performed, vote, lines, audience=asked)
    return [Entered(showdown if vote.voters else _wait_for_audience(showdown, context))]


def _wait_for_audience(phase: Choosing | Showdown, context: Context) -> Choosing | Showdown:
    asked = phase.audience
    assert asked is not None
    if asked.closes_at is not None:
        return phase
    return replace(phase, audience=replace(asked, closes_at=max(asked.earliest, context.now)))


def _give_next(
    state: State, contenders: tuple[str, ...], given: dict[str, Offer], context: Context
) -> list[Event]:
    if len(given) < len(contenders):
        return offer(state, contenders[len(given)], context, contenders, given)
    return [Entered(Daring(given))]


def _settle(given: dict[str, Offer], dare_off: DareOff) -> list[Event]:
    ballots = (*dare_off.votes.values(), dare_off.audience)
    winners = dare_off_winners(tuple(given), dare_off.performed, ballots)
    owed = {seat: given[seat] for seat in dare_off.performed}
    return [Entered(Finished(winners, dare_off=dare_off, given=owed))]


def playable(options: Options, cards: Cards) -> list[Dare]:
    tags = set(options.dare_tags)
    # The host chose their own dares, so one with no tags passes any filter.
    suitable: list[Dare] = [card for card in cards.box if tags.issubset(card.tags)]
    suitable += [card for card in cards.own if not card.tags or tags.issubset(card.tags)]
    return suitable or [*cards.box, *cards.own]


def _draw(
    state: State, seat: str, count: int, context: Context, but: str = ""
) -> tuple[Drawn, tuple[Offer, ...]]:
    deck = playable(state.options, context.cards)
    deck = [card for card in deck if card.dare != but] or deck
    drawn, turned = turn_cards(deck, state.offered, count, context, state.seat(seat).members)
    return drawn, tuple(Offer(one.card.dare, one.author, one.card.seconds) for one in turned)
