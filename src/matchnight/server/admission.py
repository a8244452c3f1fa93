"""Which address a request comes from, and whether its limits allow it."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import web

from matchnight.kit.moves import Refused
from matchnight.kit.phrases import phrase
from matchnight.live.entries import RoomUnavailable
from matchnight.live.hub import Hub
from matchnight.live.room import LiveRoom
from matchnight.server.quota import AddressQuota
from matchnight.server.rate_limits import RateLimits
from matchnight.server.settings import Settings
from matchnight.server.socket_writer import Outbox, SocketWriter

# Of all the sockets. The rest are kept for players, however many audiences there are.
_AUDIENCES_SHARE = 0.75


class Admission:
    def __init__(self, hub: Hub, settings: Settings) -> None:
        self.hub, self.settings = hub, settings
        self.limits = limits = hub.services.limits
        self.sockets: set[SocketWriter] = set()
        self.outbox = Outbox()
        # By address, and whether they are in an audience.
        self._socket_counts = Counter[tuple[str, bool]]()
        self._in_audience: set[SocketWriter] = set()
        self._wrong_codes = RateLimits(limits.wrong_codes_per_minute)
        self._new_rooms = RateLimits(limits.new_rooms_per_minute)
        self._new_rooms_today = RateLimits(limits.new_rooms_per_day, seconds=86400)
        self._requests = RateLimits(limits.requests_per_minute)
        self._bytes_today = RateLimits(limits.megabytes_per_day << 20, seconds=86400)

    def address(self, request: web.Request) -> str:
        """The nearest hop that is not one of our proxies. Any before it could be made up."""
        hops = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
        address = _parse(request.remote or "")
        while self._is_proxy(address) and hops and (hop := _parse(hops.pop())):
            address = hop
        # One IPv6 customer has a whole network to choose from.
        if isinstance(address, IPv6Address):
            return str(ip_network((int(address), 64), strict=False))
        return str(address)

    def check_origin(self, request: web.Request) -> None:
        """Browsers say which site a request comes from; other programs need not."""
        if (origin := request.headers.get("Origin")) is None:
            return
        ours = [request.host, urlsplit(self.settings.public_url or "").netloc]
        if self._is_proxy(_parse(request.remote or "")):
            ours.append(request.headers.get("X-Forwarded-Host", ""))
        theirs = origin.partition("://")[2].lower()
        # A proxy may pass the host on without its port. A public address leaves no such doubt.
        portless = "" if self.settings.public_url else theirs.rpartition(":")[0]
        names = {theirs, portless} - {""}
        if not names.intersection(host.lower() for host in ours):
            raise Refused("wrong_origin", phrase("server.wrongOrigin"))

    def spend_request(self, request: web.Request) -> None:
        if not self._requests[self.address(request)].spend():
            raise Refused("too_fast", phrase("server.tooManyRequests"))

    def spend_new_room(self, request: web.Request) -> None:
        address = self.address(request)
        if not self._new_rooms[address].spend():
            raise Refused("too_fast", phrase("server.tooManyNewRooms"))
        if not self._new_rooms_today[address].spend():
            raise Refused("too_fast", phrase("server.tooManyNewRoomsToday"))

    def quota(self, address: str) -> AddressQuota:
        return AddressQuota(self.hub, self._bytes_today[address])

    async def check_quota(self, request: web.Request) -> AddressQuota:
        """Call before storing a new room or an upload, and charge the quota for it."""
        await self.hub.measure_store()
        quota = self.quota(self.address(request))
        quota.check()
        return quota

    async def room(self, address: str, code: str, device: str | None) -> LiveRoom:
        """After too many wrong codes only members get in, so a guesser learns nothing more."""
        guesses = self._wrong_codes[address]
        try:
            # Only the log can tell who is a member, but nobody is one without a token.
            if device or guesses.remains():
                room = await self.hub.find(code)
                if room.log.room.party.knows(device) or guesses.remains():
                    return room
        except RoomUnavailable:
            if guesses.spend():
                raise
        raise Refused("too_many_guesses", phrase("server.tooManyGuesses"))

    @contextmanager
    def socket(self, address: str, writer: SocketWriter) -> Iterator[None]:
        if len(self.sockets) >= self.limits.sockets:
            raise Refused("server_full", phrase("server.tooManySockets"))
        self._count(address, False, self.limits.sockets_per_address)
        self.sockets.add(writer)
        try:
            yield
        finally:
            self.sockets.remove(writer)
            self._uncount(address, writer in self._in_audience)
            self._in_audience.discard(writer)

    def count_as_audience(self, address: str, writer: SocketWriter) -> None:
        """A whole company may watch from one address, so the audience has a limit of its own."""
        if len(self._in_audience) >= _AUDIENCES_SHARE * self.limits.sockets:
            raise Refused("server_full", phrase("server.tooManySockets"))
        self._count(address, True, self.limits.audience)
        self._uncount(address, False)
        self._in_audience.add(writer)

    def _count(self, address: str, in_audience: bool, limit: int) -> None:
        if self._socket_counts[address, in_audience] >= limit:
            raise Refused("server_full", phrase("server.tooManySocketsAtAddress"))
        self._socket_counts[address, in_audience] += 1

    def _uncount(self, address: str, in_audience: bool) -> None:
        self._socket_counts[key := (address, in_audience)] -= 1
        if not self._socket_counts[key]:
            del self._socket_counts[key]

    def _is_proxy(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in net for net in self.settings.trusted_proxies)


ADMISSION = web.AppKey("admission", Admission)


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    # Some proxies add the port.
    bare = re.fullmatch(r"\[(.*)\](?::\d+)?|([\d.]+):\d+", text := text.strip())
    try:
        address = ip_address(bare[1] or bare[2] if bare else text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
