"""Shapes, written as text such as "###/.#."."""

from __future__ import annotations

Cells = set[tuple[int, int]]


def parse(shape: str) -> Cells:
    return {(x, y) for y, row in enumerate(reversed(shape.split("/"))) for x, mark in enumerate(row) if mark == "#"}


def write(cells: Cells) -> str:
    xs, ys = zip(*cells)
    columns = range(min(xs), max(xs) + 1)
    rows = range(max(ys), min(ys) - 1, -1)
    return "/".join("".join("#" if (x, y) in cells else "." for x in columns) for y in rows)


def rotations(shape: str) -> list[str]:
    """The shape after 0, 1, 2 and 3 clockwise quarter turns."""
    found = [shape]
    while len(found) < 4:
        found.append(write({(y, -x) for x, y in parse(found[-1])}))
    return found


def border(cells: Cells) -> Cells:
    """The empty cells that share a side with these."""
    return {side for x, y in cells for side in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))} - cells


def has_hole(cells: Cells) -> bool:
    """Seven squares are too few to shut in more than a single cell."""
    return any(border({gap}) <= cells for gap in border(cells))


def generate(size: int) -> list[str]:
    """Grows every piece that is one square smaller, in every way."""
    if size == 1:
        return ["#"]
    grown = [cells | {added} for cells in map(parse, generate(size - 1)) for added in border(cells)]
    return sorted({min(rotations(write(cells))) for cells in grown if not has_hole(cells)})
