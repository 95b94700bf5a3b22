"""JSON lines to and from the referee, out of reach of the player's own input and output."""

from __future__ import annotations

import json
import os
from typing import Any


class Wire:
    def __init__(self) -> None:
        """Takes over standard input and output. From here on, input is empty and printing goes to standard error."""
        self._reader = os.fdopen(os.dup(0), "rb")
        self._writer = os.dup(1)
        self.descriptors = (self._reader.fileno(), self._writer)
        empty = os.open(os.devnull, os.O_RDONLY)
        os.dup2(empty, 0)
        os.close(empty)
        os.dup2(2, 1)
        self._encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
        self._decode = json.JSONDecoder().raw_decode

    def receive(self) -> dict[str, Any]:
        return self.parse(self.receive_line())

    def receive_line(self) -> bytes:
        """Ends the process once the referee has gone."""
        return self._reader.readline() or os._exit(0)

    def parse(self, line: bytes) -> dict[str, Any]:
        message: dict[str, Any] = self._decode(line.decode())[0]
        return message

    def send(self, message: dict[str, Any]) -> None:
        self.send_line(f"{self._encode(message)}\n")

    def send_line(self, line: str) -> None:
        write_all(self._writer, line.encode())


def write_all(descriptor: int, data: bytes) -> None:
    while data:
        data = data[os.write(descriptor, data) :]
