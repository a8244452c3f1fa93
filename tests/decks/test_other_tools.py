"""Files made for other quiz tools or in other languages, and layouts that are easy to misread."""

import time

import pytest

from matchnight.decks import DeckError, box_cards, read_deck, write_deck
from matchnight.decks.files import boxes
from matchnight.decks.write import template
from matchnight.games.matchme.rules.cards import Question
from matchnight.games.tompkin.rules.cards import Dare
from matchnight.server import child
from tests.decks.files import (
    HEADER,
    QUESTIONS,
    ROWS,
    edited,
    ods,
    read,
    texts,
    unzipped,
    xlsx,
    zipped,
)

PET = Question("Pet?", answers=(("cat",), ("dog",)))
QUIZIZZ = [
    ["Question Text", "Question Type", "Option 1", "Option 2", "Correct Answer"],
    ["What to ask (required)", "Its type", "First (required)", "Second (optional)", "A number"],
    ["Pet?", "Multiple Choice", "cat", "dog", 1],
]
KAHOOT = [
    [None, "Our quiz"],
    [None, "Question - max 120 characters", "Answer 1 - max 75", "Answer 2 - max 75", "Time"],
    [1, "Pet?", "cat", "dog", 20],
    [2],
]


@pytest.mark.parametrize(
    "file",
    [
        xlsx(KAHOOT),
        xlsx(QUIZIZZ),
        'Question #,Question Text,Answer 1,"Answer 2\n(Optional)"\n1,Pet?,cat,dog\n2,,,',
        "#separator:tab\n#html:true\n#deck column:1\nMine\t<b>Pet</b>&#63;\tcat|dog",
        "Q, A\nPet?, cat|dog",
        "Frage, Antwort\nPet?, cat|dog",
        "Question,Text,Answer\n1,Pet?,cat|dog",
    ],
    ids=["Kahoot", "Quizizz", "Blooket", "Anki", "initials", "German", "numbered"],
)
def test_each_layout_gives_its_question_and_answers(file):
    assert read(file).cards == (PET,)


def test_a_difficulty_is_a_level_only_if_every_cell_fits():
    assert [c.level for c in read("Question,Difficulty\nWhy?,Easy\nWho?,HARD").cards] == [1, 3]
    assert [c.level for c in read("Question,Difficulty\nWhy?,1\nWho?,5").cards] == [None, None]


def test_merged_headings_and_hidden_rows_are_left_out_and_named():
    def change(sheet):
        sheet.merge_cells("A2:B2")
        sheet.row_dimensions[4].hidden = True

    deck = read(xlsx([["question", "level"], ["Round 1: Space"], ["Why?"], ["Old?"]], change))
    assert deck.cards == (Question("Why?"),)
    assert deck.warnings == (
        "row 2: the heading “Round 1: Space” is left out",
        "row 4: “Old?” is hidden, and is left out",
    )
    hidden = edited(
        ods([["Old?"]]), "<table:table-row", '<table:table-row table:visibility="collapse"'
    )
    with pytest.raises(DeckError, match="no questions"):
        read(hidden)


def test_credits_are_left_out_and_a_minus_stays():
    assert texts("* Source: our club\n  * Why?\n  * Who?") == ["Why?", "Who?"]
    assert texts("- 4 + 9 = ?") == ["- 4 + 9 = ?"]
    assert texts("- Why?\n- 4 + 9 = ?") == ["Why?", "4 + 9 = ?"]


@pytest.mark.parametrize(
    "byline", ["Written by Ann Lee.", "Adapted from https://example.org", "Écrit par le club"]
)
def test_a_byline_is_kept_with_a_warning(byline):
    deck = read(f"Name a pet\nWritten by whom?\nName a fruit\n{byline}")
    assert len(deck.cards) == 4
    assert deck.warnings == ("row 4: it looks like a title, but is read as a question",)


@pytest.mark.parametrize(("old", "new"), [("/", "\\"), ("xl/", "book/")])
def test_a_workbook_s_parts_may_have_unusual_names(old, new):
    parts = unzipped(xlsx([HEADER, *ROWS]))
    if old == "xl/":
        parts = {name: part.replace(b"xl/", b"book/") for name, part in parts.items()}
    assert read(zipped({n.replace(old, new): p for n, p in parts.items()})).cards == QUESTIONS


def test_levels_sides_and_tags_are_read_in_other_languages():
    deck = read("Pregunta;Nivel;Cara;Idioma\n¿Qué?;Difícil;cara oscura;Español")
    assert (deck.cards, deck.language) == ((Question("¿Qué?", 3, "dark"),), "es")
    deck = read("Gage,Étiquettes\nSaute.,enfants | Assis")
    assert (deck.cards, deck.language) == ((Dare("Saute.", ("kids", "seated")),), None)


@pytest.mark.parametrize("box", boxes())
def test_each_box_and_template_imports_unchanged_with_its_language(box):
    text = write_deck(box_cards(*box), box.kind, box.language, words=box.language)
    deck = read(text)
    assert write_deck(deck.cards, deck.kind, deck.language, words=box.language) == text
    example = read(template(box.kind, box.language))
    assert (example.kind, example.language or "en", example.warnings) == (*box[:2], ())


def test_a_child_reads_a_workbook_and_is_stopped_at_its_caps(monkeypatch):
    assert read_deck(xlsx([HEADER, *ROWS]), None, child.run_capped).cards == QUESTIONS
    with pytest.raises(DeckError, match="far more"):
        child.run_capped(bytearray, child.MAX_BYTES)
    monkeypatch.setattr(child, "MAX_SECONDS", 0)
    with pytest.raises(DeckError, match="far more"):
        child.run_capped(time.sleep, 600)
