"""Your Boggle player. Start with the handout for stage 1, and test your work with: ludus check --stage 1"""

from __future__ import annotations

from boggle import Cell, Move, Position, Setup, Update

# ---- Stage 1 ----


def find_word(board: list[list[str]], word: str) -> list[Cell]:
    """The cells that spell `word`, in order. An empty list if it cannot be spelled. A cube is board[row][column]."""
    raise NotImplementedError


# ---- Stages 2, 3 and 4 ----

setup: Setup


def init(given: Setup) -> None:
    """Called once, before your move."""
    global setup
    setup = given


def move() -> Move:
    """Called once. Return your whole list, such as Move(["cat", "dog"])."""
    # Stage 2: walk setup.board, and ask setup.lexicon.is_prefix(letters) and setup.lexicon.contains(letters).
    # Stage 3, when setup.word_file is true: go through setup.lexicon.words().
    # Stage 4, when setup.max_words is not None: make the most of setup.lookups.
    raise NotImplementedError


def update(update: Update) -> None:
    """Called with each player's list, yours included, once it is no longer secret."""
    # Nothing is needed here, unless you write position().


def position() -> Position | None:
    """Optional. Return Position(scores), with one score for each seat, and the checker tells you if one is wrong."""
    return None
