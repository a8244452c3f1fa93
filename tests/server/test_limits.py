"""Past each limit, a quick and clear refusal; and the others play on."""

import json
from contextlib import suppress
from types import SimpleNamespace

import pytest

from matchnight.server import rate_limits, socket
from tests.live.playing import plant, refusal, stored_moves
from tests.nginx import LOOPBACK
from tests.serving import Server, ServerProcess, new_token
from tests.waiting import wait_for


def limited(**limits):
    return Server(limits=limits, trusted_proxies=LOOPBACK)


def sent_from(address):
    return {"headers": {"X-Forwarded-For": address}}


def test_a_large_message_is_refused_by_its_id_and_a_huge_one_ends_the_socket(server):
    host = server.host()
    order = json.dumps(host.order("add_bot"))
    host.send(order.ljust(8192))
    host.until(lambda: host.acks)
    too_large = host.order("join", name="é" * 4096)
    host.send(json.dumps(too_large, ensure_ascii=False))
    host.until(lambda: host.errors)
    assert host.errors[0] == {
        "type": "error",
        "id": too_large["id"],
        "code": "too_large",
        "message": "That is larger than the limit of 8 KB.",
        "phrase": {"key": "server.tooLargeKB", "params": {"size": 8}},
    }
    host.sync().send(" " * 70_000)
    host.until_closed()
    assert len(server.reconnect(host).room["people"]) == 1


def test_a_large_request_is_refused_before_it_arrives(server):
    response = server.http("/api/rooms", b"{", {"Content-Length": str(10**9)})
    assert (response.status, response.json["code"]) == (413, "too_large")
    chunked = b"3000\r\n%s\r\n" % bytes(0x3000)
    assert server.http("/api/rooms", chunked, {"Transfer-Encoding": "chunked"}).status == 413


def test_a_quick_sender_is_told_to_slow_down_and_a_flood_is_cut_off():
    with limited(commands_per_second=2) as server:
        host = server.host()
        calm, order = server.connect(host.code, host.token), host.order("lock", locked=True)
        with suppress(ConnectionError):
            for number in range(200):
                host.send(order | {"id": str(number)})
        host.until_closed()
        assert {error["code"] for error in host.errors} == {"too_fast"}
        assert len(stored_moves(server, host.code)) < 30
        calm.do("add_bot")


def test_a_server_with_all_its_rooms_opens_no_more():
    with limited(rooms=1) as server:
        host = server.host()
        assert refusal(server.host) == "server_full"
        host.do("add_bot")


@pytest.mark.parametrize("limit", ["new_rooms_per_minute", "new_rooms_per_day"])
def test_one_address_cannot_open_rooms_too_quickly(limit):
    with limited(**{limit: 2}) as server:
        body = {"token": new_token()}
        assert [server.http("/api/rooms", body).status for _ in range(3)] == [201, 201, 429]
        assert server.http("/api/rooms", body, **sent_from("192.0.2.1")).status == 201


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ("sockets", "server_full"),
        ("sockets_per_address", "server_full"),
        ("sockets_per_room", "room_full"),
    ],
)
def test_sockets_are_refused_until_one_closes(limit, code):
    with limited(**{limit: 2}) as server:
        host = server.host()
        tv = server.connect(host.code)
        assert refusal(server.connect, host.code) == code
        tv.close()
        wait_for(lambda: len(server.admission.sockets) == 1)
        assert server.connect(host.code).room["code"] == host.code


def test_onlookers_who_fill_a_room_keep_no_member_out():
    with limited(sockets_per_room=2) as server:
        host = server.host()
        server.connect(host.code)
        for _ in range(2):
            assert server.connect(host.code, host.token).you["host"]
        for token in (host.token, new_token(), None):
            assert refusal(server.connect, host.code, token) == "room_full"


def test_a_server_that_is_short_of_files_refuses_before_it_runs_out():
    pytest.importorskip("resource")
    program = "import resource as r, runpy; r.setrlimit(r.RLIMIT_NOFILE, (80, 80))"
    program += "; runpy.run_module('matchnight', run_name='__main__')"
    with ServerProcess(program=("-c", program)) as server:
        assert "Only 16 screens can connect" in server.output
        code = server.host().code
        for _ in range(15):
            server.connect(code)
        assert refusal(server.connect, code) == "server_full"
        assert server.http("/healthz").status == 200


def test_one_address_with_too_many_sockets_keeps_no_other_out():
    with limited(sockets_per_address=1) as server:
        assert server.connect(server.host().code, **sent_from("192.0.2.1")).view


def test_a_spectator_too_many_may_still_play():
    with limited(spectators=1) as server:
        code = server.host().code
        server.join(code, "Gran", watching=True)
        assert refusal(server.join, code, "Gramps", watching=True) == "room_full"
        assert server.join(code, "Gramps").person


def test_a_room_with_a_full_log_can_still_end_its_game():
    with limited(log_entries=5) as server:
        ann, _ = server.party("tompkin", "Ann", "Bob")
        start = ann.do("start")
        assert refusal(ann.do, "tompkin.flip", position=0) == "log_full"
        ann.submit(start)
        ann.do("end")
        assert server.http(f"/api/rooms/{ann.code}/record").status == 200


def test_a_log_is_also_full_by_its_size():
    with limited(log_megabytes=1) as server:
        host = server.host()
        plant(server, host.code, [b'{"format":1,"moves":[]}'.ljust(2**20)])
        assert refusal(host.do, "add_bot") == "log_full"


def test_after_too_many_wrong_codes_only_members_get_in_from_that_address():
    with limited(wrong_codes_per_minute=2) as server:
        host = server.host()
        assert server.http("/api/rooms/BBBBB").json["code"] == "no_such_room"
        assert refusal(server.connect, "nonsense") == "no_such_room"
        for code in ("BBBBB", host.code):
            assert refusal(server.connect, code, new_token()) == "too_many_guesses"
            for path in (f"/api/rooms/{code}", f"/api/rooms/{code}/record"):
                assert server.http(path).json["code"] == "too_many_guesses"
        assert server.reconnect(host).you["host"]
        assert server.connect(host.code, **sent_from("192.0.2.1")).view


def test_a_guesser_without_a_token_makes_the_server_read_no_log():
    with limited(wrong_codes_per_minute=1) as server:
        code = server.host().code
        server.restart()
        assert server.http("/api/rooms/BBBBB").json["code"] == "no_such_room"
        assert server.http(f"/api/rooms/{code}").json["code"] == "too_many_guesses"
        assert not server.admission.hub.rooms


def test_requests_that_take_work_are_rationed_and_pages_are_not():
    with limited(requests_per_minute=1) as server:
        path = "/api/qr?link=http://192.0.2.1/"
        assert [server.http(path).status for _ in range(2)] == [200, 429]
        assert server.http(f"/api/rooms/{server.host().code}/record").status == 429
        assert server.http("/").status == 200


def test_a_socket_must_say_hello_first_and_soon(server, monkeypatch):
    rude = server.connect(None, hello=False)
    rude.send({"type": "ping"})
    assert rude.until_closed() == "no_hello"
    monkeypatch.setattr(socket, "HELLO_SECONDS", 0.01)
    assert server.connect(None, hello=False).until_closed() == "no_hello"


def test_an_allowance_comes_back_with_time_up_to_its_burst(monkeypatch):
    now = 0
    monkeypatch.setattr(rate_limits, "time", SimpleNamespace(monotonic=lambda: now))
    bucket = rate_limits.RateLimit(burst=2, per_second=1)
    assert [bucket.spend() for _ in range(3)] == [True, True, False]
    now = 1
    assert [bucket.spend() for _ in range(2)] == [True, False]
    now = 100
    assert [bucket.spend() for _ in range(3)] == [True, True, False]
