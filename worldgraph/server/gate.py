"""What every request passes first: its Host, its Origin, its token and its size."""

import base64
import re
import secrets
import socket
from contextlib import suppress
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import quote, unquote

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from worldgraph.server.refusal import RefusalError
from worldgraph.server.responses import refused
from worldgraph.server.settings import Settings, is_loopback

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
        " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache, private",
}

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[\w.-]+))(?::(?P<port>\d{1,5}))?", re.ASCII)


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings.secured()
        own = [socket.gethostname()] if settings.is_exposed else []
        self._names = {name.lower() for name in (settings.host, *settings.names, *own)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        request, answer = Request(scope, receive), self._app
        try:
            cookie = f"worldgraph-{self._port_of_own_host(request)}"
            _require_own_origin(request)
            answer = self._signing_in(request, cookie) or answer
            receive = _replaying(await self._body(request), receive)
        except RefusalError as refusal:
            answer = refused(request, refusal)
        except ClientDisconnect:
            return None
        return await answer(scope, receive, send_with_headers)

    def _port_of_own_host(self, request: Request) -> str:
        """Another site can point its own name at this machine, and would then count as our origin."""
        if host := _HOST.fullmatch(request.headers.get("host", "").lower()):
            name = host["v6"] or host["name"]
            if is_loopback(name) or name in self._names or (self._settings.is_exposed and _is_address(name)):
                return host["port"] or ""
        message = "The server does not go by this host name. Start it with --allow-host to add one."
        raise RefusalError(HTTPStatus.FORBIDDEN, message)

    def _signing_in(self, request: Request, cookie: str) -> Response | None:
        """The link that the server prints trades its token for a cookie. Raises if there is no token."""
        if not (token := self._settings.token):
            return None
        linked = request.query_params.get("token", "") if _opens_the_page(request) else ""
        offers = (linked, _authorization(request), unquote(request.cookies.get(cookie, "")))
        if not any(
            secrets.compare_digest(offer.encode(errors="replace"), token.encode()) for offer in offers
        ):
            message = "This server needs its token. Open the link that it printed, or send it as a Bearer."
            raise RefusalError(HTTPStatus.UNAUTHORIZED, message)
        if not linked:
            return None
        response = RedirectResponse("./", HTTPStatus.SEE_OTHER)
        response.set_cookie(cookie, quote(token), httponly=True, secure=request.scope["scheme"] == "https")
        return response

    async def _body(self, request: Request) -> bytes:
        body, limit = bytearray(), self._settings.limits.request_bytes
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                message = f"The request is over the limit of {limit // 1024:,} KiB."
                raise RefusalError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
        return bytes(body)


def _require_own_origin(request: Request) -> None:
    """Browsers send no Origin for an image or a link, but they do say whose page it was on."""
    headers = request.headers
    own = [None, *(f"{scheme}://{headers['host']}".lower() for scheme in ("http", "https"))]
    is_led_here = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if headers.get("origin") not in own or (is_led_here and not _opens_the_page(request)):
        raise RefusalError(HTTPStatus.FORBIDDEN, "Other sites' pages may not use this server.")


def _opens_the_page(request: Request) -> bool:
    return request.method == "GET" and request.scope["path"] == "/"


def _authorization(request: Request) -> str:
    """Many SPARQL clients know only a user and a password. The token is then the password."""
    scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "basic":
        with suppress(ValueError):
            return base64.b64decode(credentials).decode().partition(":")[2]
    return credentials.strip() if scheme.lower() == "bearer" else ""


def _is_address(name: str) -> bool:
    with suppress(ValueError):
        return bool(ip_address(name))
    return False


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
