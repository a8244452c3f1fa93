"""Tells a slip of the thumb from another word."""

import re
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from matchnight.judge.terms import Term
from matchnight.judge.word_table import COMMON, RARE, common_words

NEGATING = ("un", "in", "im", "il", "ir", "dis", "non", "anti", "de", "mis", "no", "not", "ex")
_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (x + y / 2, y) for y, row in enumerate(_ROWS) for x, key in enumerate(row)}
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        ("^kn", "n"), ("^wr", "r"), ("^ps", "s"), ("ph", "f"), ("wh", "w"), ("gh(?=t|$)", ""),
        ("(t|ss?|c)i(?=[aou])", "sh"), ("tch", "ch"), ("s?c(?=[eiy])|z", "s"), ("x", "ks"),
        ("qu", "kw"), ("c(?!h)|q", "k"), ("d?g(?=[eiy])", "j"), ("(?<=...)e(?=s?$)", ""),
        ("[aeiouy]+", "a"), (r"(.)\1+", r"\1"),
    ]
]  # fmt: skip
_REPEATS = re.compile(r"(.)\1+")


def is_typo(a: Term, b: Term) -> bool:
    """Two real words are never typos of each other: beer, bear."""
    if not (a.doubtful or b.doubtful) or not _comparable(a.text, b.text):
        return False
    if a.doubtful and b.doubtful and a.level == b.level:
        return a.level != RARE and _both_misspelled(a.text, b.text)
    wrong, right = (a, b) if a.doubtful and (not b.doubtful or a.level > b.level) else (b, a)
    if wrong.level == RARE:
        # Nobody means "calender", a machine for pressing cloth.
        return right.level <= COMMON and _rare_slip(wrong, right.text)
    if _misspells(wrong.text, right.text):
        return True
    # A typo on top of a plural or a British spelling.
    return any(
        len(form) > 4 and OSA.distance(form, meant) == 1 and _misspells(form, meant)
        for form in wrong.singulars
        for meant in right.singulars
    )


def might_be_typo(a: Term, b: Term) -> bool:
    """Not sure enough to match, but worth asking: dessert and desert."""
    x, y = a.text, b.text
    if min(len(x), len(y)) < 4 or not _comparable(x, y):
        return False
    if a.doubtful or b.doubtful:
        return OSA.normalized_similarity(x, y) >= 0.7
    return min(len(x), len(y)) > 5 and (_squeeze(x) == _squeeze(y) or _swapped(x, y))


def negates(x: str, y: str) -> bool:
    short, long = sorted((x, y), key=len)
    return long == f"{short}less" or (long.endswith(short) and long[: -len(short)] in NEGATING)


def _comparable(x: str, y: str) -> bool:
    close = OSA.distance(x, y, score_cutoff=4) <= 4 or set(x) == set(y)
    return close and (x + y).isascii() and (x + y).isalpha() and not negates(x, y)


def _misspells(wrong: str, right: str) -> bool:
    if len(wrong) < 3 or len(right) < 2:
        return False
    if _squeeze(wrong) == _squeeze(right):
        return True
    edits = OSA.distance(wrong, right)
    if edits == 1:
        if len(wrong) == len(right) and not _swapped(wrong, right):
            # Here one other letter often makes a name or a foreign word.
            risky = len(right) == 3 or (wrong[0] != right[0] and len(right) < 6)
            return not risky or _next_key(wrong, right) or _sound(wrong) == _sound(right)
        return len(right) > 2
    length = max(len(wrong), len(right))
    if _sound(wrong) == _sound(right):
        return length >= 2 * edits + 1
    if edits == 2 and length >= 5 and sorted(wrong) == sorted(right) and wrong[0] == right[0]:
        return True
    if edits > 3 or length < (6 if edits == 2 else 9) or (wrong[0] != right[0] and length < 8):
        return False
    return _edits_to_a_word(wrong) >= edits or (edits == 2 and length >= 8)


def _both_misspelled(x: str, y: str) -> bool:
    length = min(len(x), len(y))
    if _squeeze(x) == _squeeze(y):
        return length >= 4
    edits = OSA.distance(x, y)
    # Hermano and hermana are both right.
    if x[0] != y[0] or (x[:-1] == y[:-1] and {x[-1], y[-1]} <= set("aeio")):
        return False
    if edits == 1 and (length >= 7 or (length >= 5 and _swapped(x, y))):
        return True
    return length >= 4 + 2 * edits and _sound(x) == _sound(y)


def _rare_slip(wrong: Term, right: str) -> bool:
    close = OSA.distance(wrong.text, right) == 1 and _sound(wrong.text) == _sound(right)
    return close and len(right) >= (6 if wrong.main_senses else 5)


@lru_cache(maxsize=1024)
def _edits_to_a_word(wrong: str) -> int:
    """To the closest common word with the same first letter, or 3 if that is further."""
    lengths = range(len(wrong) - 2, len(wrong) + 3)
    words = [word for length in lengths for word in common_words(wrong[0], length)]
    closest = process.extractOne(wrong, words, scorer=OSA.distance, score_cutoff=2)
    return int(closest[1]) if closest else 3


def _swapped(x: str, y: str) -> bool:
    return OSA.distance(x, y) == 1 and sorted(x) == sorted(y)


def _next_key(x: str, y: str) -> bool:
    (x1, y1), (x2, y2) = next((_KEYS[a], _KEYS[b]) for a, b in zip(x, y, strict=True) if a != b)
    return abs(x1 - x2) <= 1 and abs(y1 - y2) <= 1


@lru_cache(maxsize=2048)
def _squeeze(word: str) -> str:
    return _REPEATS.sub(r"\1", word)


@lru_cache(maxsize=2048)
def _sound(word: str) -> str:
    """Roughly how an English word is said, with all vowels alike."""
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return word
