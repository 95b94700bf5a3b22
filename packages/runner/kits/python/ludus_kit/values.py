"""Between the JSON on the wire and a game's dataclasses, guided by the game's type model."""

from __future__ import annotations

import enum
import math
from collections.abc import Iterable, Mapping, Sequence
from types import ModuleType
from typing import Any, Optional

from .converters import Convert, Converters, Model, compare_by_fields

Expected = Optional[Model]

SETUP, MOVE, UPDATE = ({"kind": "named", "name": name} for name in ("Setup", "Move", "Update"))
MAX_DEPTH = 50
TOO_DEEP = (
    "an object that contains itself, or a very long chain of objects, such as nodes that each keep their parent. "
    "Return only the fields that are asked for"
)


class BadAnswerError(Exception):
    """Its text completes "returned something that cannot be sent: ..."."""


class Values:
    def __init__(self, model: Model, module: ModuleType) -> None:
        self.module = module
        self.services: list[Model] = model["services"]
        self.questions: dict[str, Model] = {question["name"]: question for question in model["questions"]}
        self.function_names = ["init", "move", "update", *(question["python"] for question in model["questions"])]
        self._types: dict[str, Model] = {named["name"]: named for named in model["types"]}
        self.records = {getattr(module, named["python"]): named for named in model["types"] if "fields" in named}
        self._converters = Converters(model, module, self._encode, self._variant_sent)
        # By the identity of a part of the model.
        self._decoders: dict[int, Convert] = {}
        self._encoders: dict[int, Convert] = {}

    def prepare(self) -> None:
        """Saves each match the work."""
        for kind, named in self.records.items():
            compare_by_fields(kind, named)
        for expected in (SETUP, UPDATE, *(param["type"] for one in self.questions.values() for param in one["params"])):
            self.decoder(expected)
        for expected in (MOVE, *(question["returns"] for question in self.questions.values())):
            self.encoder(expected)

    def arguments(self, function: Model, args: Sequence[object]) -> list[object]:
        return [self.decoder(param["type"])(arg) for arg, param in zip(args, function["params"])]

    def decoder(self, expected: Model) -> Convert:
        if id(expected) not in self._decoders:
            self._decoders[id(expected)] = self._converters.decoder(expected)
        return self._decoders[id(expected)]

    def encoder(self, expected: Model) -> Convert:
        if id(expected) not in self._encoders:
            self._encoders[id(expected)] = self._converters.encoder(expected)
        return self._encoders[id(expected)]

    def _variant_sent(self, named: Model, value: Any) -> Model:
        record = self._variant(named, value)
        if record is None:
            raise LookupError(f"{value!r} is no {named['name']}")
        return record

    def _encode(self, value: Any, expected: Expected, depth: int = 0) -> Any:
        """What does not fit `expected` is passed on as it is, since the referee is better at saying what is wrong."""
        if isinstance(value, enum.Enum):
            value = value.value
        if isinstance(value, float) and not math.isfinite(value):
            raise BadAnswerError(f"the number {value}")
        if value is None or isinstance(value, (str, int, float)):
            return value
        if depth > MAX_DEPTH:
            raise BadAnswerError(TOO_DEEP)
        if callable(value):
            what = "a class" if isinstance(value, type) else "a function"
            raise BadAnswerError(f"{what}. To call it, put () after its name")
        if expected and expected["kind"] == "nullable":
            expected = expected["of"]
        named = self._types[expected["name"]] if expected and expected["kind"] == "named" else None

        if type(value) in self.records:
            return self._encode_fields(vars(value), self.records[type(value)], depth)
        if hasattr(value, "tolist"):
            return self._encode(value.tolist(), expected, depth + 1)
        fields = self._fields_of(value, named)
        if fields is not None:
            return self._encode_fields(fields, named and self._variant(named, fields), depth)
        if isinstance(value, Iterable):
            item_type = expected.get("of") if expected else None
            return [self._encode(item, item_type, depth + 1) for item in value]
        raise BadAnswerError(f"a value of type {type(value).__name__}")

    def _fields_of(self, value: Any, named: Expected) -> Mapping[Any, object] | None:
        """The value as a record, if it can be read as one."""
        if isinstance(value, Mapping):
            return value
        if named:
            # A class of the player's own will do, if it has the right attributes.
            for record in self._variants(named):
                wanted = [field["python"] for field in record["fields"] if "tag" not in field]
                if wanted and all(hasattr(value, name) and not callable(getattr(value, name)) for name in wanted):
                    names = [field["python"] for field in record["fields"]]
                    return {name: getattr(value, name) for name in names if hasattr(value, name)}
        if isinstance(value, tuple):
            if hasattr(value, "_fields"):
                return dict(zip(value._fields, value))
            shapes = [[f["name"] for f in record["fields"] if "tag" not in f] for record in self._variants(named)]
            fitting = [shape for shape in shapes if shape and len(shape) == len(value)]
            return dict(zip(fitting[0], value)) if len(fitting) == 1 else None
        return None if isinstance(value, Iterable) else getattr(value, "__dict__", None)

    def _encode_fields(self, fields: Mapping[Any, object], record: Expected, depth: int) -> dict[str, object]:
        known: list[Model] = record["fields"] if record else []
        encoded = {field["name"]: field["tag"] for field in known if "tag" in field}
        for key, value in fields.items():
            if not isinstance(key, str):
                raise BadAnswerError(f"a dict with the key {key!r}, which is not the name of a field")
            field = next((field for field in known if key in (field["python"], field["name"])), None)
            encoded[field["name"] if field else key] = self._encode(value, field and field["type"], depth + 1)
        return encoded

    def _variants(self, named: Expected) -> list[Model]:
        if named is None:
            return []
        return [named] if "fields" in named else [self._types[name] for name in named["variants"]]

    def _variant(self, named: Model, given: Mapping[Any, object]) -> Expected:
        """The record that these fields are meant as: no tag may differ, and the more names fit, the better."""
        if "fields" in named:
            return named
        best, best_fit = None, (0, 0)
        for record in self._variants(named):
            present = [(field, key) for field in record["fields"] for key in {field["name"], field["python"]} if key in given]
            if any("tag" in field and given[key] != field["tag"] for field, key in present):
                continue
            fit = (len(present), -len(record["fields"]))
            if fit > best_fit:
                best, best_fit = record, fit
        return best
