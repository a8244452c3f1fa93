"""By a house rule, the audience has one ballot on dares and in the dare-off."""

import json

import pytest
from msgspec.json import encode

from matchnight.games.tompkin import Referee
from matchnight.games.tompkin.rules import commands as c
from matchnight.kit.audience import Count
from matchnight.kit.moves import Refused
from tests.games.playing import HOST
from tests.games.tompkin.tables import Play, daring


def choosing(players="ABC", **options):
    play = Play(players, **{"audience_votes": True} | options)
    play.has_audience = True
    return play.flip("A", 8)


def showdown(others=""):
    play = daring("AB", others, audience_votes=True)
    play.has_audience = True
    return play.commit(perform="AB")


def poll(play):
    return play.game.poll(play.state)


def result(play):
    return play.game.audience_result(play.state)


def test_without_the_house_rule_or_an_audience_nothing_is_asked():
    assert poll(choosing(audience_votes=False)) is None
    assert poll(Play(audience_votes=True).flip("A", 8)) is None


def test_the_audience_has_eight_seconds_to_break_a_tie():
    play = choosing()
    first, second, third = play.offers
    assert (poll(play).choices, poll(play).closes_at) == ((first, second, third), None)
    play.do("B", c.Ballot(first))
    play.do("C", c.Ballot(second))
    assert (play.view.phase.audience, poll(play).closes_at) == ("awaited", 8)
    play.wait(8)
    play.hear_audience(Count(choices={first: 400, second: 401}))
    assert play.view.phase.offer.dare == result(play).right == second
    assert result(play).count.choices == {first: 400, second: 401, third: 0}
    assert result(play.go_on()) is None


def test_a_ballot_that_cannot_matter_is_counted_at_once_and_shown():
    play = choosing("ABCD")
    dare = play.offers[0]
    play.do("B", c.Ballot(dare))
    play.do("C", c.Ballot(dare))
    assert play.view.phase.audience == "voting"
    play.do("D", c.Ballot(dare))
    assert poll(play).closes_at == 0
    play.hear_audience(Count(choices={play.offers[1]: 9}))
    assert play.view.phase.offer.dare == result(play).right == dare
    assert sum(result(play).count.choices.values()) == 9


def test_the_audience_chooses_alone_when_nobody_else_can():
    play = choosing("AB", bots="B")
    dare = play.offers[2]
    assert poll(play).closes_at == 8
    play.hear_audience(Count(choices={dare: 1}))
    assert play.view.phase.offer.dare == dare


def test_the_host_has_the_audience_counted_at_once_and_can_go_on_without_the_count():
    play = choosing().go_on()
    assert (play.phase, poll(play).closes_at) == ("choosing", 0)
    assert play.go_on().phase == "performing"


def test_the_vote_ends_by_itself_if_the_audience_is_closed_meanwhile():
    play = choosing("AB")
    dare = play.offers[0]
    play.do("B", c.Ballot(dare))
    play.has_audience = False
    play.wait(11)
    assert play.view.phase.offer.dare == dare


def test_a_written_dare_is_in_the_result_only_while_the_host_can_hide_it():
    play = choosing()
    play.do("B", c.WriteIn("Moo"))
    play.do("C", c.WriteIn("Bark"))
    play.hear_audience(Count(choices={"Moo": 5, "Bark": 3}))
    assert result(play).right == "Moo"
    assert b"Bark" not in encode(result(play))
    play.do(HOST, c.Hide("Moo"))
    assert b"Moo" not in encode(result(play))


@pytest.mark.parametrize(
    ("votes", "winners", "ballot"),
    [({"A": 3, "B": 4}, ("B",), "B"), ({"A": 4, "B": 4}, ("A", "B"), None), ({}, ("A", "B"), None)],
)
def test_the_audience_judges_a_dare_off_and_a_tie_is_no_ballot(votes, winners, ballot):
    play = showdown()
    assert (poll(play).choices, poll(play).closes_at) == (("A", "B"), 30)
    play.hear_audience(Count(choices=votes))
    assert play.winners == play.replayed().winners == winners
    assert json.loads(play.download())["dare_off"].get("audience") == ballot


def test_the_whole_audience_weighs_as_much_as_one_voter():
    play = showdown("C")
    play.do("C", c.Ballot("A"))
    play.hear_audience(Count(choices={"B": 10_000}))
    assert play.winners == play.replayed().winners == ("A", "B")


def test_the_referee_refuses_a_ballot_for_someone_who_did_not_perform():
    game = Referee(["A", "B"], ["o", "o", "f", "f"], set_size=2, set_ends_turn=True)
    for position, player in enumerate("AABB"):
        game.flip(player, position)
    with pytest.raises(Refused, match="did not perform"):
        game.dare_off(["A"], audience="B")
