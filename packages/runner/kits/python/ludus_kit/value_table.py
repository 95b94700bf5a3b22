"""A recording's values. Equal ones are stored once. As for snapshots, none of the player's code may run here."""

from __future__ import annotations

import json
from collections.abc import Iterable
from itertools import chain, islice
from typing import Any

from .snapshots import SEQUENCES, attributes, game_fields, is_plain, of_class, plain, tuple_fields
from .converters import Model

MAX_DEPTH = 6
MAX_ITEMS = 400
# Objects and collections that are looked into for one variable.
ROOM = 2000

encode = json.JSONEncoder(separators=(",", ":")).encode


class ValueTable:
    def __init__(self, records: dict[Any, Model]) -> None:
        # Each value as JSON.
        self.texts: list[str] = []
        # What they take within a text of JSON.
        self.characters = 0
        self._records = {id(kind): record for kind, record in records.items()}
        # The built-in classes themselves, which are the usual case.
        self._sequences = {id(base): (base, name) for base, name in SEQUENCES}
        self._by_key: dict[object, int] = {}
        # By address: the values that can never change. They are kept, so that no other gets the address.
        self._fixed: dict[int, int] = {}
        self._kept: list[object] = []
        self._left = 0

    def add(self, value: object) -> int:
        index = self._fixed.get(id(value))
        self._left = ROOM
        return self._add(value, 0) if index is None else index

    def add_fields(self, name: str, fields: dict[str, int], of_game: bool = False, partial: bool = False) -> int:
        key = (name, of_game, partial, *fields.items())
        index = self._by_key.get(key)
        if index is not None:
            return index
        return self._store(key, {"kind": "object", "class": name, "fields": fields, "ofGame": of_game, "partial": partial})

    def _store(self, key: object, stored: object) -> int:
        self._by_key[key] = len(self.texts)
        self.texts.append(encode(stored))
        self.characters += len(encode(self.texts[-1]))
        return len(self.texts) - 1

    def _fix(self, value: object, index: int) -> int:
        self._fixed[id(value)] = index
        self._kept.append(value)
        return index

    def _add(self, value: Any, depth: int) -> int:
        kind = type(value)
        if sequence := self._sequences.get(id(kind)):
            return self._sequence(value, *sequence, depth)
        if is_plain(value):
            stored = plain(value)
            key = (type(stored), str(stored))
            index = self._by_key[key] if key in self._by_key else self._store(key, stored)
            return index if kind is str and len(value) > 1000 else self._fix(value, index)
        if issubclass(kind, dict):
            size = dict.__len__(value)
            parts = self._parts(chain.from_iterable(dict.items(value)), 2 * MAX_ITEMS, depth)[1]
            index_of_map = self._by_key.get(map_key := ("map", size, *parts))
            if index_of_map is not None:
                return index_of_map
            return self._store(map_key, {"kind": "map", "size": size, "entries": list(zip(parts[::2], parts[1::2]))})
        if issubclass(kind, tuple) and (names := tuple_fields(kind)):
            return self._object(value, dict(zip(names, tuple.__iter__(value))), depth, True)
        for base, name in SEQUENCES:
            if issubclass(kind, base):
                return self._sequence(value, base, name, depth)
        fields = attributes(value)
        if of_class(kind, "__module__") == "queue" and "queue" in fields:
            return self._add(fields["queue"], depth)
        return self._object(value, fields, depth, id(kind) in self._records)

    def _sequence(self, value: object, base: Any, name: str, depth: int) -> int:
        length = base.__len__(value)
        items, parts = self._parts(base.__iter__(value), MAX_ITEMS, depth)
        known = self._by_key.get(key := (name, length, *parts))
        index = self._store(key, {"kind": name, "length": length, "items": parts}) if known is None else known
        return self._fix(value, index) if (base is tuple or base is frozenset) and self._are_fixed(items, length) else index

    def _object(self, value: object, fields: dict[str, object], depth: int, is_frozen: bool) -> int:
        record = self._records.get(id(type(value)))
        if record:
            fields = game_fields(record, fields)
        items, parts = self._parts(fields.values(), MAX_ITEMS, depth)
        partial = len(parts) < len(fields) or not (fields or record)
        index = self.add_fields(of_class(type(value), "__name__"), dict(zip(fields, parts)), record is not None, partial)
        return self._fix(value, index) if is_frozen and self._are_fixed(items, len(fields)) else index

    def _parts(self, contents: Iterable[object], most: int, depth: int) -> tuple[list[object], list[Any]]:
        """The first of them, and their indexes. The limit on depth also ends any cycle."""
        self._left -= 1
        items = list(islice(contents, most if depth < MAX_DEPTH and self._left >= 0 else 0))
        parts = list(map(self._fixed.get, map(id, items)))
        if None in parts:
            parts = [self._add(item, depth + 1) if part is None else part for item, part in zip(items, parts)]
        return items, parts

    def _are_fixed(self, items: list[object], count: int) -> bool:
        return len(items) == count and all(id(item) in self._fixed for item in items)
