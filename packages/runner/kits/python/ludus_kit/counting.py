"""Counts the player's lines as they run, and stops it after so many, which is the same place in every run."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Callable
from types import FrameType
from typing import Any

from .loading import Sources

# For each millisecond of the time limit. Counting so many takes well under that, so the count is reached first.
LINES_PER_MS = 400

Tracer = Callable[[FrameType, str, object], Any]


class LineCounter:
    def __init__(self, sources: Sources, limit_ms: float, stop: Callable[[FrameType], None]) -> None:
        self._sources = sources
        self._limit = int(limit_ms * LINES_PER_MS)
        self._stop = stop
        # By file, and then by line.
        self._counts: dict[str, dict[int, int]] = {}

    def start(self) -> None:
        """Counts afresh. What runs for each line uses closures, which are faster than attributes."""
        self._counts = {}
        left = self._limit
        tracers: dict[str, Tracer | None] = {}

        def tracer_for(file: str) -> Tracer:
            counts = self._counts[file] = defaultdict(int)

            def on_event(frame: FrameType, event: str, _arg: object) -> Tracer:
                nonlocal left
                if event == "line":
                    counts[frame.f_lineno] += 1
                    left -= 1
                    if not left:
                        self._stop(frame)
                return on_event

            return on_event

        def on_call(frame: FrameType, _event: str, _arg: object) -> Tracer | None:
            path = frame.f_code.co_filename
            if path not in tracers:
                file = self._sources.name(path)
                tracers[path] = tracer_for(file) if file else None
            return tracers[path]

        sys.settrace(on_call)

    def finish(self) -> dict[str, object] | None:
        """The line that ran most often since the start. Of equals, the first."""
        sys.settrace(None)
        counts, self._counts = self._counts, {}
        lines = [(-count, file, line) for file in counts for line, count in counts[file].items() if line]
        if not lines:
            return None
        count, file, line = min(lines)
        return {"file": file, "line": line, "count": -count}
