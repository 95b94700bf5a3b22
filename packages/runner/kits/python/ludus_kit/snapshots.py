"""The beginnings of a player's values, as the protocol's snapshots.

None of the player's code may run here. So a value is known by type(), never by isinstance(), which asks the value, and
is read through the methods of the built-in class that it derives from.
"""

from __future__ import annotations

import enum
import math
from collections import deque
from collections.abc import Iterable
from itertools import islice
from types import (
    BuiltinFunctionType,
    FrameType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import Any

from .converters import Model

MAX_VARIABLES = 40
MAX_DEPTH = 5
MAX_ITEMS = 8
MAX_FIELDS = 24
MAX_TEXT = 100
# Values in one variable, which its parts share evenly, and in one error.
ROOM = 400
MAX_VALUES = 6000

CODE = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type, property, staticmethod, classmethod)
PLAIN = (enum.Enum, str, int, float, range, *CODE)
SEQUENCES: tuple[tuple[Any, str], ...] = ((list, "list"), (tuple, "tuple"), (set, "set"), (frozenset, "set"), (deque, "queue"))


def of_class(kind: type, name: str) -> Any:
    return vars(type)[name].__get__(kind)


def is_code(value: object) -> bool:
    return issubclass(type(value), CODE)


def variables_of(frame: FrameType) -> dict[str, object]:
    """Its own, and then the globals that its function mentions."""
    found = dict(frame.f_locals)
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            found.setdefault(name, frame.f_globals[name])
    names = [name for name in found if type(name) is str and not name.startswith((".", "__")) and not is_code(found[name])]
    return {name: found[name] for name in names[:MAX_VARIABLES]}


def is_plain(value: object) -> bool:
    """Whether it has no parts to look into."""
    return value is None or issubclass(type(value), PLAIN)


def plain(value: Any) -> object:
    kind = type(value)
    if value is None or kind is bool:
        return value
    if issubclass(kind, enum.Enum):
        return literal(f"{of_class(kind, '__name__')}.{attributes(value).get('_name_')}")
    if issubclass(kind, str):
        return str.__getitem__(value, slice(MAX_TEXT))
    if issubclass(kind, (int, float)):
        return number(value)
    return literal(repr(value)) if kind is range else {"kind": "function"}


def game_fields(record: Model, fields: dict[str, object]) -> dict[str, object]:
    """Those of one of the game's own classes, by their names in TypeScript."""
    return {field["name"]: fields.get(field["python"], field.get("tag")) for field in record["fields"]}


class Snapshots:
    """Takes those of one error. `records` are the game's own classes."""

    def __init__(self, records: dict[Any, Model]) -> None:
        self._records = {id(kind): record for kind, record in records.items()}
        self._left = MAX_VALUES

    def variables(self, frame: FrameType) -> list[dict[str, object]]:
        return [{"name": name, "value": self._take(value, ROOM, 0)} for name, value in variables_of(frame).items()]

    def _take(self, value: Any, room: float, depth: int) -> object:
        kind = type(value)
        if is_plain(value):
            return plain(value)
        if issubclass(kind, dict):
            entries, share = self._first(dict.items(value), MAX_ITEMS, room, depth)
            pairs = [[self._take(part, share / 2, depth + 1) for part in entry] for entry in entries]
            return {"kind": "map", "size": dict.__len__(value), "entries": pairs}
        if issubclass(kind, tuple) and (names := tuple_fields(kind)):
            return self._object(kind, dict(zip(names, tuple.__iter__(value))), room, depth)
        for base, name in SEQUENCES:
            if issubclass(kind, base):
                items, share = self._first(base.__iter__(value), MAX_ITEMS, room, depth)
                taken = [self._take(item, share, depth + 1) for item in items]
                return {"kind": name, "length": base.__len__(value), "items": taken}
        fields = attributes(value)
        if of_class(kind, "__module__") == "queue" and "queue" in fields:
            return self._take(fields["queue"], room, depth)
        return self._object(kind, fields, room, depth)

    def _object(self, kind: type, fields: dict[str, object], room: float, depth: int) -> object:
        record = self._records.get(id(kind))
        if record:
            fields = game_fields(record, fields)
        kept, share = self._first(fields.items(), MAX_FIELDS, room, depth)
        return {
            "kind": "object",
            "class": of_class(kind, "__name__"),
            "fields": {name[:MAX_TEXT]: self._take(field, share, depth + 1) for name, field in kept},
            "ofGame": record is not None,
            # An object with no fields may be one that keeps its contents out of sight, such as a generator.
            "partial": len(kept) < len(fields) or not (fields or record),
        }

    def _first(self, parts: Iterable[Any], most: int, room: float, depth: int) -> tuple[list[Any], float]:
        """The parts that there is room for, and the room for each. The limit on depth also ends any cycle."""
        kept = list(islice(parts, min(most, int(room), self._left) if depth < MAX_DEPTH else 0))
        self._left -= len(kept)
        return kept, room / max(len(kept), 1)


def literal(text: str) -> object:
    return {"kind": "literal", "text": text[:MAX_TEXT]}


def number(value: Any) -> object:
    if issubclass(type(value), float):
        real = float.__float__(value)
        # In JSON 4.0 would become 4, and the difference is often the mistake.
        return real if math.isfinite(real) and not real.is_integer() else literal(repr(real))
    whole = int.__index__(value)
    if whole.bit_length() <= 53:
        return whole
    return literal(str(whole) if whole.bit_length() < 200 else "a very large number")


def tuple_fields(kind: type) -> list[str]:
    """The names of a named tuple's fields."""
    for base in of_class(kind, "__mro__"):
        names = of_class(base, "__dict__").get("_fields")
        if type(names) is tuple:
            return [name for name in names if type(name) is str]
    return []


def attributes(value: object) -> dict[str, object]:
    """What an object stores, and then the data of its class."""
    own: dict[str, object] = {}
    shared: dict[str, object] = {}
    for base in of_class(type(value), "__mro__"):
        members = of_class(base, "__dict__")
        for name, member in members.items():
            kind = type(member)
            if name == "__dict__" and (kind is GetSetDescriptorType or kind is MemberDescriptorType):
                own.update((key, field) for key, field in dict.items(member.__get__(value)) if type(key) is str)
            elif type(name) is not str or name.startswith("_"):
                continue
            elif kind is MemberDescriptorType and "__slots__" in members:
                try:
                    own[name] = member.__get__(value)
                except AttributeError:
                    continue
            elif not any("__get__" in of_class(owner, "__dict__") for owner in of_class(kind, "__mro__")):
                shared.setdefault(name, member)
    found = {**own, **{name: member for name, member in shared.items() if name not in own}}
    return {name: field for name, field in found.items() if not is_code(field)}
