"""Members of the audience, on real sockets."""

import asyncio
import json

import pytest

from matchnight.kit.audience import Poll
from matchnight.kit.verdict import Hearing, compare_plainly
from matchnight.live import ballots
from matchnight.live.audience_nodes import OtherNodes
from tests.clock import ManualClock
from tests.live.playing import answer, flip, refusal, stored_entries
from tests.serving import Server, new_token
from tests.waiting import wait_for


def show(server, **options):
    """A game of Match Me whose first question is open."""
    ann, bob = server.party("matchme", "Ann", "Bob", **options)
    ann.do("open_audience", open=True)
    ann.do("start")
    return ann, bob


def crowd(server, code, *texts):
    members = [server.member(code) for _ in texts]
    for member, text in zip(members, texts, strict=True):
        member.do("audience.answer", text=text)
    return members


def reveal(host, *screens):
    host.do("matchme.go_on")
    for screen in (host, *screens):
        screen.until(lambda screen=screen: screen.phase == "review")
    return {one["text"]: one["count"] for one in host.audience["answers"]}


def test_the_crowds_answers_are_secret_until_the_reveal_and_then_grouped(server):
    ann, bob = show(server)
    tv = server.connect(ann.code)
    members = crowd(server, ann.code, "socks", "socks", "Socks!", "sock", "hat", "hat", "zebra")
    server.advance(1)
    for screen in (ann, bob, tv, members[-1]):
        assert screen.sync().audience["size"] == 7
        assert '"sock' not in "".join(screen.frames).lower()
    assert reveal(ann, tv, *members) == {"socks": 4}
    assert [member.member["matched"] for member in members] == [0] * 4 + [None] * 3
    assert tv.audience == members[0].audience and tv.audience["answered"] == 7
    assert '"zebra"' not in "".join(ann.frames + tv.frames)
    assert b'"zebra"' not in b"".join(stored_entries(server, ann.code))
    assert not {"you", "hand", "presence"} & members[0].view.keys()


def test_members_are_in_no_log_and_no_list_and_their_answers_wake_nobody(server):
    ann, _ = show(server)
    entries, heard = len(stored_entries(server, ann.code)), len(ann.sync().frames)
    crowd(server, ann.code, "a", "b", "c")
    assert len(stored_entries(server, ann.code)) == entries
    for frame in map(json.loads, ann.sync().frames[heard:]):
        assert frame.keys() <= {"type", "step", "remaining", "audience"}


def test_a_member_has_one_answer_which_outlasts_their_socket_and_can_be_changed(server):
    ann, _ = show(server)
    first, *_ = crowd(server, ann.code, "hat", "cup", "cup", "cup")
    first.do("audience.choose", choice="match")
    first = server.reconnect(first)
    tab = server.member(ann.code, first.token)
    assert (tab.member["answer"], tab.member["choice"]) == ("hat", "match")
    tab.do("audience.answer", text="cup")
    assert first.sync().member["answer"] == "cup"
    tab.do("audience.choose", choice="no match")
    server.advance(1)
    assert reveal(ann) == {"cup": 4}
    assert (ann.audience["size"], ann.audience["choices"]) == (4, {"match": 0, "no match": 1})


def test_what_a_member_may_not_do_is_refused(server):
    ann, _ = show(server)
    member = server.member(ann.code)
    assert refusal(member.do, "audience.answer", text="x" * 61) == "too_long"
    assert refusal(member.do, "audience.choose", choice="maybe") == "no_such_choice"
    assert refusal(member.submit, member.order("join", name="Eve") | {"step": 1}) == "not_now"
    assert refusal(ann.do, "audience.answer", text="x") == "not_now"
    nobody = server.connect(ann.code, asking=["audience"])
    assert refusal(nobody.do, "audience.answer", text="x") == "not_now"
    ann.do("pause")
    assert refusal(member.do, "audience.answer", text="x") == "not_now"
    ann.do("resume")
    late = member.order("audience.answer", text="x")
    reveal(ann)
    assert refusal(member.submit, late) == "stale"


def test_the_host_opens_and_closes_it_and_a_lock_does_not(server):
    ann, _ = server.party("matchme", "Ann", "Bob")
    assert refusal(server.member, ann.code) == "audience_closed"
    ann.do("open_audience", open=True)
    ann.do("lock", locked=True)
    assert server.http(f"/api/rooms/{ann.code}").json["audience"] is True
    member = server.member(ann.code)
    server.advance(1)
    ann.do("open_audience", open=False)
    assert member.until_closed() == "audience_closed"
    server.advance(1)
    assert ann.sync().audience["size"] == 0


def test_answers_follow_the_game_after_the_audience_has_been_closed(server):
    ann, bob = show(server)
    crowd(server, ann.code, *["cup"] * 4, *["rude"] * 3)
    reveal(ann)
    ann.do("open_audience", open=False)
    ann.do("matchme.hide_audience", index=1)
    assert bob.sync().audience["answers"] == [{"text": "cup", "count": 4}]
    ann.do("matchme.score")
    ann.do("matchme.turn_card")
    assert bob.sync().audience["answers"] == []


def test_closing_the_audience_drops_its_answers_to_the_open_question(server):
    ann, _ = show(server)
    crowd(server, ann.code, *["rude"] * 3)
    ann.do("open_audience", open=False)
    ann.do("open_audience", open=True)
    assert reveal(ann) == {}


def test_a_member_who_returns_is_not_shown_an_old_answer_under_a_new_question(server):
    ann, bob = show(server)
    [member] = crowd(server, ann.code, "horse")
    answer(ann, "cat")
    answer(bob, "cat")
    reveal(ann)
    ann.do("open_audience", open=False)
    ann.do("matchme.score")
    ann.do("matchme.turn_card")
    reveal(ann)
    ann.do("open_audience", open=True)
    assert server.member(ann.code, member.token).member["answer"] is None


def test_the_audience_has_a_limit_of_its_own():
    with Server(limits={"audience": 4, "sockets_per_address": 3, "sockets_per_room": 2}) as server:
        ann, _ = show(server)
        members = crowd(server, ann.code, *"abcd")
        assert refusal(server.member, ann.code) in ("audience_full", "server_full")
        for member in members:
            member.close()
        wait_for(lambda: len(server.admission.sockets) == 2)
        for member in crowd(server, ann.code, *"efgh"):
            member.close()
        wait_for(lambda: len(server.admission.sockets) == 2)
        assert refusal(crowd, server, ann.code, "i") == "audience_full"


def test_audiences_leave_a_quarter_of_the_sockets_to_players():
    with Server(limits={"sockets": 12}) as server:
        ann, _ = show(server)
        crowd(server, ann.code, *"abcdefghi")
        assert refusal(server.member, ann.code) == "server_full"
        wait_for(lambda: len(server.admission.sockets) == 11)
        assert server.join(ann.code, "Cy").person


def test_a_restart_forgets_unrevealed_answers_but_not_revealed_ones(server):
    ann, _ = show(server)
    [member] = crowd(server, ann.code, "hat")
    poll = member.member["poll"]
    server.restart()
    ann, member = server.reconnect(ann), server.reconnect(member)
    assert (member.member["poll"], member.member["answer"]) == (poll, None)
    crowd(server, ann.code, "cup", "cup", "cup")
    reveal(ann)
    server.restart()
    assert server.reconnect(member).audience["answers"] == [{"text": "cup", "count": 3}]


def test_the_next_question_starts_afresh(server):
    ann, bob = show(server)
    members = crowd(server, ann.code, "cup", "cup", "cup")
    answer(ann, "cat")
    answer(bob, "cat")
    reveal(ann)
    ann.do("matchme.score")
    ann.do("matchme.turn_card")
    server.settle()
    assert members[0].sync().member["answer"] is None
    assert members[0].audience["answers"] == []
    assert reveal(ann) == {}


@pytest.mark.parametrize(
    ("waits", "members", "seconds"), [(True, 1, 17), (False, 1, 1), (True, 0, 1)]
)
def test_quick_players_can_be_made_to_wait_for_an_audience_that_is_there(
    server, waits, members, seconds
):
    ann, bob = show(server)
    ann.do("open_audience", open=True, waits=waits)
    for _ in range(members):
        server.member(ann.code)
    server.advance(3)
    answer(ann, "cat")
    answer(bob, "cat")
    assert bob.view["remaining"] == seconds
    server.advance(seconds)
    bob.until(lambda: bob.phase == "review")


def test_nobody_waits_for_the_vote_of_an_empty_audience(server):
    ann, bob = server.party("tompkin", "Ann", "Bob", audience_votes=True)
    ann.do("open_audience", open=True)
    ann.do("start")
    ann.submit(flip(server, ann, "DARE"))
    bob.do("tompkin.ballot", choice=ann.game["phase"]["offers"][0]["dare"])
    assert bob.phase == "performing"


def test_members_cheer_and_vote_on_a_dare(server):
    ann, bob = server.party("tompkin", "Ann", "Bob", audience_votes=True)
    ann.do("open_audience", open=True)
    ann.do("start")
    tv, member = server.connect(ann.code, asking=["reactions"]), server.member(ann.code)
    member.send({"type": "react", "reaction": "clap"})
    tv.until(lambda: '"clap"' in tv.frames[-1])
    ann.submit(flip(server, ann, "DARE"))
    member.until(lambda: member.member["choices"])
    dare = member.member["choices"][-1]
    member.do("audience.choose", choice=dare)
    ann.do("tompkin.go_on")
    bob.until(lambda: bob.phase == "performing")
    assert bob.game["phase"]["offer"]["dare"] == dare == bob.audience["right"]


def test_the_countdown_ends_when_the_audiences_vote_does(server):
    ann, bob, cy = server.party("tompkin", "Ann", "Bob", "Cy", audience_votes=True)
    ann.do("open_audience", open=True)
    ann.do("start")
    member = server.member(ann.code)
    ann.submit(flip(server, ann, "DARE"))
    member.until(lambda: member.member["choices"])
    first, second, *_ = member.member["choices"]
    bob.do("tompkin.ballot", choice=first)
    cy.do("tompkin.ballot", choice=second)
    member.until(lambda: member.game["phase"]["audience"] == "awaited")
    server.advance(member.view["remaining"] - 0.5)
    member.do("audience.choose", choice=second)
    server.advance(1)
    member.until(lambda: member.audience["right"] == second)


@pytest.fixture
def nodes(redis):
    clock = ManualClock()
    with Server(store=redis.url, clock=clock) as east, Server(store=redis.url, clock=clock) as west:
        yield east, west


def size_is(nodes, host, size):
    for node in nodes:
        node.advance(0)
    return host.sync().audience["size"] == size


def test_two_nodes_add_up_their_members_and_count_one_who_moved_once(nodes, monkeypatch):
    # However busy the machine is, each node waits for the other.
    monkeypatch.setattr("matchnight.live.audience_nodes._ASKS", 1000)
    east, west = nodes
    ann, _ = show(east)
    mover, *_ = crowd(east, ann.code, "hat", "cup", "hat", "hat")
    mover.close()
    far = crowd(west, ann.code, "cup", "Cups")
    east.advance(1)
    moved = west.member(ann.code, mover.token)
    moved.do("audience.answer", text="cup")
    wait_for(lambda: size_is(nodes, ann, 6))
    assert reveal(ann, moved, *far) == {"cup": 4}
    assert (moved.member["matched"], moved.audience["answered"]) == (0, 6)


def test_a_node_that_has_stopped_does_not_hold_up_the_reveal(nodes, monkeypatch):
    monkeypatch.setattr("matchnight.live.audience_nodes._ASKS", 2)
    east, west = nodes
    ann, _ = show(east)
    crowd(east, ann.code, "cup", "cup", "cup")
    note = json.dumps({"size": 5}).encode()
    west.run(west.services.store.exchange(ann.code, "audience", note))
    assert reveal(ann) == {"cup": 3}


async def test_a_first_member_is_announced_even_while_the_last_note_is_on_its_way():
    notes, replies = asyncio.Queue(), asyncio.Queue()

    class SlowStore:
        shared = True

        async def exchange(self, room, topic, note):
            notes.put_nowait(note)
            return await replies.get()

    others = OtherNodes(SlowStore(), "BCDFG")
    others.announce(None)
    assert await notes.get() == b""
    others.announce(1)
    replies.put_nowait([])
    assert json.loads(await asyncio.wait_for(notes.get(), 10))["size"] == 1
    others.close()


async def test_a_long_tail_is_counted_but_not_judged():
    box, heard = ballots.Ballots(1), []
    for number in range(3000):
        box.write(new_token(), f"thing {number % 7 if number % 2 else number + 7}", 0)

    async def judge(hearing):
        heard.extend(hearing.answers)
        return compare_plainly(hearing)

    count = await box.count(Poll(1, hearing=Hearing(())), judge)
    assert (count.answered, len(heard)) == (3000, ballots.MOST_JUDGED)
    assert [top.count for top in count.answers] == [215, 215, 214, 214, 214]
