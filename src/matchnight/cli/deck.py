"""`matchnight deck`: check a deck of your own, or export one of ours."""

import sys
from typing import Annotated

import msgspec
import typer

from matchnight import decks
from matchnight.cli.inputs import BadInput, place, read_bytes

app = typer.Typer(help="Check your own questions or dares, or export ours.", no_args_is_help=True)


@app.command()
def check(
    file: Annotated[
        str, typer.Argument(help="CSV, TSV, XLSX, ODS or plain text; - is standard input.")
    ],
    dares: Annotated[
        bool, typer.Option("--dares", help="Read a file that has no header as dares.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the cards as JSON.")] = False,
) -> None:
    """Read a deck as the lobby would, and list its cards or all of its problems."""
    name = place(file)
    try:
        deck = decks.read_deck(read_bytes(file, decks.MAX_BYTES), "dares" if dares else None)
    except decks.DeckError as error:
        if len(error.problems) == 1:
            raise BadInput(f"{name}: {error}") from None
        lines = [f"{name} has {len(error.problems):,} problems:", *error.problems]
        raise BadInput("\n  ".join(lines)) from None
    for warning in deck.warnings:
        typer.echo(f"warning: {name}: {warning}", err=True)
    if as_json:
        _print(msgspec.json.encode({deck.kind: deck.cards}).decode() + "\n")
    else:
        _print(_account(deck))


@app.command()
def export(deck: Annotated[decks.Kind, typer.Argument(help="Which built-in deck.")]) -> None:
    """Print a built-in deck as CSV, in the format that `check` and the lobby read."""
    _print(decks.write_deck(decks.box_cards(deck), deck))


def _account(deck: decks.Deck) -> str:
    lines = [f"{dare.dare}  [{', '.join(dare.tags) or 'no tags'}]" for dare in deck.dares]
    for card in deck.questions:
        level = f"level {card.level}" if card.level else "any level"
        lines.append(f"{card.question}  [{level}, {card.side or 'both sides'}]")
        if card.answers:
            lines.append("    " + " | ".join(" = ".join(wordings) for wordings in card.answers))
    noun = deck.kind.removesuffix("s") if len(deck.cards) == 1 else deck.kind
    return "\n".join([*lines, f"{len(deck.cards):,} {noun}, ready to play.\n"])


def _print(text: str) -> None:
    # As bytes, because Windows would otherwise change the line ends.
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()
