"""What is known about one word, or about a few words taken as a phrase."""

import re
from dataclasses import dataclass
from functools import lru_cache

from matchnight.judge.exact import Words, key_of
from matchnight.judge.lists import lists
from matchnight.judge.word_table import COMPOUND, RARE, UNKNOWN, entry, is_thing

ROMAN_NUMERAL = re.compile("x{0,3}(ix|iv|v?i{0,3})")
_LISTED = 50  # the level of a word that only our own lists hold
_LONGEST_PHRASE = 5


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    text: str
    level: int
    # Each of these three holds the one before it.
    spellings: tuple[str, ...]
    singulars: tuple[str, ...]
    forms: tuple[str, ...]
    lines: frozenset[str]
    main_senses: frozenset[str]

    @property
    def is_thing(self) -> bool:
        """Whether it usually means something that one can touch."""
        return any(map(is_thing, self.main_senses))

    @property
    def doubtful(self) -> bool:
        """Whether this may be a typo. Other scripts have no word list here, so never."""
        return self.level in (RARE, UNKNOWN) and self.text.isascii() and self.text.isalpha()


@lru_cache(maxsize=4096)
def term(words: Words) -> Term:
    return _word(words[0]) if len(words) == 1 else _phrase(words)


def _word(word: str) -> Term:
    found = entry(word)
    spellings = singulars = forms = (word, *found.american)
    if word not in lists().unchanged:
        singulars = spellings + (found.singulars or _guess_singular(word))
        forms = singulars + (found.stems or _guess_stem(word))
    level = found.level
    if ROMAN_NUMERAL.fullmatch(word):
        level = _LISTED
    elif level == COMPOUND and len(word) < 8:
        level = UNKNOWN  # "goup" is more often "group" than "go up"
    return _term(level, spellings, singulars, forms)


def _guess_stem(word: str) -> tuple[str, ...]:
    """For verb forms that no dictionary has: "swimmed", "tiktoking"."""
    match = re.fullmatch(r"([a-z]{2,}?([a-z]))\2?(ed|ing)", word)
    if not match or entry(word).level != UNKNOWN:
        return ()
    return (match[1],) if entry(match[1]).level < RARE or match[1] in lists().lines else ()


def _guess_singular(word: str) -> tuple[str, ...]:
    """For the nouns that WordNet lacks: selfies, pikachus, hotdogs."""
    found, single = entry(word), entry(word[:-1])
    if not re.fullmatch("[a-z]+[a-rt-z]s", word) or found.main_senses or found.stems:
        return ()
    if word[:-1] in lists().lines or len(word) == 3:
        return (word[:-1],) if word[:-1] in lists().lines else ()
    # A known word with no meaning here may be a name: Lucas is not several of Luca.
    return (word[:-1],) if found.level == UNKNOWN or not single.main_senses or len(word) > 5 else ()


def _phrase(words: Words) -> Term:
    text = key_of(words)
    if len(words) > _LONGEST_PHRASE:
        return Term(text, COMPOUND, (text,), (text,), (text,), frozenset(), frozenset())
    terms = [term((word,)) for word in words]
    spelled = [each.spellings[-1] for each in terms]
    spellings = (text, key_of(spelled))
    singulars = (*spellings, key_of([*spelled[:-1], terms[-1].singulars[-1]]))
    forms = (
        *singulars,
        key_of([terms[0].forms[-1], *spelled[1:]]),
        key_of([each.forms[-1] for each in terms]),
    )
    level = UNKNOWN if any(each.doubtful for each in terms) else COMPOUND
    return _term(level, spellings, singulars, tuple(dict.fromkeys(forms)))


def _term(
    level: int, spellings: tuple[str, ...], singulars: tuple[str, ...], forms: tuple[str, ...]
) -> Term:
    lines = frozenset(line for form in forms for line in lists().lines.get(form, ()))
    if level >= RARE and any(form in lists().lines for form in singulars):
        level = _LISTED
    senses = frozenset(sense for form in singulars for sense in entry(form).main_senses)
    return Term(forms[0], level, spellings, singulars, forms, lines, senses)


def shared_list(a: Term, b: Term, name: str) -> bool:
    """Whether one line of the named list holds both."""
    return any(line.startswith(name) for line in a.lines & b.lines)
