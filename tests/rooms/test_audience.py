"""Opening a room to an audience, and keeping strangers who know its code from the seats."""

from matchnight.rooms import audience
from matchnight.rooms import commands as c
from matchnight.rooms.permissions import allowed
from matchnight.rooms.room import AudienceSettings
from tests.rooms.evening import Evening, refused


def test_settings_that_are_left_out_stay_as_they_are():
    evening = Evening().host(c.OpenAudience(True, hide_code=True, screening=True))
    assert evening.host(c.OpenAudience(False)).view.audience == AudienceSettings(False, True, True)
    assert evening.rebuilt() == evening.room
    with refused("not_now"):
        evening.do("Bob", c.OpenAudience(True))


def test_only_an_open_audience_is_asked_and_a_rematch_has_new_polls():
    evening = Evening().start()
    assert audience.poll(evening.room) is None
    first = audience.poll(evening.host(c.OpenAudience(True)).room)
    assert audience.poll(evening.host(c.End(), c.Start()).room).id > first.id


def test_a_stranger_can_change_nothing_in_a_locked_room_with_an_audience():
    evening = Evening().host(c.AllowWriting(True), c.Lock(True), c.OpenAudience(True))
    bob = evening.id("Bob")
    tries = [
        (c.Join("Rude"), "locked"),
        (c.Join("Rude", watching=True), "locked"),
        (c.ClaimSeat("Bob"), "locked"),
        (c.Readmit(bob), "not_your_seat"),
    ]
    assert set(allowed(evening.room, "Stranger", host_away=True)) == {type(t) for t, _ in tries}
    for command, code in tries:
        with refused(code):
            evening.do("Stranger", command)
    assert evening.host(c.Lock(False)).do("Stranger", c.ClaimSeat("Bob")).room.party.claims
