"""Makes the generators that a player has not seeded follow the match's seed."""

from __future__ import annotations

import importlib.util
import random
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import ModuleType
from typing import Any


def seed_random(seed: int) -> None:
    """`random.Random()` and a bare `random.seed()` would ask the system for a seed, so they follow ours too."""
    seeds = random.Random(f"further seeds {seed}")
    plain_seed = random.Random.seed

    def seed_one(self: random.Random, a: Any = None, version: int = 2) -> None:
        plain_seed(self, seeds.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed_one  # type: ignore[method-assign]
    random.seed = vars(random)["_inst"].seed
    random.seed(seed)
    sys.meta_path.insert(0, NumpySeeder(seed))


class NumpySeeder:
    """Seeds numpy.random if it is ever imported."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != "numpy.random":
            return None
        sys.meta_path.remove(self)
        seeds = random.Random(f"numpy {self._seed}")

        class Loader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                super().exec_module(module)
                if hasattr(module, "bit_generator"):
                    module.bit_generator.randbits = seeds.getrandbits
                    module.seed(seeds.getrandbits(32))

        spec = importlib.util.find_spec(name)
        if spec and type(spec.loader) is SourceFileLoader:
            spec.loader = Loader(name, spec.loader.path)
        return spec
