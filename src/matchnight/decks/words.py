"""Tidies a cell's text, and recognises the words that any deck may use, in every language."""

import re
import tomllib
import unicodedata
from pathlib import Path

UNREADABLE = "\ufffd"
MAX_CELL_LENGTH = 15_000

# The second kind is a terminal's colour code.
_INVISIBLE = re.compile(r"[\u00ad\u200b\u2060\ufeff]|\x1b\[[0-9;]*m")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
# Composing takes quadratic time in a run of accents, and no word has one this long.
_PILE_OF_MARKS = re.compile(r"[^\w\s\x00-\x7f]{30}")
_CLOSERS = "\"'”’»)"


def tidy(text: str) -> str:
    """One line of composed text, in which whatever is not a character shows as UNREADABLE."""
    if len(text) > MAX_CELL_LENGTH:
        # It will be refused, and splitting so much text into words would take a lot of memory.
        return _NOT_TEXT.sub(UNREADABLE, text)
    if not (text.isascii() and text.isprintable()):
        text = _NOT_TEXT.sub(UNREADABLE, _INVISIBLE.sub("", text))
        if not _PILE_OF_MARKS.search(text):
            text = unicodedata.normalize("NFC", text)
    return " ".join(text.split())


def fold(text: str) -> str:
    """The start of a text, without case or accents, for comparing with known words."""
    if text.isascii():
        return text[:100].lower()
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:100])).casefold()


def shortened(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:39]}…"


def ends_sentence(text: str) -> bool:
    return text.rstrip(_CLOSERS).endswith((".", "!", "?", "…", "。", "！", "？", "؟"))


def asks(text: str) -> bool:
    return text.rstrip(_CLOSERS).endswith(("?", "？", "؟"))


def language_code(text: str) -> str | None:
    """The two-letter code, whether written as de, de-AT, Deutsch or German."""
    code = re.fullmatch(r"([a-z]{2})(?:[-_][a-z0-9]{2,4})?", fold(text))
    return code[1] if code else _LANGUAGES.get(fold(text))


def _known(group: str) -> set[str]:
    return {fold(word) for words in WORDS.values() for word in words.get(group, ())}


WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_LANGUAGES = {fold(name): code for code, words in WORDS.items() for name in words["names"]}

# These are all compared with folded text.
LANGUAGE_HEADERS = _known("language")
UNSET = {"", *_known("unset")}
CREDIT = re.compile(rf"(?:{'|'.join(_known('credit'))}) ?:|©|(?:\[.*\]\(|<)?https?://\S+$")
BYLINE = re.compile(rf"(?:{'|'.join(_known('byline'))})\b")
SECTION = re.compile(rf"(?:{'|'.join(_known('section'))}) \d")
HINT = re.compile(rf"\((?:{'|'.join(_known('hint'))})\b")
