"""`matchnight simulate`: bots play each other."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any

import typer

from matchnight.cli import simulation
from matchnight.cli.inputs import BadInput
from matchnight.games.game import MAX_PLAYERS, BotLevel, Game
from matchnight.games.matchme import options as matchme
from matchnight.games.registry import GAMES
from matchnight.games.tompkin import options as tompkin
from matchnight.games.tompkin.cards import CHARACTERS

MAX_GAMES = 1_000_000


def simulate(
    game: Annotated[str, typer.Argument(help="matchme or tompkin.")],
    bots: Annotated[
        str,
        typer.Option(
            help="One level for each seat: easy, medium, hard, and for tompkin also perfect.",
            metavar="LEVEL,LEVEL,...",
        ),
    ] = "easy,medium,hard",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    characters: Annotated[
        int | None, typer.Option(help="Tompkin: 2 to 11.", show_default="to suit the seats")
    ] = None,
    dares: Annotated[
        int | None,
        typer.Option(help="Tompkin: 0 to 8 DARE! cards.", show_default="to suit the seats"),
    ] = None,
    set_size: Annotated[
        int | None, typer.Option(help="Tompkin: 2 to 4 cards in a set.", show_default="4")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let bots play each other, and see who wins and how long a game is."""
    if (rules := GAMES.get(game)) is None:
        raise BadInput(f"GAME: there is no game {game!r}. Choose {' or '.join(GAMES)}")
    levels = _levels(bots, rules)
    _check("--games", games, 1, MAX_GAMES)
    options = _options(game, len(levels), characters, dares, set_size)

    wins, counts = Counter[str](), Counter[str]()
    for state in _progress(simulation.play_games(rules, options, levels, games, seed), games):
        winners = rules.winners(state) or ()
        wins.update(dict.fromkeys(winners, 1 / len(winners)))
        counts.update(simulation.counts(state))
    shares = [wins[seat] / games for seat in simulation.seat_bots(levels).players]
    means = {what: count / games for what, count in counts.items()}
    if as_json:
        named = {f"mean_{what}": mean for what, mean in means.items()}
        print(json.dumps({"games": games, "wins": shares, **named}))
    else:
        _show(levels, shares, means, games)


def _levels(bots: str, game: Game[Any, Any]) -> list[BotLevel]:
    known: dict[str, BotLevel] = {level: level for level in game.bot_levels}
    names = [name.strip().lower() for name in bots.split(",")]
    for name in names:
        if name not in known:
            choices = ", ".join(known)
            raise BadInput(f"--bots: {game.name} has no level {name!r}. Choose from {choices}")
    return [known[name] for name in names]


def _options(
    game: str, seats: int, characters: int | None, dares: int | None, set_size: int | None
) -> Any:
    board = {
        "--characters": (characters, 2, len(CHARACTERS)),
        "--dares": (dares, 0, tompkin.MAX_DARE_CARDS),
        "--set-size": (set_size, 2, tompkin.MAX_SET_SIZE),
    }
    for flag, (value, least, most) in board.items():
        if value is not None:
            if game != "tompkin":
                raise BadInput(f"{flag}: only tompkin has this option")
            _check(flag, value, least, most)
    fewest, most = (1, tompkin.MAX_SEATS) if game == "tompkin" else (2, MAX_PLAYERS)
    if not fewest <= seats <= most:
        raise BadInput(f"--bots: {game} seats {fewest} to {most} bots, not {seats}")
    if game == "tompkin":
        return tompkin.Options(characters, dares, set_size=set_size or 4, solo=seats == 1)
    return matchme.Options(big_table=seats > matchme.BOOK_PLAYERS)


def _check(flag: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise BadInput(f"{flag}: must be from {least} to {most:,}, not {value}")


def _progress(states: Iterable[Any], games: int) -> Iterable[Any]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    if not console.is_terminal:
        return states
    return track(states, "Playing", total=games, console=console, transient=True)


def _show(levels: list[BotLevel], shares: list[float], means: dict[str, float], games: int) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(Column("Seat", justify="right"), "Bot", Column("Wins", justify="right"))
    table.box = box.ROUNDED
    for seat, (level, share) in enumerate(zip(levels, shares, strict=True), start=1):
        table.add_row(str(seat), level, f"{share:.1%}")
    Console().print(table)
    lengths = " and ".join(f"{mean:.1f} {what}" for what, mean in means.items())
    print(f"{games:,} {'game' if games == 1 else 'games'}, with {lengths} on average.")
