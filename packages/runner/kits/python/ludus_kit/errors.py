"""Turns what went wrong into the protocol's error, with the player's own lines and none of the kit's."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable
from types import FrameType
from typing import Any

from .imports import ForbiddenImportError
from .loading import Sources
from .values import BadAnswerError
from .versions import too_new

MAX_FRAMES = 50
INSPECTED_FRAMES = 12
KINDS = (
    (NotImplementedError, "not-written"),
    (RecursionError, "recursion"),
    (MemoryError, "memory"),
    (EOFError, "input"),
)

Place = tuple[FrameType, int]
# Gives a frame's variables. Only an inspected run has one.
Reader = Callable[[FrameType], object]


def describe(error: BaseException, sources: Sources, read: Reader | None = None) -> dict[str, Any]:
    places: list[Place] = []
    entry = error.__traceback__
    while entry:
        places.append((entry.tb_frame, entry.tb_lineno))
        entry = entry.tb_next
    if read and isinstance(error, RecursionError):
        # The counting of lines needs stack too, and so fails in a function that has run no line yet.
        places = [(frame, line) for frame, line in places if line != frame.f_code.co_firstlineno] or places
    trace = own_frames(places[::-1], sources, read)

    if isinstance(error, SyntaxError) and (file := sources.name(error.filename)):
        kind, message = "compile-error", f"Python cannot read {file}: {error.msg.rstrip('.')}. {syntax_advice(error)}"
        if reason := too_new(error):
            message = f"{file} {reason}. Write this line in a way that the older version knows."
        trace = [{"file": file, "line": error.lineno or 1}]
    elif isinstance(error, SystemExit):
        kind, message = "exit", f"sys.exit({'' if error.code is None else repr(error.code)})"
    elif isinstance(error, BadAnswerError):
        kind, message = "bad-answer", str(error)
    elif isinstance(error, ForbiddenImportError):
        kind, message = "forbidden-import", str(error)
    elif type(error).__name__ == "BdbQuit":
        kind, message = "exit", "the debugger's quit command"
    else:
        kind, message = next((kind for cause, kind in KINDS if isinstance(error, cause)), "exception"), summary(error)
    # Some messages name a module's file, which lies in a cache that the student has never heard of.
    message = re.sub(r" \((?:/|[A-Z]:\\).*\.py\)", "", message)
    return {"kind": kind, "message": message[:1000], "trace": trace}


def describe_position(frame: FrameType | None, sources: Sources, read: Reader | None = None) -> dict[str, Any]:
    """Where a player was when the referee stopped it."""
    places: list[Place] = []
    while frame:
        places.append((frame, line_of(frame)))
        frame = frame.f_back
    return {"kind": "interrupted", "message": "", "trace": own_frames(places, sources, read)}


def line_of(frame: FrameType) -> int:
    """The jump back to the top of a loop, where signals are noticed, may have no line. Then it is the one before."""
    if frame.f_lineno:
        return frame.f_lineno
    from dis import findlinestarts

    lines = [line for offset, line in findlinestarts(frame.f_code) if line and offset <= frame.f_lasti]
    return lines[-1] if lines else frame.f_code.co_firstlineno


def own_frames(places: list[Place], sources: Sources, read: Reader | None) -> list[dict[str, Any]]:
    distinct: dict[tuple[str, str, int], FrameType] = {}
    for frame, line in places:
        distinct.setdefault((frame.f_code.co_filename, frame.f_code.co_name, line), frame)
    trace: list[dict[str, Any]] = []
    for (path, function, line), frame in distinct.items():
        if file := sources.name(path):
            trace.append({"file": file, "line": line, "function": function if function.isidentifier() else None})
            if read and len(trace) <= INSPECTED_FRAMES:
                # The error is worth more than its variables, for which there may be no memory or stack left.
                with contextlib.suppress(Exception):
                    trace[-1]["locals"] = read(frame)
    return trace[:MAX_FRAMES]


def summary(error: BaseException) -> str:
    try:
        text = str(error)
    except Exception:
        text = ""
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def syntax_advice(error: SyntaxError) -> str:
    if isinstance(error, TabError):
        return "This file mixes tabs and spaces. Indent every line with spaces."
    if isinstance(error, IndentationError):
        return "The lines of a block have to start in the same column, further right than the line with the colon."
    return "The mistake is on that line or just before it. Look for a missing colon, bracket, comma or quote."
