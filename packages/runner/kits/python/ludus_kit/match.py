"""Answers the referee's requests for one match."""

from __future__ import annotations

import _signal  # The enums of `signal` would cost every match a little.
import os
from collections.abc import Callable
from types import FrameType
from typing import TYPE_CHECKING, Any

from .errors import Reader, describe, describe_position
from .loading import Player, Sources
from .printing import Printing
from .seeds import seed_random
from .services import bind_services
from .values import MOVE, SETUP, UPDATE, Values
from .wire import Wire

if TYPE_CHECKING:
    from .counting import LineCounter
    from .recording import Recorder


class Match:
    def __init__(self, wire: Wire, printing: Printing, sources: Sources, values: Values) -> None:
        self._wire = wire
        self._printing = printing
        self._sources = sources
        self._values = values
        self._services = bind_services(wire, values)
        self._player: Player
        # The request being served, and the update within it.
        self._id: int | None = None
        self._update: int | None = None
        # Set for an inspected run, and only then are the modules for that imported.
        self._counter: LineCounter | None = None
        self._recorder: Recorder | None = None
        self._limits: dict[str, float]
        self._new_reader: Callable[[], Reader]

    def serve(self, before_load: Callable[[], None] = lambda: None) -> int:
        """Returns the id of the `end` request, which is left for the caller to answer."""
        self.listen()
        while True:
            request = self._wire.receive()
            if request["type"] == "load":
                before_load()
            if self.handle(request):
                return int(request["id"])

    def listen(self) -> None:
        _signal.signal(_signal.SIGINT, self._interrupted)

    def handle(self, request: dict[str, Any]) -> bool:
        """True, having sent nothing, after an `end` that went well and was not recorded."""
        if "inspect" in request:
            self._limits = request["inspect"]
            self._inspect(self._limits["moveMs"])
        self._printing.renew()
        self._id, self._update = request["id"], None
        if "record" in request and self._counter:
            from .recording import Recorder

            limit_ms = self._limits["startMs" if request["type"] == "init" else "moveMs"]
            self._recorder = Recorder(self._sources, self._values.records, request["record"], limit_ms, self._stop)
        try:
            reply = self._answer(request)
            if request["type"] == "end" and not self._recorder:
                return True
        except BaseException as error:
            reply = self._failure(describe, error)
        self._id = None
        self._wire.send({"id": request["id"], **reply, **self._recording()})
        return False

    def _recording(self, is_cut: bool = False) -> dict[str, str]:
        recorder, self._recorder = self._recorder, None
        return {"recording": recorder.finish(is_cut)} if recorder else {}

    def _answer(self, request: dict[str, Any]) -> dict[str, Any]:
        values = self._values
        for index, update in enumerate(request.get("updates", ())):
            self._update = index
            self._player.call("update", values.decoder(UPDATE)(update))
        self._update = None

        if request["type"] == "move":
            return {"value": values.encoder(MOVE)(self._player.call("move"))}
        if request["type"] == "ask":
            question = values.questions[request["name"]]
            args = values.arguments(question, request["args"])
            if self._counter and not self._recorder:
                self._counter.start()
            answer = self._player.call(question["python"], *args)
            # An answer may be a generator, whose lines run only now.
            reply = {"value": values.encoder(question["returns"])(answer)}
            return {**reply, "busiest": self._counter.finish()} if self._counter else reply
        if request["type"] == "line":
            from .line import run_line

            result = run_line(request, self._player, values)
            return {} if result is None else {"value": result}
        if request["type"] == "load":
            seed_random(request["seed"])
            self._player = Player(self._sources, values.function_names)
            return {"functions": list(self._player.functions)}
        if request["type"] == "init":
            self._player.call("init", values.decoder(SETUP)({**request["setup"], **self._services}))
        return {}

    def _inspect(self, limit_ms: float) -> None:
        """Only questions are counted. Counting every move would make a whole match several times as slow."""
        from .counting import LineCounter
        from .snapshots import Snapshots

        self._counter = LineCounter(self._sources, limit_ms, self._stop)
        self._new_reader = lambda: Snapshots(self._values.records).variables

    def _failure(self, explain: Callable[..., dict[str, Any]], cause: object) -> dict[str, Any]:
        if not self._counter:
            return {"error": {**explain(cause, self._sources), "update": self._update}}
        busiest = self._counter.finish()
        error = explain(cause, self._sources, self._new_reader())
        return {"error": {**error, "update": self._update}, "busiest": busiest}

    def _interrupted(self, _number: int, frame: FrameType | None) -> None:
        self._stop(frame, "interrupted")

    def _stop(self, frame: FrameType | None, kind: str = "stopped") -> None:
        """This raises nothing, since a bare `except:` in the player would swallow it."""
        if self._id is not None:
            reply = self._failure(describe_position, frame)
            reply["error"]["kind"] = kind
            self._wire.send({"id": self._id, **reply, **self._recording(is_cut=True)})
        os._exit(128 + _signal.SIGINT)
