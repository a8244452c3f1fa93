import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from matchnight.games import Refused, matchme, tompkin

PAGE = (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")


def test_the_examples_give_what_the_page_says():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, None)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted) == (0, PAGE.count(">>> "))


@pytest.mark.parametrize("package", ["games", "games.matchme", "games.tompkin"])
def test_the_page_lists_exactly_what_a_package_exports(package):
    [names] = re.findall(rf"^\| `matchnight\.{package}` \|(.*)\|$", PAGE, re.MULTILINE)
    assert re.findall(r"`(\w+)`", names) == import_module(f"matchnight.{package}").__all__


def test_a_referee_refuses_house_rules_that_no_room_could_have():
    with pytest.raises(Refused, match="target must be from 1 to 50"):
        matchme.Referee(["Ann", "Bo"], target=0)
    with pytest.raises(Refused, match="2, 3 or 4 cards"):
        tompkin.Referee(["Ann", "Bo"], ["owl", "fox"], set_size=1)
