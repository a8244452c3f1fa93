"""`matchnight judge`: groups the answers on each line of a file."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from matchnight import judge as the_judge
from matchnight.cli.inputs import BadInput, json_lines, place
from matchnight.decks import KINDS, box_cards
from matchnight.kit.verdict import Hearing, Strictness

MAX_ANSWERS = 200
MAX_LENGTH = 200


class _Answers(msgspec.Struct):
    # Scripts and spreadsheets write 10 for "10", and null for no answer.
    answers: list[str | int | float | None]
    question: str | None = None


def judge(
    file: Annotated[
        str,
        typer.Argument(help='Lines like {"answers": ["Cats", "a cat"]}. - is standard input.'),
    ],
    strictness: Annotated[
        Strictness, typer.Option(help="How close two answers must be.", case_sensitive=False)
    ] = "normal",
    language: Annotated[
        str, typer.Option(metavar="CODE", help="The answers' language, as two letters: de.")
    ] = "en",
    explain: Annotated[
        bool, typer.Option("--explain", help="Add why answers match, and the near misses.")
    ] = False,
    model: Annotated[
        Path | None,
        typer.Option(
            envvar="MATCHNIGHT_MODEL", help="A folder with the sentence model, for generous."
        ),
    ] = None,
) -> None:
    """Say which answers are the same."""
    if not re.fullmatch("[A-Za-z]{2}", language):
        raise BadInput(f"--language: {language!r} is not a two-letter code, such as de")
    language = language.lower()
    hearings = list(_hearings(file, strictness, language))
    if strictness == "generous" and language == the_judge.MODEL_LANGUAGE:
        _load_model(model)
    for hearing in hearings:
        verdict = the_judge.judge(hearing)
        more = {"reasons": verdict.reasons, "near": verdict.near} if explain else {}
        print(json.dumps({"groups": verdict.groups} | more))


def _hearings(file: str, strictness: Strictness, language: str) -> Iterator[Hearing]:
    for number, line in json_lines(file, _Answers):
        where = place(file, number)
        if len(line.answers) > MAX_ANSWERS:
            raise BadInput(f"{where}: {len(line.answers)} answers; the limit is {MAX_ANSWERS}")
        answers = tuple("" if answer is None else str(answer) for answer in line.answers)
        for index, answer in enumerate(answers):
            if len(answer) > MAX_LENGTH:
                cause = f"answers[{index}] has {len(answer)} characters; the limit is {MAX_LENGTH}"
                raise BadInput(f"{where}: {cause}")
        asked = line.question if strictness != "exact" else None
        wordings = _wordings(language).get(_letters(asked), ()) if asked else ()
        yield Hearing(answers, strictness, wordings, language=language)


def _load_model(folder: Path | None) -> None:
    if folder and not folder.is_dir():
        raise BadInput(f"--model: {folder} is not a folder")
    the_judge.load_model(folder, lambda message: typer.echo(message, err=True))


@cache
def _wordings(language: str) -> dict[str, tuple[tuple[str, ...], ...]]:
    cards = (
        card for kind in KINDS for card in box_cards(kind, language) if hasattr(card, "answers")
    )
    return {_letters(card.question): card.answers for card in cards}


def _letters(question: str) -> str:
    return "".join(filter(str.isalnum, question.casefold()))
