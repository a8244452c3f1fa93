"""The browser client's files."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

WEB = Path(__file__).parents[1] / "web"
# Not `mimetypes`: on some Windows machines it calls JavaScript plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

routes = web.RouteTableDef()


class _File(NamedTuple):
    content_type: str
    plain: bytes
    zipped: bytes
    etag: str


@routes.get("/")
@routes.get("/{code:[^/.]{1,40}}")
async def page(request: web.Request) -> web.Response:
    """The home page, a room's and the TV's are one page, at one depth, so links can be relative."""
    return serve(request, "index.html")


@routes.get("/web/{name:.+}")
async def asset(request: web.Request) -> web.Response:
    return serve(request, request.match_info["name"])


def serve(request: web.Request, name: str) -> web.Response:
    if name not in _catalogue():
        raise web.HTTPNotFound
    file = _load(name)
    headers = {"ETag": file.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if file.etag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    body = file.plain
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = file.zipped, "gzip"
    return web.Response(body=body, headers=headers, content_type=file.content_type, charset="utf-8")


@cache
def _catalogue() -> dict[str, list[Path]]:
    """Every name that can be asked for, with its files. No path is ever built from a request."""
    paths = sorted(path for path in WEB.rglob("*") if path.suffix in _TYPES)
    names = {path.relative_to(WEB).as_posix(): [path] for path in paths}
    # One request for all the components' stylesheets; base.css sorts first.
    return names | {"styles/all.css": [path for path in paths if path.parent.name == "styles"]}


@cache
def _load(name: str) -> _File:
    plain = b"".join(path.read_bytes() for path in _catalogue()[name])
    etag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
    return _File(_TYPES[Path(name).suffix], plain, gzip.compress(plain), etag)
