"""Runs a line of code that a student tries, as if it stood at the end of their file."""

from __future__ import annotations

import ast
from typing import Any

from .loading import Player
from .value_table import ValueTable
from .values import Values


def run_line(request: dict[str, Any], player: Player, values: Values) -> str | None:
    """The values of a recording, of which the last is what the line gave. A statement gives nothing."""
    question = values.questions.get(request.get("name", ""))
    given = {}
    if question:
        given = dict(zip((param["python"] for param in question["params"]), values.arguments(question, request["args"])))
    # A parameter must not replace a global that the student's functions use.
    names = dict(player.members) if given.keys() & player.members.keys() else player.members
    names.update(given)
    for name, value in vars(values.module).items():
        if isinstance(value, type):
            names.setdefault(name, value)
    if player.instance is not None:
        for name, member in {"self": player.instance, **player.functions}.items():
            names.setdefault(name, member)

    tree = ast.parse(request["code"].strip(), "your line")
    last = tree.body[-1] if tree.body else None
    if isinstance(last, ast.Expr):
        tree.body.pop()
    exec(compile(tree, "<line>", "exec"), names)
    if not isinstance(last, ast.Expr):
        return None
    result = eval(compile(ast.Expression(last.value), "<line>", "eval"), names)
    if result is None and ast.unparse(last).startswith("print("):
        return None
    table = ValueTable(values.records)
    index = table.add(result)
    return f"[{','.join(table.texts[: index + 1])}]"
