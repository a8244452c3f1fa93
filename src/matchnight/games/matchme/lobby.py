"""What the lobby says about a table and its options."""

from matchnight.games.game import Advice, Cards, Note, Table
from matchnight.games.matchme.length import minutes
from matchnight.games.matchme.options import BOOK_PLAYERS, Options


def advise(options: Options, table: Table, cards: Cards) -> Advice:
    count, notes = len(table.players), []
    if count < 2:
        notes.append(Note("too_few", "It takes at least two players.", blocks=True))
    elif count == 2:
        notes.append(
            Note("only_draw", "Two players can only end in a draw. Add a friend or a bot.")
        )
    elif count > options.max_players:
        message = f"More than {BOOK_PLAYERS} players need the big-table rules."
        notes.append(Note("big_table", message, blocks=True, fix={"big_table": True}))
    elif count <= 4 and options.target > 7 and not options.pad:
        notes.append(Note("quick", "Small tables score slowly.", fix={"target": 7}))
    if table.bots and not options.pad and any(not card.answers for card in cards.own):
        notes.append(Note("bots_sit_out", "Bots sit out questions that list no likely answers."))
    if options.screening and table.host_seat:
        message = "Only a host who is not playing can screen the answers."
        notes.append(Note("host_plays", message))
    return Advice(tuple(notes), minutes(count, options) if count >= 2 else None)
