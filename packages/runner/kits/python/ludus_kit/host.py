"""Serves one player's matches, as a process of its own."""

from __future__ import annotations

import contextlib
import os
import sys

from .preparing import prepare
from .wire import Wire

if sys.platform != "win32":
    from .forking import Forks


def main(build: str) -> None:
    wire = Wire()
    if sys.platform == "win32":
        # A conda environment that is not active cannot load ctypes.
        with contextlib.suppress(ImportError):
            from .windows_job import end_children_too

            end_children_too()
    try:
        match, forks = prepare(wire, build)
    except Exception as error:
        # None of the player's code has run yet, so the failure is ours.
        wire.send({"id": wire.receive()["id"], "error": {"kind": "kit", "message": repr(error)}})
        raise
    if sys.platform != "win32" and forks:
        Forks(wire, match, "LUDUS_SCRATCH" in os.environ).serve()
    # Said now, before the player could forge a reply.
    wire.send({"id": match.serve(lambda: wire.send({"reusable": False})), "reusable": False})
    # The referee ends us. Leaving first could look like a crash.
    wire.receive()
