"""Prepares the interpreter, which starts without `site`, for one player."""

from __future__ import annotations

import importlib
import json
import os
import site
import sys
from typing import Any

from .imports import ImportGuard
from .loading import Sources, texts
from .match import Match
from .printing import Printing
from .values import Values
from .wire import Wire


def read_json(folder: str, name: str) -> Any:
    with open(os.path.join(folder, name), encoding="utf-8") as file:
        return json.load(file)


def prepare(wire: Wire, build: str) -> tuple[Match, bool]:
    """The match, and whether it is to be played in copies of this process."""
    settings = read_json(build, "kit.json")
    debug_root = os.environ.get("LUDUS_DEBUG_ROOT")
    printing = Printing(capped=debug_root is None)
    printing.install()

    # Importing the game's types now means that no copy among the player's files is ever used.
    model = read_json(sys.path[0], "model.json")
    values = Values(model, importlib.import_module(model["module"]))
    del sys.path[0]
    library = list(sys.path)
    allowed = settings.get("imports")
    if allowed == [] and debug_root is None:
        site.setquit()
    else:
        site.main()

    if debug_root is not None:
        from .debugging import prepare_debugger

        prepare_debugger()

    sources = Sources(debug_root or os.path.join(build, "source"), settings["entry"])
    texts.update({sources.path(name): text for name, text in settings.get("texts", {}).items()})
    sources.install()
    sys.argv = [sources.path(sources.entry)]
    if allowed is not None:
        sys.meta_path.insert(0, ImportGuard(sources, library, allowed))

    forks = sys.platform != "win32" and debug_root is None
    if forks:
        sources.precompile(settings["precompile"])
        sources.import_common()
        values.prepare()
    return Match(wire, printing, sources, values), forks
