"""Holds checked code to its own files, the standard library and the packages that the course lists."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.machinery import BuiltinImporter, FrozenImporter, PathFinder
from types import FrameType

from .loading import Sources


class ForbiddenImportError(ModuleNotFoundError):
    """To a player that catches it, the package is simply not installed, on any machine."""


class ImportGuard:
    def __init__(self, sources: Sources, library: Sequence[str], allowed: Sequence[str]) -> None:
        self._sources = sources
        self._library = list(library)
        self._allowed = {name.lower().replace("-", "_") for name in allowed}

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Refuses an import, or leaves it to the usual finders."""
        if path is not None or name.lower() in self._allowed or not self._asked_by_player():
            return
        # A player may add folders of its own to sys.path.
        own = [folder for folder in map(os.path.abspath, sys.path) if self._sources.name(os.path.join(folder, "")) is not None]
        if BuiltinImporter.find_spec(name) or FrozenImporter.find_spec(name):
            return
        if PathFinder.find_spec(name, own + self._library) is None:
            raise ForbiddenImportError(
                f'Cannot import "{name}". It is not one of your own files, not part of the standard library, and not '
                "a package that this course allows. If it is your own, check the spelling, capitals included, "
                "and that the file is there beside the others.",
                name=name,
            )

    def _asked_by_player(self) -> bool:
        """An allowed package may import whatever it needs."""
        frame: FrameType | None = sys._getframe(2)
        while frame and frame.f_globals.get("__name__", "").startswith(("importlib", "_frozen_importlib")):
            frame = frame.f_back
        return frame is not None and self._sources.name(frame.f_code.co_filename) is not None
