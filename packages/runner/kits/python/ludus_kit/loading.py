"""Imports a player's files, and finds its functions."""

from __future__ import annotations

import contextlib
import importlib
import importlib.util
import os
import re
import sys
import warnings
from collections.abc import Awaitable, Callable, Sequence
from importlib.machinery import FileFinder, PathFinder, SourceFileLoader
from types import CodeType, FunctionType, ModuleType
from typing import Any

REQUIRED = ("init", "move", "update")

# Modules of the standard library that players often use, and that keep no state.
COMMON = frozenset(("array", "bisect", "heapq", "queue", "string", "fractions", "statistics", "textwrap", "pprint"))

compiled: dict[str, CodeType] = {}
# By path: the text of each file that was not saved as UTF-8, from the build.
texts: dict[str, str] = {}


def read_source(path: str) -> str:
    if path in texts:
        return texts[path]
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        return file.read()


def compile_file(path: str) -> CodeType:
    return compiled.get(path) or compile(read_source(path), path, "exec", dont_inherit=True)


class Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return compile_file(self.path)


class Sources:
    """The player's own files. Names are relative to the root, with forward slashes."""

    def __init__(self, root: str, entry: str) -> None:
        self.root = os.path.abspath(root)
        self.entry = entry
        self.folders = list(dict.fromkeys([os.path.dirname(self.path(entry)), self.root]))

    def path(self, name: str) -> str:
        return os.path.join(self.root, *name.split("/"))

    def name(self, path: str | None) -> str | None:
        """None for a file that is not the player's, such as one of the kit or of a virtual environment."""
        prefix = os.path.join(self.root, "")
        if path is None or not path.startswith(prefix):
            return None
        name = path[len(prefix) :].replace(os.sep, "/")
        return None if "/." in f"/{name}" or "/site-packages/" in f"/{name}" else name

    def install(self) -> None:
        def find_own(folder: str) -> FileFinder:
            if self.name(os.path.join(folder, "")) is None or not os.path.isdir(folder):
                raise ImportError(folder)
            return FileFinder(folder, (Loader, [".py"]))

        sys.path_hooks.insert(0, find_own)
        for folder in self.folders:
            sys.path_importer_cache.pop(folder, None)
        sys.path[:0] = self.folders

    def precompile(self, names: Sequence[str]) -> None:
        """Saves each match the work. A file with an error or a warning is left for the match, which reports it."""
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            for path in map(self.path, names):
                with contextlib.suppress(Exception):
                    compiled[path] = compile_file(path)

    def import_common(self) -> None:
        """Saves each match the work of listing the folders, and of importing what the files name at their top."""
        PathFinder.find_spec("ludus_kit_absent", self.folders)
        named = COMMON & {name for code in compiled.values() for name in code.co_names}
        own = {name.partition(".")[0] for _, folders, files in os.walk(self.root) for name in folders + files}
        # A file of the player's own would be found in place of the library's, also by the library itself.
        if own.isdisjoint(getattr(sys, "stdlib_module_names", own)):
            for name in sorted(named):
                importlib.import_module(name)

    def load(self) -> ModuleType:
        path = self.path(self.entry)
        parts = os.path.splitext(self.entry)[0].split("/")
        if len(parts) > 1 and parts[0] not in sys.modules and all(part.isidentifier() for part in parts):
            has_init = os.path.exists(os.path.join(os.path.dirname(path), "__init__.py"))
            if has_init or re.search(r"(^|;)\s*from\s+\.", read_source(path), re.MULTILINE):
                return importlib.import_module(".".join(parts))
        name = parts[-1] if parts[-1].isidentifier() and parts[-1] not in sys.modules else "player"
        spec = importlib.util.spec_from_file_location(name, path, loader=Loader(name, path))
        assert spec is not None
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        exec(compile_file(path), vars(module))
        return module


class Player:
    """Runs the player's file. Its functions are those of the module, or the methods of a class in it."""

    def __init__(self, sources: Sources, wanted: Sequence[str]) -> None:
        self._sources = sources
        self._loop: Any = None
        members = self.members = vars(sources.load())
        self.instance: object = None
        self.functions: dict[str, Callable[..., object]] = {
            name: value
            for name, value in members.items()
            if (callable(value) and name in wanted) or (isinstance(value, FunctionType) and self._is_own(value))
        }
        holder = self._find_holder(members, wanted)
        if holder is not None:
            instance = self.instance = holder() if isinstance(holder, type) else holder
            for name in dir(type(instance)):
                if not name.startswith("_") and callable(getattr(type(instance), name, None)):
                    self.functions[name] = getattr(instance, name)

    def call(self, name: str, *args: object) -> object:
        result = self.functions[name](*args)
        if result is None or not isinstance(result, Awaitable):
            return result
        if self._loop is None:
            # This import takes longer than all the rest of the start, and few players need it.
            import asyncio

            self._loop = asyncio.new_event_loop()
        return self._loop.run_until_complete(result)

    def _is_own(self, value: object) -> bool:
        module = sys.modules.get(getattr(value, "__module__", ""))
        return self._sources.name(getattr(module, "__file__", None)) is not None

    def _find_holder(self, members: dict[str, object], wanted: Sequence[str]) -> object:
        """The class or object that plays, if there is one. A Board with a move() of its own is not it."""
        if all(name in self.functions for name in REQUIRED):
            return None
        has_functions = any(name in self.functions for name in wanted)
        best, best_rank = None, (0, False, False)
        for name, value in members.items():
            kind = value if isinstance(value, type) else type(value)
            if not self._is_own(kind):
                continue
            required = sum(callable(getattr(kind, method, None)) for method in REQUIRED)
            answers = any(callable(getattr(kind, method, None)) for method in wanted)
            rank = (required, kind is not value, name.lower() == "player")
            # Of equals the last wins, because a subclass comes after its base.
            if (required == len(REQUIRED) or (answers and not has_functions)) and rank >= best_rank:
                best, best_rank = value, rank
        return best
