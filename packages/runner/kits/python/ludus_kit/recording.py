"""Writes down each line that a player runs in one request, with the variables of its function."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dis import opname
from time import monotonic
from types import FrameType
from typing import Any

from .loading import Sources
from .snapshots import variables_of
from .value_table import ValueTable, encode
from .converters import Model

# About what one takes as text.
STEP_CHARACTERS = 20
CALL_CHARACTERS = 70
# The share of the time limit at which the player is stopped.
NEARLY = 0.8

Tracer = Callable[[FrameType, str, object], Any]


class Recorder:
    """It starts at once. `stop` ends the player, at one of the caps or near its time limit."""

    def __init__(
        self, sources: Sources, records: dict[Any, Model], caps: dict[str, Any], limit_ms: float, stop: Callable[[FrameType], None]
    ) -> None:
        self._sources = sources
        self._caps = caps
        self._deadline = monotonic() + NEARLY * limit_ms / 1000
        self._stop = stop
        self._table = ValueTable(records)
        self._left_out = set(caps.get("leaveOut", ()))
        self._is_passing_over = False
        self._values_used = 0
        self._files: dict[str, str | None] = {}
        self._calls: list[dict[str, object]] = []
        self._steps: list[list[int]] = []
        # The latest step of each call that is under way.
        self._stack: list[int] = []
        sys.settrace(self._on_call)

    def finish(self, is_cut: bool) -> str:
        sys.settrace(None)
        rest = encode({"calls": self._calls, "steps": self._steps, "isCut": is_cut})
        return '{"values":[' + ",".join(self._table.texts[: self._values_used]) + "]," + rest[1:]

    def _on_call(self, frame: FrameType, _event: str, _arg: object) -> Tracer | None:
        if self._is_passing_over:
            return None
        code = frame.f_code
        path, name = code.co_filename, code.co_name
        if path not in self._files:
            self._files[path] = self._sources.name(path)
        # A lambda or a comprehension is a part of its line.
        if self._files[path] is None or name.startswith("<"):
            return None
        if name in self._left_out:
            self._is_passing_over, frame.f_trace_lines = True, False
            return self._pass_over
        call = len(self._calls)
        own = {*code.co_varnames, *code.co_cellvars, *code.co_freevars}
        shared = [one for one in variables_of(frame) if one not in own]
        self._calls.append({"file": self._files[path], "function": name, "from": self._stack[-1] if self._stack else -1})
        if shared:
            self._calls[-1]["globals"] = shared
            self._table.characters += len(encode(shared)) + len(',"globals":')
        self._stack.append(-1)

        def on_event(frame: FrameType, event: str, arg: object) -> Tracer:
            if event == "line":
                self._add(frame, call)
            elif event == "return":
                # A call that an exception ends is also said to return None.
                if arg is not None or opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN"):
                    self._add(frame, call, self._table.add(arg))
                self._stack.pop()
            return on_event

        return on_event

    def _pass_over(self, frame: FrameType, event: str, _arg: object) -> Tracer:
        self._is_passing_over = event != "return"
        return self._pass_over

    def _add(self, frame: FrameType, call: int, *returned: int) -> None:
        table, steps = self._table, self._steps
        variables = table.add_fields("", {name: table.add(value) for name, value in variables_of(frame).items()})
        characters = table.characters + STEP_CHARACTERS * len(steps) + CALL_CHARACTERS * len(self._calls)
        if len(steps) >= self._caps["steps"] or characters >= self._caps["characters"] or monotonic() > self._deadline:
            self._stop(frame)
        self._values_used = len(table.texts)
        self._stack[-1] = len(steps)
        steps.append([call, frame.f_lineno or frame.f_code.co_firstlineno, variables, *returned])
