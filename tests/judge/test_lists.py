from itertools import combinations

from matchnight.judge.word_table import data, entry
from tests.judge.verdicts import same


def listed(file):
    lines = data(file).decode().splitlines()
    return [line.split(", ") for line in lines if line and not line.startswith("#")]


def test_all_names_on_a_line_of_synonyms_or_abbreviations_match():
    lines = listed("synonyms.txt") + listed("abbreviations.txt")
    assert [two for line in lines for two in combinations(line, 2) if not same(*two)] == []


def test_no_two_rivals_match_even_at_generous():
    twos = [two for line in listed("rivals.txt") for two in combinations(line, 2)]
    assert [two for two in twos if same(*two, at="generous")] == []


def test_the_table_finds_words_from_its_first_page_to_its_last():
    assert entry("aardvarks").singulars == ("aardvark",)
    assert entry("zygotes").singulars == ("zygote",)
    assert entry("zzzzzz") == entry("猫") == entry("aardvarkz")
