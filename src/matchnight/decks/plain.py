"""A plain list: one card a line, perhaps numbered or bulleted."""

import re
from collections.abc import Sequence

from matchnight.decks.deck import Line, Row
from matchnight.decks.kinds import KINDS, Kind
from matchnight.decks.text import looks_like_columns
from matchnight.decks.words import BYLINE, SECTION, asks, ends_sentence, fold, tidy
from matchnight.decks.write import unguard

_LABELS = "|".join(
    header.capitalize() + " "
    for kind in KINDS.values()
    for header, name in kind.headers.items()
    if name == kind.text
)
# U+F0B7 and U+F0A7 are the bullets that Word puts on the clipboard.
MARKER = re.compile(
    r"(?:[-*+] )?(?:\[[ xX]?\] |[•◦▪▫‣⁃●○■□☐·➢►\uf0b7\uf0a7] ?)"
    r"|[-–—*+] "
    rf"|(?:Q|{_LABELS}|#)?\d{{1,4}}(?:\.?\) ?|[.:] |\.(?=[^\W\d_]{{2}})|[、．](?!\d))"
    r"|\(\d{1,4}\) |\[\d{1,4}\] "
)
# These could begin a sentence (“10 - 3 is what?”), so they count only if the lines count up.
_COUNTER = re.compile(r"#?([0-9]{1,4})(?: ?[-–—] ?| |, ?)(?=[^\W\d_]|[\"“¿¡])|\(?([a-zA-Z])[.)] ")
_SIGNED = re.compile(r"[-–+] \d")
_SUM = re.compile(r"[-–+] \d[\d.,]*[a-z]? ?[-–+*/×÷=<>x·] ?[-–(\d]")


def read_list(lines: Sequence[Line], kind: Kind, *, headed: bool) -> list[Row]:
    texts = [unguard("".join(line.filled.values())) for line in lines]
    markers = _counters(texts) or _markers(texts)
    mostly_marked = sum(map(bool, markers)) * 2 > len(texts)
    indents = [len(line.source) - len(line.source.lstrip()) for line in lines]
    rows = list[Row]()
    for index, (line, marker) in enumerate(zip(lines, markers, strict=True)):
        start = marker.end() if marker else 0
        text = tidy(texts[index][start:])
        has_sublist = marker and max(indents[index : index + 2]) > indents[index]
        warnings = []
        if mostly_marked and not marker:
            warnings.append("decks.row.unmarked")
        elif (
            is_heading(text)
            or (has_sublist and not ends_sentence(text))
            or (not (rows or headed or marker) and _is_title(texts))
        ):
            warnings.append("decks.row.title")
        if any("\n" in cell.strip() for cell in line.cells):
            warnings.append("decks.row.severalLines")
        elif len(line.cells) == 1 and looks_like_columns(line.source.lstrip()[start:]):
            warnings.append("decks.row.columns")
        # In a list that is text, a quote that is never closed is just part of its line.
        problems = () if line.source else line.problems(line.faults, kind.column_name(kind.text))
        notes = tuple(kind.note(key, kind.text) for key in warnings)
        rows.append(Row(line.number, {kind.text: text}, problems, notes))
    return rows


def is_heading(text: str) -> bool:
    if BYLINE.match(fold(text)):
        return not asks(text)
    return bool(SECTION.match(fold(text))) and not ends_sentence(text)


def _markers(texts: list[str]) -> list[re.Match[str] | None]:
    """Before a number, a dash is a minus sign unless the other lines have it as their bullet."""
    others = [text for text in texts if not _SUM.match(text)]
    dashed = sum(text.startswith(("- ", "– ", "+ ")) for text in others) * 2 > len(others)
    return [MARKER.match(text) if dashed or not _SIGNED.match(text) else None for text in texts]


def _counters(texts: list[str]) -> list[re.Match[str] | None]:
    matches = [_COUNTER.match(text) for text in texts]
    counts = [int(m[1]) if m[1] else ord(m[2].lower()) - ord("a") + 1 for m in matches if m]
    if len(counts) < max(2, len(texts) - 1) or counts != list(range(1, len(counts) + 1)):
        return []
    # “1 fish or two?” and “2 legs or four?” begin with their own numbers.
    starts = [m.string[m.end()] for m in matches if m and m[0].strip().isdigit()]
    return [] if any(map(str.islower, starts)) else matches


def _is_title(texts: list[str]) -> bool:
    first, *rest = texts
    if len(rest) < 2 or asks(first):
        return False
    return all(map(asks, rest)) or (not ends_sentence(first) and all(map(ends_sentence, rest)))
