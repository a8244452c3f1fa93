"""Our own word lists, from data/*.txt."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from matchnight.judge.exact import Words, key_of, words_of
from matchnight.judge.fillers import without_fillers
from matchnight.judge.letters import fold
from matchnight.judge.word_table import data


@dataclass(frozen=True)
class Lists:
    # For each name, the lines that it stands on, such as "synonyms:12". A name before a colon has
    # "has:12" instead, and the kinds after it have "is:12".
    lines: dict[str, frozenset[str]]
    unchanged: frozenset[str]
    emoji: dict[str, list[Words]]


@cache
def lists() -> Lists:
    lines: dict[str, set[str]] = defaultdict(set)
    for file in ("synonyms", "abbreviations", "near", "rivals"):
        for number, line in enumerate(_lines(file)):
            head, _, names = line.rpartition(":")
            if head:
                lines[_key(head)].add(f"has:{number}")
            for name in names.split(","):
                lines[_key(name)].add(f"{'is' if head else file}:{number}")
    emoji = (line.split(":") for line in _lines("emoji"))
    return Lists(
        {name: frozenset(found) for name, found in lines.items()},
        frozenset(word.strip() for line in _lines("unchanged") for word in line.split(",")),
        {fold(symbol): [words_of(name) for name in names.split(",")] for symbol, names in emoji},
    )


def _key(name: str) -> str:
    # Past the cache, which is for answers.
    return key_of(without_fillers(words_of.__wrapped__(name)))


def _lines(file: str) -> list[str]:
    text = data(f"{file}.txt").decode()
    return [line for line in text.splitlines() if line and not line.startswith("#")]
