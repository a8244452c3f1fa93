"""An answer, prepared for comparing with others."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from matchnight.judge.emoji import names, split_emoji
from matchnight.judge.exact import Words, key_of, pieces_of, words_of
from matchnight.judge.fillers import split_lead, without_fillers
from matchnight.judge.letters import fold
from matchnight.judge.numerals import WORDS, is_number, read_numbers
from matchnight.judge.terms import ROMAN_NUMERAL, Term, term
from matchnight.judge.typos import is_typo
from matchnight.judge.word_table import entry, is_thing

_NEGATIONS = re.compile(
    "no|not|non|never|none|nobody|nothing|nowhere|neither|nor|without|cannot|anti|ex|lack|"
    "(do|does|did|is|are|was|were|ca|wo|could|would|should|has|have|had|ai|must)nt|"
    "lacking|lacks|stop|quit|avoid|skip|less|zero|fake"
)
_NUMBER_WORDS = sorted(WORDS)
_CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro", "¥": "yen", "₹": "rupee"}
_SHORT_SCALES = {"k": "thousand", "mil": "million", "bn": "billion"}


@dataclass(frozen=True, slots=True, eq=False)
class Phrase:
    words: Words
    terms: tuple[Term, ...]
    whole: Term
    # Equal for phrases that differ only in plurals, spelling and word forms.
    key: str


@dataclass(frozen=True, slots=True, eq=False)
class Reading:
    key: str
    # The answer without its fillers, and then without its lead ("go to", "in") too.
    full: Phrase
    core: Phrase
    lead: str
    owners: frozenset[str]
    numbers: Words
    negated: bool
    # How many words may be typos.
    doubts: int
    # For an answer of emoji alone: those emoji, and what they are called.
    picture: Words = ()
    names: tuple["Reading", ...] = ()
    has_emoji: bool = False
    # With misspelled numbers ("fourty") put right, if it may have any.
    corrected: Phrase | None = None


@lru_cache(maxsize=1024)
def read(answer: str) -> Reading:
    """The answer must not be blank."""
    typed = words_of(answer)
    words, emoji = (typed, ()) if answer.isascii() else split_emoji(typed)
    if not emoji:
        reading = _read(typed)
        return replace(reading, corrected=_corrected(answer)) if reading.doubts else reading
    if len(emoji) < len(words):
        return replace(_read(_in_words(words, emoji)), key=key_of(typed), has_emoji=True)
    called = names(emoji[0]) if len(set(emoji)) == 1 else (_in_words(words, emoji),)
    return replace(_read(typed), picture=emoji, names=tuple(map(_read, called)), has_emoji=True)


def phrase(words: Words) -> Phrase:
    terms = tuple(term((word,)) for word in words)
    return Phrase(words, terms, term(words), key_of([each.forms[-1] for each in terms]))


def _read(typed: Words) -> Reading:
    full = core = phrase(_in_order(_amounts(without_fillers(typed))))
    lead, rest = split_lead(full.words)
    # A "watch dog" is a thing of its own.
    if lead and not any(map(is_thing, entry(key_of(typed)).main_senses)):
        core = phrase(rest)
    return Reading(
        key=key_of(typed),
        full=full,
        core=core,
        lead=lead if core is not full else "",
        owners=frozenset({"my", "your"}.intersection(typed[:-1])),
        numbers=tuple(filter(_counts, full.words)),
        negated=any(map(_NEGATIONS.fullmatch, typed)) or "free" in typed[1:],
        doubts=sum(each.doubtful for each in full.terms),
    )


def _counts(word: str) -> bool:
    return is_number(word) or (len(word) > 1 and bool(ROMAN_NUMERAL.fullmatch(word)))


def _corrected(answer: str) -> Phrase | None:
    pieces = pieces_of(fold(answer))
    meant = [_number_word(word) if term((word,)).doubtful else word for word in pieces]
    return _read(tuple(read_numbers(meant))).full if meant != pieces else None


def _number_word(word: str) -> str:
    close = process.extract(word, _NUMBER_WORDS, scorer=OSA.distance, score_cutoff=2)
    meant = [found for found, edits, _ in close if edits == close[0][1]]
    return meant[0] if len(meant) == 1 and is_typo(term((word,)), term((meant[0],))) else word


def _in_words(words: Words, emoji: Words) -> Words:
    """An emoji that repeats a word ("pizza 🍕") adds nothing."""
    said = {form for word in words if word not in emoji for form in term((word,)).forms}
    out: list[str] = []
    for word in words:
        if word not in emoji:
            out.append(word)
        elif not any(said.issuperset(name) for name in names(word)):
            out += names(word)[0]
    return tuple(out)


def _amounts(words: Words) -> Words:
    """$5k is 5000 dollars, 5-10 is 5 to 10, and 3:00 pm is 3 pm."""
    if not any(map(is_number, words)):
        return words
    out: list[str] = []
    for word in words:
        after_number = bool(out) and is_number(out[-1])
        if after_number and word in _SHORT_SCALES:
            out[-1:] = read_numbers([out[-1], _SHORT_SCALES[word]])
        else:
            out.append("to" if after_number and word == "-" else word)
    for at in range(len(out) - 1):
        if out[at] in _CURRENCIES and is_number(out[at + 1]):
            out[at : at + 2] = out[at + 1], out[at]
    if out[1:3] == [":", "0"] and out[3:] in (["am"], ["pm"], ["oclock"]):
        del out[1:3]
    return tuple(_CURRENCIES.get(word, word) for word in out)


def _in_order(words: Words) -> Words:
    """Pepper and salt is salt and pepper, unless our lists know the phrase as it is."""
    if len(words) == 3 and words[1] in ("and", "or") and not term(words).lines:
        if term(words[::-1]).lines:
            return words[::-1]
        return min(words, words[::-1], key=lambda order: term(order[:1]).forms[-1])
    return words
