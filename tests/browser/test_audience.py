"""The audience's phones, and what the host and the TV see of the audience."""

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.devices import in_room, tap
from tests.browser.hands import button, freeze, markup, menu, says, write
from tests.browser.moves import a_dare, flip, hand_in
from tests.browser.tours import LONGEST_ANSWER, seat

pytestmark = pytest.mark.slow

RUDE = "<b>rude</b>"


def others_send(party, kind, field, values):
    """Each value comes from a new member, who has only a socket."""
    for value in values:
        party.server.member(party.code).do(kind, **{field: value})


def advance_until(party, condition):
    while not condition():
        party.server.advance_to_alarm()
    party.settle()


def test_a_member_plays_match_me_through_a_restart_and_the_host_screens_the_crowd(party):
    players = seat(party, "matchme", ["Ann", "Bob", "Cy"])
    host, tv = party.beside(players[0]), party.tv()
    menu(host, "Audience")
    for switch in ("Let an audience in", "Lock the players", "Keep the code", "answers first"):
        host.get_by_label(switch).check()
    party.settle()
    assert checks.on_a_phone(host) == []
    tap(host, "Close")

    member = party.device(party.code)
    tap(member, "Join the audience")
    says(member, "You're in the audience!")
    assert party.code not in markup(tv) + tv.title()
    players[0].do("start")
    write(member, "Socks")
    tap(member, "Match")
    party.settle()
    assert checks.on_a_phone(member) == []

    party.server.restart()
    member.reload()
    expect(member.get_by_text("Your answer is in")).to_be_visible()
    players = [party.server.reconnect(player) for player in players]
    crowd = [*["socks"] * 5, *[LONGEST_ANSWER] * 4, *[RUDE] * 3]
    others_send(party, "audience.answer", "text", crowd)
    party.settle()
    hand_in(players, ["owl", "owl", "jam"])
    advance_until(party, lambda: players[0].sync().hand["audience_answers"])
    tap(host, "Check the answers")
    host.get_by_role("button", name=RUDE).click()
    tap(host, "Show everyone")
    party.settle()
    advance_until(party, lambda: players[0].sync().phase == "scored")

    says(member, "Top answer! You and 5 others.")
    expect(member.get_by_text("You won your bet!")).to_be_visible()
    expect(tv.get_by_text("We really asked 13 people!")).to_be_visible()
    assert "rude" not in markup(tv) + markup(member)
    assert checks.on_a_phone(member) + checks.on_a_phone(host) + checks.on_a_tv(tv) == []

    players[0].do("open_audience", open=False)
    says(member, "The audience is closed.")
    players[0].do("open_audience", open=True)
    expect(member.locator(".scorecard")).to_contain_text("1 of 1 Bets won")


def test_quick_players_wait_for_the_audience_and_its_board_does_not_mislead(party):
    players = seat(party, "matchme", ["Ann", "Bob", "Cy"], audience_slip=True)
    ann = players[0]
    host, tv = party.beside(ann), party.tv()
    menu(host, "Audience")
    host.get_by_label("Let an audience in").check()
    expect(host.get_by_label("Give the audience time")).to_be_checked()
    tap(host, "Close")
    member = in_room(party.device(f"{party.code}?audience"))
    ann.do("start")
    hand_in(players, ["owl", "owl", "jam"])
    says(tv, "The audience is answering")
    party.server.advance(10)
    write(member, "Socks")
    party.settle()
    tap(host, "Go on without them")
    party.settle()
    assert ann.sync().view["remaining"] == 2
    advance_until(party, lambda: ann.sync().phase == "scored")
    says(member, "No top answers this time")
    expect(member.locator(".scorecard")).to_have_count(0)

    ann.do("matchme.turn_card")
    write(member, "Socks")
    others_send(party, "audience.answer", "text", [*[RUDE] * 4, *["socks"] * 2])
    party.settle()
    ann.do("matchme.go_on")
    advance_until(party, lambda: ann.sync().phase == "scored")
    ann.do("matchme.hide_audience", index=0)
    says(member, "You matched 2 others!")
    expect(tv.locator(".survey.real li")).to_have_text(["Hidden", "socks3"])


def test_a_member_votes_on_a_dare_and_the_tv_shows_the_vote_and_the_cheers(party):
    players = seat(party, "tompkin", ["Ann", "Bob", "Cy"], audience_votes=True)
    players[0].do("open_audience", open=True)
    players[0].do("start")
    tv, member = party.tv(), in_room(party.device(f"{party.code}?audience"))
    flip(players[0], a_dare(party.room))
    first, second, *_ = (offer["dare"] for offer in players[0].game["phase"]["offers"])
    for dare in (first, second):
        member.get_by_role("button", name=dare).click()
    others_send(party, "audience.choose", "choice", [first, second, second])
    party.settle()
    assert checks.on_a_phone(member) == []

    players[1].do("tompkin.ballot", choice=first)
    players[2].do("tompkin.ballot", choice=second)
    advance_until(party, lambda: players[0].sync().phase == "performing")
    expect(member.get_by_text("Your pick won!")).to_be_visible()
    expect(tv.locator(".audience-result .right")).to_have_text(f"{second}3 votes")
    assert checks.on_a_phone(member) + checks.on_a_tv(tv) == []

    # The total would fade before a slow test looked at it.
    freeze(tv)
    button(member, "Applaud").click()
    expect(tv.locator(".cheers")).to_have_text("👏1")
