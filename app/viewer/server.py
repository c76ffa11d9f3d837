"""Serve one game to one page, on loopback."""

import hmac
import logging
import secrets
import socket
import threading
import traceback
from typing import Any

import flask
from werkzeug.exceptions import BadRequest, Conflict, Forbidden, HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from mechgym.core.errors import InputError, whole_number
from mechgym.viewer.page import page_of
from mechgym.viewer.sitting import OpponentError, Sitting

LOOPBACK = "127.0.0.1"

_MOST_BYTES = 2**14  # of a request
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server:
    """Another site's page may send it requests, so each must come with our host, our origin and the token."""

    def __init__(self, sitting: Sitting, port: int = 0) -> None:
        self._sitting, self._token, self.lock = sitting, secrets.token_urlsafe(24), threading.Lock()
        self.app = app = flask.Flask(__name__, static_folder=None)
        app.config["MAX_CONTENT_LENGTH"] = _MOST_BYTES
        app.before_request(self._admit)
        app.after_request(self._seal)
        app.register_error_handler(Exception, self._explain)
        app.add_url_rule("/", "page", lambda: page_of(None))
        app.add_url_rule("/replay", "replay", self._replay)
        app.add_url_rule("/api/<any(look, play, undo, hint, save):order>", "order", self._obey, methods=["POST"])
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        self.listener = self._listen(whole_number("the port", port, 0, 2**16 - 1))

    def _listen(self, port: int) -> BaseWSGIServer:
        try:
            with socket.create_server((LOOPBACK, port)) as ear:
                self.port: int = ear.getsockname()[1]
                return make_server(LOOPBACK, self.port, self.app, threaded=True, fd=ear.fileno())
        except OSError as error:
            raise InputError(f"cannot listen on port {port}: {error.strerror}") from None

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/?token={self._token}"

    def _admit(self) -> None:
        request, hosts = flask.request, [f"{name}:{self.port}" for name in (LOOPBACK, "localhost")]
        host, is_order = request.headers.get("Host"), request.method == "POST"
        if (
            host not in hosts
            or request.headers.get("Origin", None if is_order else f"http://{host}") != f"http://{host}"
        ):
            raise Forbidden("this game takes requests only from its own page")
        token = request.headers.get("X-Token", "") if is_order else request.args.get("token", "")
        if not hmac.compare_digest(token.encode(), self._token.encode()):
            raise Forbidden("open the whole address that `mechgym play` has printed, with its token")

    def _seal(self, response: flask.Response) -> flask.Response:
        response.headers.update(_HEADERS)
        return response

    def _explain(self, error: Exception) -> tuple[dict[str, str], int]:
        if isinstance(error, HTTPException):
            return {"error": str(error.description)}, error.code or 500
        if isinstance(error, InputError | RecursionError):  # the second, of JSON that is nested too deeply
            return {"error": str(error)}, BadRequest.code
        traceback.print_exception(error)
        return {"error": f"{error if isinstance(error, OpponentError) else 'that has failed'}: see the terminal"}, 500

    def _replay(self) -> str:
        with self.lock:
            if not self._sitting.battle.over:
                raise Forbidden("the replay shows everything, so it waits until the battle is over")
            return self._sitting.replay().page()

    def _obey(self, order: str) -> dict[str, Any]:
        given = flask.request.get_json()
        known = given.get("known", {}) if isinstance(given, dict) else None
        if not isinstance(known, dict) or not all(type(count) is int and count >= 0 for count in known.values()):
            raise BadRequest("an order is a JSON object, whose `known` holds counts")
        with self.lock:
            sitting = self._sitting
            if order != "look" and given.get("revision") != sitting.revision:
                raise Conflict("the game has moved on in another window")
            if order == "hint":
                return {"hint": sitting.hint(given.get("adviser"))}
            if order == "play":
                sitting.play(given.get("action"))
            elif order == "undo":
                sitting.undo()
            if order == "save" or (order == "play" and sitting.battle.over):
                return self._after_saving(known)
            return sitting.update({} if order == "look" else known)

    def _after_saving(self, known: dict[str, int]) -> dict[str, Any]:
        """A move that ends the game stands, even if the file cannot be written."""
        try:
            self._sitting.save()
        except InputError as error:
            return self._sitting.update(known) | {"warning": str(error)}
        return self._sitting.update(known)
