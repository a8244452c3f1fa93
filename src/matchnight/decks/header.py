"""Finds the header row, and the columns that it names."""

import re
from collections.abc import Sequence

from msgspec import Struct

from matchnight.decks.cells import asks, ends_sentence, quoted
from matchnight.decks.deck import COLUMNS, DeckError, Kind
from matchnight.decks.limits import SPARE_ROWS
from matchnight.decks.records import Record

_NAMES = re.compile(
    r"(?P<question>questions?(?:text)?|prompts?)|(?P<level>levels?|lvl)|(?P<side>(?:card)?sides?)"
    r"|(?P<answers>(?:likely)?answers?\d*)|(?P<dare>dares?(?:text)?)|(?P<tags>tags?\d*)"
)
_DECORATION = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[\W_]")
_MAX_TITLE_LINES = 3


class Layout(Struct, frozen=True):
    """Where each of a deck's columns is. Only answers and tags can be in several places."""

    kind: Kind
    places: dict[str, list[int]]


def column_names(record: Record) -> dict[int, str]:
    """The cells that could be the name of a deck's column."""
    names = {}
    for place, cell in enumerate(record.cells):
        if 2 < len(cell := cell.strip()) < 60 and not ends_sentence(cell.rstrip(")")):
            match = _NAMES.fullmatch(_DECORATION.sub("", cell).lower())
            if match and match.lastgroup:
                names[place] = match.lastgroup
    return names


def kinds_named(record: Record) -> list[Kind]:
    names = column_names(record).values()
    return [kind for kind, columns in COLUMNS.items() if columns[0] in names]


def find_header(records: Sequence[Record]) -> Record | None:
    """The row near the top that names the most columns, since a title may be just “Questions”."""
    top = records[:SPARE_ROWS]
    headers = [record for index, record in enumerate(top) if _may_be_header(top, index)]
    return max(headers, key=strength, default=None)


def strength(header: Record) -> tuple[int, int]:
    return len(set(column_names(header).values())), min(len(header.filled), 2)


def read_header(header: Record, kind: Kind | None) -> Layout:
    row, named = f"row {header.number}", kinds_named(header)
    if not named:
        found = ", ".join(quoted(cell) for cell in list(header.filled.values())[:8])
        wanted = f"“{COLUMNS[kind][0]}”" if kind else "“question” or “dare”"
        raise DeckError(f"{row}: the header has no column {wanted}, only {found}")
    if kind and kind not in named:
        raise DeckError(f"{row}: the header says that these are {named[0]}, not {kind}")
    if not kind and len(named) > 1:
        raise DeckError(f"{row}: the header has both questions and dares; a deck holds one kind")
    layout = Layout(kind or named[0], {})
    for place, name in column_names(header).items():
        if name in COLUMNS[layout.kind]:
            layout.places.setdefault(name, []).append(place)
    twice = [
        f"{row}: columns {letter(places[0])} and {letter(places[1])} are both called “{name}”"
        for name, places in layout.places.items()
        if len(places) > 1 and name != COLUMNS[layout.kind][-1]
    ]
    if twice:
        raise DeckError(*twice)
    return layout


def letter(place: int) -> str:
    """A spreadsheet's name for the column: A for 0, AA for 26."""
    return (letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def _may_be_header(records: Sequence[Record], index: int) -> bool:
    record = records[index]
    names = set(column_names(record).values())
    if not names:
        return False
    cells, below = record.filled.values(), records[index + 1 :]
    spaced = record.delimiter in (",", ";") and f"{record.delimiter} " in record.source
    # “No.” and “Used?” are labels, but not in “Question, or answer?” or in rows of “Dare,Sing.”
    alike = any(column_names(other) == column_names(record) for other in below[:1])
    prose = any(
        ends_sentence(cell) and (spaced or alike or len(cell.split()) > 2) for cell in cells
    )
    if len(names) > 1 and len(names) * 2 > len(cells):
        return not prose or bool(kinds_named(record) and len(names) > 2)
    if len(names) > 1 and kinds_named(record) and not prose:
        return True
    # One name is weak evidence: “Dare, if you can, to sing” is a line of a list.
    above = [other.filled.values() for other in records[:index]]
    if len(cells) == 1:
        titled = index <= _MAX_TITLE_LINES and not any(any(map(asks, row)) for row in above)
        return titled and (bool(kinds_named(record)) or index == 0)
    if prose or sum(len(row) > 1 for row in above) > _MAX_TITLE_LINES:
        return False
    return (
        all(len(cell.split()) <= (2 if spaced else 6) for cell in cells)
        and sum(len(other.cells) > 1 for other in below) * 2 >= len(below)
        and (bool(kinds_named(record)) or index == 0)
    )
