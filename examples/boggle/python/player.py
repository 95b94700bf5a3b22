"""A complete Boggle player, with one search for each stage."""

from __future__ import annotations

import heapq
import math
import re

from boggle import Cell, Move, Setup, Update
from grid import Grid

# An unlikely start, three consonants, or three vowels.
AWKWARD = re.compile("^[^aeious][^aeiouyhlr]$|[^aeiouy]{2}[^aeiouyslh]$|[aeiou]{3}$")
VOWELS = "aeiou"

setup: Setup
grid: Grid


def find_word(board: list[list[str]], word: str) -> list[Cell]:
    return Grid(board).trace(word)


def init(given: Setup) -> None:
    global setup, grid
    setup = given
    grid = Grid(given.board)


def move() -> Move:
    if setup.word_file:
        found = search_word_file()
    elif setup.max_words is None:
        found = search_board((), "")
    else:
        found = search_best_first()
    longest_first = sorted(found, key=lambda word: (-len(word), word))
    return Move(longest_first[: setup.max_words])


def update(update: Update) -> None:
    """The other lists come too late to change ours."""


def search_board(path: tuple[int, ...], letters: str) -> set[str]:
    """Stage 2: follows every path for as long as it could become a word."""
    found = set()
    for cube in grid.steps(path):
        longer = letters + grid.faces[cube]
        if setup.lexicon.is_prefix(longer):
            if len(longer) >= setup.min_length and setup.lexicon.contains(longer):
                found.add(longer)
            found |= search_board((*path, cube), longer)
    return found


def search_word_file() -> set[str]:
    """Stage 3: traces each word whose letters are all on the board."""
    on_board = set("".join(grid.faces))
    return {
        word
        for word in setup.lexicon.words()
        if len(word) >= setup.min_length and on_board.issuperset(word) and grid.trace(word)
    }


def search_best_first() -> set[str]:
    """Stage 4: always extends the least doubtful path, and never asks the same thing twice."""
    found = set()
    leads: list[tuple[int, str, tuple[int, ...]]] = [(0, face, (cube,)) for cube, face in enumerate(grid.faces)]
    heapq.heapify(leads)
    is_prefix = dict.fromkeys(grid.faces, True)
    left = math.inf if setup.lookups is None else setup.lookups
    while leads and left >= 2:
        doubt, letters, path = heapq.heappop(leads)
        if letters not in is_prefix:
            left -= 1
            is_prefix[letters] = setup.lexicon.is_prefix(letters)
            # The shortest words score too little to be worth a look-up.
            if is_prefix[letters] and len(letters) > setup.min_length and letters[-1] not in "aiou":
                left -= 1
                if setup.lexicon.contains(letters):
                    found.add(letters)
        if is_prefix[letters]:
            for cube in grid.steps(path):
                face = grid.faces[cube]
                heapq.heappush(leads, (doubt - gain(letters, face), letters + face, (*path, cube)))
    return found


def gain(letters: str, face: str) -> int:
    """How much more the letters look like English with this face after them."""
    points = -1
    if face in "aeinorstl":
        points = 1
    elif face in "cdghmpbu":
        points = 0
    if (letters[-1] in VOWELS) == (face in VOWELS):
        points -= 1
    if AWKWARD.search(letters + face):
        points -= 5
    return points
