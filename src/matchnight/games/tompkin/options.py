"""The lobby's choices. The defaults are the book's."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from matchnight.games.text import fold
from matchnight.games.tompkin.cards import CHARACTERS, DARE

MAX_SEATS = 12
MAX_WORD_LENGTH = 24
MAX_DARE_CARDS = 8
MAX_SET_SIZE = 4

# For at most so many seats: so many characters and DARE! cards.
_BOARDS = ((2, 3, 3), (3, 4, 4), (5, 5, 4), (7, 6, 4), (MAX_SEATS, 8, 4))

SetSize = Annotated[int, Meta(ge=2, le=MAX_SET_SIZE)]
_Word = Annotated[str, Meta(max_length=MAX_WORD_LENGTH)]
_Tag = Annotated[str, Meta(max_length=40)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    # None: to suit the number of seats.
    characters: Annotated[int, Meta(ge=2, le=len(CHARACTERS))] | None = None
    dare_cards: Annotated[int, Meta(ge=0, le=MAX_DARE_CARDS)] | None = None
    # In place of the characters, and all of them are dealt.
    words: Annotated[tuple[_Word, ...], Meta(max_length=len(CHARACTERS))] = ()
    set_size: SetSize = 4
    # 0: until someone taps.
    miss_seconds: Annotated[float, Meta(ge=0, le=30)] = 2.0
    set_ends_turn: bool = False
    dares: bool = True
    written_dares: bool = True
    dare_tags: Annotated[tuple[_Tag, ...], Meta(max_length=8)] = ()
    # 0: no timer.
    turn_seconds: Annotated[int, Meta(ge=0, le=600)] = 0
    solo: bool = False
    # 0: no teams.
    teams: Annotated[int, Meta(ge=0, le=MAX_SEATS)] = 0
    pad: bool = False

    def __post_init__(self) -> None:
        folded = [fold(word) for word in self.words]
        if len(folded) == 1:
            raise ValueError("It takes at least two words")
        if self.teams == 1:
            raise ValueError("It takes at least two teams")
        for word, key in zip(self.words, folded, strict=True):
            if not key:
                raise ValueError("One of the words is blank")
            if word == DARE:
                raise ValueError(f"“{word}” is the name of the DARE! card")
            if folded.count(key) > 1:
                raise ValueError(f"“{word}” is in the list twice")

    @property
    def min_seats(self) -> int:
        return 1 if self.solo else 2

    def board(self, seats: int) -> tuple[int, int]:
        """How many characters and DARE! cards to deal."""
        characters, dare_cards = next(b[1:] for b in _BOARDS if min(seats, MAX_SEATS) <= b[0])
        return (
            len(self.words) or self.characters or characters,
            dare_cards if self.dare_cards is None else self.dare_cards,
        )


PRESETS: dict[str, dict[str, Any]] = {
    "book": {},
    "kids": {
        "set_size": 2,
        "characters": 5,
        "dare_cards": 2,
        "miss_seconds": 0,
        "written_dares": False,
        "dare_tags": ["kids", "seated"],
    },
    "video": {"miss_seconds": 3, "turn_seconds": 30, "dare_tags": ["video-call"]},
    "classroom": {"teams": 4, "miss_seconds": 3, "dares": False, "written_dares": False},
}
