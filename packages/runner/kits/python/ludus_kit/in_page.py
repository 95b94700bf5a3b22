"""The kit in a browser. The page calls these, and gets a fresh player by putting back a copy of Python's memory."""

from __future__ import annotations

import contextlib
import importlib
import os
import sys
import time
from types import FrameType
from typing import Any, NoReturn

from .match import Match
from .preparing import prepare
from .wire import Wire

wire = Wire()
match: Match


def prepare_player(build: str, imported: list[str]) -> None:
    """The library comes as source, so what the player imports of it is compiled here, once."""
    global match
    for name in imported:
        if name in getattr(sys, "stdlib_module_names", ()) and name not in ("this", "antigravity"):
            with contextlib.suppress(Exception):
                importlib.import_module(name)
    os.chdir(os.path.join(build, "source"))
    match = prepare(wire, build)[0]
    match.listen()
    os._exit = end
    time.sleep = sleep


def answer() -> None:
    request = wire.receive()
    if match.handle(request):
        wire.send({"id": request["id"]})


def end(status: int) -> NoReturn:
    """The page throws when it reads this, which ends all that Python was doing."""
    while True:
        wire.send({"exit": status})


def sleep(seconds: Any) -> None:
    """The real one cannot be interrupted here."""
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        pass


def announce_lines(root: str) -> None:
    """For a player that got stuck inside a built-in function: the last line to be announced is the one."""

    def on_event(frame: FrameType, event: str, _arg: object) -> Any:
        path = frame.f_code.co_filename
        if not path.startswith(root):
            return None
        if event == "line":
            wire.send({"at": [path[len(root) :], frame.f_lineno]})
        return on_event

    sys.settrace(on_event)
