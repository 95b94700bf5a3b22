"""Reads a player without running it: what it imports, what in it is too new for the course's Python, and its mistakes.

Standard input has the entry, the files' texts and the course's minor version, as JSON. The answer is JSON too.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import io
import json
import re
import symtable
import sys
import tokenize
import warnings
from collections.abc import Iterator

# By the minor version that brought them. These are the ones that a player is likely to use.
NEW_NAMES = {
    10: "itertools.pairwise typing.TypeAlias typing.TypeGuard typing.ParamSpec dataclasses.KW_ONLY",
    11: "tomllib enum.StrEnum typing.Self typing.Never typing.assert_never typing.NotRequired math.cbrt math.exp2",
    12: "itertools.batched typing.override math.sumprod random.binomialvariate",
    13: "copy.replace typing.TypeIs typing.ReadOnly warnings.deprecated math.fma",
    14: "annotationlib compression string.templatelib heapq.heappush_max heapq.heappop_max heapq.heapify_max",
}
SINCE = {name: minor for minor, names in NEW_NAMES.items() for name in names.split()}

# A line, what it uses, and the minor version that this needs.
Need = tuple[int, str, int]


def imports_in(tree: ast.AST) -> Iterator[tuple[str, int]]:
    """A relative import begins with a dot. Where names are worked out as the code runs, any string may be one."""
    nodes = list(ast.walk(tree))
    named = {getattr(node, field, None) for node in nodes for field in ("id", "attr", "name") if isinstance(getattr(node, field, None), str)}
    is_dynamic = bool(named & {"__import__", "import_module", "find_spec", "exec"})
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from ((alias.name, node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((f"{'.' * node.level}{node.module or ''}.{alias.name}", node.lineno) for alias in node.names)
        elif is_dynamic and isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from ((name, 0) for name in re.findall(r"[\w.]+", node.value))


def newer_syntax(text: str, minor: int) -> Iterator[Need]:
    refusal = None
    for version in range(minor, sys.version_info[1] + 1):
        try:
            ast.parse(text, feature_version=(3, version))
            if refusal:
                yield refusal.lineno or 1, "syntax", version
            return
        except SyntaxError as error:
            refusal = error


def reused_quotes(text: str) -> Iterator[Need]:
    """Python 3.12 reads these whatever version it is asked to read as."""
    quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        kind = tokenize.tok_name[token.type]
        opening = token.string.lstrip("bBfFrRuU")
        if kind in ("STRING", "FSTRING_START") and opening.startswith(tuple(quotes)):
            yield token.start[0], "an f-string with its own kind of quote inside { }", 12
        if kind == "FSTRING_START":
            quotes.append(opening)
        elif kind == "FSTRING_END":
            quotes.pop()


def newer_names(tree: ast.AST) -> Iterator[Need]:
    used = [(name, line) for name, line in imports_in(tree) if line]
    evaluates_hints = all(name != "__future__.annotations" for name, _ in used)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            used.append((f"{node.value.id}.{node.attr}", node.lineno))
        hint = getattr(node, "annotation", None) or getattr(node, "returns", None)
        if evaluates_hints and hint and any(isinstance(part, ast.BitOr) for part in ast.walk(hint)):
            yield hint.lineno, "| in a type hint", 10
    for name, line in used:
        yield from ((line, new, minor) for new, minor in SINCE.items() if f"{name}.".startswith(f"{new}."))


def unknown_names(text: str) -> Iterator[ast.Name]:
    """Those that are read, and are given a value nowhere that the reader could see."""
    tree, tables = ast.parse(text), [symtable.symtable(text, "", "exec")]
    for table in tables:
        tables.extend(table.get_children())
    symbols = [(table, symbol) for table in tables for symbol in table.get_symbols() if symbol.is_global() or table is tables[0]]
    given = {symbol.get_name() for _, symbol in symbols if symbol.is_assigned() or symbol.is_imported() or symbol.is_namespace()}
    unknown = {symbol.get_name() for _, symbol in symbols} - given - set(dir(builtins)) - {"exit", "quit", "help"}
    if any(isinstance(node, ast.alias) and node.name == "*" for node in ast.walk(tree)):
        return
    scopes = [node for node in ast.walk(tree) if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda))]
    for scope in [tree, *scopes]:
        inner = list(ast.walk(scope))
        bound = {node.arg for node in inner if isinstance(node, ast.arg)}
        bound |= {node.id for node in inner if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
        if getattr(scope, "col_offset", 0) == 0:
            yield from (node for node in inner if isinstance(node, ast.Name) and node.id in unknown - bound and node.id[:2] != "__")


def never_run(text: str) -> Iterator[ast.stmt]:
    """The first statement after each return."""
    for node in ast.walk(ast.parse(text)):
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            if isinstance(block, list):
                yield from (after for before, after in zip(block, block[1:]) if isinstance(before, ast.Return))


def mistakes_in(file: str, text: str) -> list[dict[str, object]]:
    """For an editor to underline. Columns count from 0."""
    try:
        compile(text, file, "exec", dont_inherit=True)
        places = sorted({(node.lineno, node.col_offset, node.id) for node in unknown_names(text)})
    except SyntaxError as error:
        start = max((error.offset or 1) - 1, 0)
        end = (getattr(error, "end_offset", 0) or 0) - 1 if getattr(error, "end_lineno", 0) == error.lineno else 0
        message = f"Python cannot read this: {error.msg.rstrip('.')}."
        return [{"file": file, "line": error.lineno or 1, "from": start, "to": max(end, start + 1), "severity": "error", "message": message}]
    except (ValueError, RecursionError, MemoryError):
        return []
    found: list[dict[str, object]] = []
    for line, offset, name in places[:20]:
        start = len(text.split("\n")[line - 1].encode()[:offset].decode(errors="ignore"))
        message = f"Nothing is called {name} here. Check the spelling, or import it, or give it a value first."
        found.append({"file": file, "line": line, "from": start, "to": start + len(name), "severity": "warning", "message": message})
    for node in never_run(text):
        message = "This line can never run, because a return comes before it. Should it start further to the left?"
        found.append({"file": file, "line": node.lineno, "severity": "warning", "message": message})
    return found


def survey(entry: str, texts: dict[str, str], minor: int | None, with_mistakes: bool = False) -> dict[str, object]:
    """Only the files that the entry may lead to count, so a test or an old draft beside the player does not."""
    stems = {file: re.sub(r"(/__init__)?\.py$", "", file).split("/")[-1] for file in texts}
    reached, imported, needs = [entry], set(), []
    for file in reached:
        names = set()
        with contextlib.suppress(SyntaxError, ValueError):
            tree = ast.parse(texts[file])
            names = {name for name, _ in imports_in(tree)}
            if minor is not None:
                found = [*newer_syntax(texts[file], minor), *reused_quotes(texts[file]), *newer_names(tree)]
                needs += [{"file": file, "line": line, "what": what, "minor": since} for line, what, since in found if since > minor]
        imported |= {name.split(".")[0].lower() for name in names}
        parts = {part for name in names for part in name.split(".")} | set(file.split("/"))
        reached.extend([other for other, stem in stems.items() if stem in parts and other not in reached])
    mistakes = [found for file, text in texts.items() for found in mistakes_in(file, text)] if with_mistakes else []
    return {"imported": sorted(imported), "needs": needs[:5], "mistakes": mistakes}


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print(json.dumps(survey(**json.loads(sys.stdin.buffer.read()))))
