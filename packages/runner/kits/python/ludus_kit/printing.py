"""Printing that is immediate, so that a crash loses none, and nearly free past the cap, so that it costs no time limit."""

from __future__ import annotations

import builtins
import io
import sys
from typing import Any

from .wire import write_all

# A little more than the referee keeps, so that it can tell that something was cut.
BYTES_PER_REQUEST = 33_000


class Printing(io.RawIOBase):
    def __init__(self, capped: bool) -> None:
        self._allowance = BYTES_PER_REQUEST if capped else sys.maxsize
        self._left = self._allowance

    def install(self) -> None:
        stream = io.TextIOWrapper(self, "utf-8", "backslashreplace", newline="\n", write_through=True)
        sys.stdout = sys.stderr = stream
        full_print = builtins.print

        def print(*values: object, **options: Any) -> None:
            if self._left > 0 or (options.get("file") or sys.stdout) is not stream:
                full_print(*values, **options)

        builtins.print = print

    def renew(self) -> None:
        self._left = self._allowance

    @property
    def name(self) -> str:
        return "<stdout>"

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def write(self, data: Any) -> int:
        if self._left > 0:
            kept = bytes(data[: self._left])
            self._left -= len(kept)
            write_all(2, kept)
        return len(data)
