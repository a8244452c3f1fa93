"""Puts emoji into words."""

import re
from functools import lru_cache

from anyascii import anyascii

from matchnight.judge.exact import Words, words_of
from matchnight.judge.lists import lists
from matchnight.judge.word_table import emoji_name

_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]"
_EMOJI = re.compile(
    f"[\U0001f1e6-\U0001f1ff]{{2}}|{_PICTURE}(?:\u200d{_PICTURE}|[\U000e0020-\U000e007f])*"
)


def split_emoji(words: Words) -> tuple[Words, Words]:
    """The words, with each emoji as one word and without skin tones; and those emoji."""
    text = _SKIN_TONE.sub("", "".join(f" {w} " if w[0].isalnum() else w for w in words))
    emoji = tuple(symbol for symbol in _EMOJI.findall(text) if names(symbol))
    if not emoji:
        return words, ()
    return tuple(_EMOJI.sub(r" \g<0> ", text).split()), emoji


@lru_cache(maxsize=512)
def names(emoji: str) -> tuple[Words, ...]:
    """Everything that it is called, the most usual first. Empty for any other symbol."""
    found = list(lists().emoji.get(emoji, ()))
    if official := emoji_name(emoji):
        found += [words_of(official.removesuffix(" face")), words_of(official)]
        if re.fullmatch(r":\w+:", short := anyascii(emoji)):
            found.append(words_of(short.replace("_", " ")))
    return tuple(dict.fromkeys(found))
