"""Reads and writes decks of questions and dares. docs/decks.md describes the format."""

from matchnight.decks.check import cards, preview_cells
from matchnight.decks.deck import COLUMNS, Deck, DeckError, Kind, Preview, Row
from matchnight.decks.limits import MAX_BYTES, MAX_CARDS
from matchnight.decks.read import preview, read_deck
from matchnight.decks.shelf import Folder, box_cards, box_dares, box_questions, read_folder
from matchnight.decks.write import template, write_deck

__all__ = [
    "COLUMNS",
    "MAX_BYTES",
    "MAX_CARDS",
    "Deck",
    "DeckError",
    "Folder",
    "Kind",
    "Preview",
    "Row",
    "box_cards",
    "box_dares",
    "box_questions",
    "cards",
    "preview",
    "preview_cells",
    "read_deck",
    "read_folder",
    "template",
    "write_deck",
]
