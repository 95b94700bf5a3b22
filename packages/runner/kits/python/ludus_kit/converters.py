"""Writes a function for each of a game's types, since looking every value up in the model took most of the kit's time."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

# A part of the model, as model.ts writes it.
Model = dict[str, Any]
Convert = Callable[[Any], Any]


class Converters:
    """`otherwise` encodes whatever is not exactly of the type that the model names. `variant` picks one of a union."""

    def __init__(
        self,
        model: Model,
        module: ModuleType,
        otherwise: Callable[[Any, Model], Any],
        variant: Callable[[Model, Any], Model],
    ) -> None:
        self._types: dict[str, Model] = {named["name"]: named for named in model["types"]}
        self._services = [service["python"] for service in model["services"]]
        self._module = module
        plain = frozenset((str, int, bool, type(None)))
        self._scope: dict[str, Any] = {"plain": plain, "otherwise": otherwise, "variant": variant}
        self._names: dict[str, str] = {}

    def decoder(self, expected: Model) -> Convert:
        return self._compile(self._decoding("v", expected))

    def encoder(self, expected: Model) -> Convert:
        return self._compile(self._encoding("v", expected))

    def _compile(self, body: str) -> Convert:
        function: Convert = eval(f"lambda v: {body}", self._scope)
        return function

    def _keep(self, value: object) -> str:
        name = f"kept{len(self._scope)}"
        self._scope[name] = value
        return name

    def _function(self, key: str, body: Callable[[], str]) -> str:
        """Its name comes before its body, since a type may contain itself."""
        if key not in self._names:
            name = self._names[key] = self._keep(None)
            self._scope[name] = self._compile(body())
        return self._names[key]

    def _decoding(self, value: str, expected: Model) -> str:
        if expected["kind"] == "nullable":
            return self._decoding(value, expected["of"])
        if expected["kind"] == "named":
            return f"{self._named_decoder(expected['name'])}({value})"
        item = self._decoding("v", expected["of"]) if expected["kind"] == "list" else "v"
        if item == "v":
            return value
        return f"{self._function(item, lambda: f'None if v is None else [{item} for v in v]')}({value})"

    def _named_decoder(self, name: str) -> str:
        return self._function(f"decode {name}", lambda: f"None if v is None else {self._building(self._types[name])}")

    def _building(self, named: Model) -> str:
        if "fields" in named:
            fields = [(one["python"], self._decoding(f"v[{one['name']!r}]", one["type"])) for one in named["fields"]]
            fields += [(name, f"v[{name!r}]") for name in self._services if named["name"] == "Setup"]
            return f"{self._class_of(named)}({', '.join(f'{name}={value}' for name, value in fields)})"
        decoders = "{" + ", ".join(f"{name!r}: {self._named_decoder(name)}" for name in named["variants"]) + "}"
        chosen = f"variant({self._keep(named)}, v)['name']"
        tags = [next((one for one in self._types[name]["fields"] if "tag" in one), None) for name in named["variants"]]
        by_tag = {tag["tag"]: name for tag, name in zip(tags, named["variants"]) if tag}
        places = {tag["name"] for tag in tags if tag}
        if len(by_tag) == len(tags) and len(places) == 1:
            chosen = f"{self._keep(by_tag)}[v[{places.pop()!r}]]"
        return f"{decoders}[{chosen}](v)"

    def _encoding(self, value: str, expected: Model) -> str:
        inner = expected["of"] if expected["kind"] == "nullable" else expected
        if inner["kind"] not in ("named", "list"):
            return f"({value} if type({value}) in plain else otherwise({value}, None))"
        return f"{self._function(f'encode {inner}', lambda: self._encoding_exact(inner))}({value})"

    def _encoding_exact(self, expected: Model) -> str:
        rest = f"otherwise(v, {self._keep(expected)})"
        if expected["kind"] == "list":
            return f"[{self._encoding('v', expected['of'])} for v in v] if type(v) is list else {rest}"
        named = self._types[expected["name"]]
        for record in [named] if "fields" in named else [self._types[name] for name in named["variants"]]:
            known = sorted(record["fields"], key=lambda one: "tag" not in one)
            fields = [(one["name"], self._encoding(f"own[{one['python']!r}]", one["type"])) for one in known]
            is_exact = f"type(v) is {self._class_of(record)} and len(own := vars(v)) == {len(known)}"
            rest = "{" + ", ".join(f"{name!r}: {value}" for name, value in fields) + f"}} if {is_exact} else {rest}"
        return rest

    def _class_of(self, record: Model) -> str:
        return self._keep(getattr(self._module, record["python"]))


def compare_by_fields(kind: Any, record: Model) -> None:
    """Before Python 3.13, `==` on a dataclass builds two tuples first. A search spends much of its time there."""
    same = " and ".join(f"self.{one['python']} == other.{one['python']}" for one in record["fields"])
    kind.__eq__ = eval(f"lambda self, other: ({same or True}) if other.__class__ is self.__class__ else NotImplemented")
