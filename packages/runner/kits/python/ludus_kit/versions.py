"""Tells a line that is too new for this Python from one that is wrong."""

from __future__ import annotations

import re
import sys

FEATURES = (
    (r"match\s+\S.*:\s*(#.*)?$", "a match statement", (3, 10)),
    (r"except\s*\*", "except*", (3, 11)),
    (r"type\s+\w+\s*(\[.*\]\s*)?=", "a type statement", (3, 12)),
    (r"((async\s+)?def|class)\s+\w+\s*\[", "type parameters in square brackets", (3, 12)),
    (r""".*\b[fF](["'])(?:(?!\1).)*\{[^{}"']*[\[(]\1[^"']*\1[\])]""", "an f-string with its own kind of quote inside { }", (3, 12)),
    (r"except\s+[\w.]+(\s*,\s*[A-Z][\w.]*)+\s*:", "several exceptions without brackets around them", (3, 14)),
)


def too_new(error: SyntaxError) -> str | None:
    """The end of a sentence about the file, if its line is written for a later Python."""
    if isinstance(error, IndentationError):
        return None
    line = (error.text or "").strip()[:300]
    for pattern, name, version in FEATURES:
        if sys.version_info < version and re.match(pattern, line):
            here = f"{sys.version_info[0]}.{sys.version_info[1]}"
            return f"uses {name}, which needs Python {version[0]}.{version[1]}, and it is being run with Python {here}"
    return None
