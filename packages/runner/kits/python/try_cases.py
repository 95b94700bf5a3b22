"""What a project's try_stage1.py runs: a few sample questions, with nothing but Python."""

from __future__ import annotations

import importlib
import json
import os
import sys
from typing import Any

from ludus_kit.errors import describe
from ludus_kit.loading import Player, Sources
from ludus_kit.values import BadAnswerError, Values

HERE = os.path.dirname(os.path.abspath(__file__))
WIDTH = 600


def show(label: str, value: object) -> None:
    text = repr(value)
    print(f"  {label:<17}{text if len(text) <= WIDTH else text[:WIDTH] + ' ...'}")


def explain(error: BaseException, sources: Sources) -> None:
    report = describe(error, sources)
    print(f"  {'Not written yet.' if report['kind'] == 'not-written' else report['message']}")
    for frame in report["trace"][:5]:
        print(f"    at {frame['file']}, line {frame['line']}")


def compare(answer: object, expected: object) -> str:
    if answer == expected:
        return "right"
    if answer is None:
        print("  Your function returned nothing. Is a return missing?")
        return "failed"
    if isinstance(answer, list) and isinstance(expected, list) and sorted(map(repr, answer)) == sorted(map(repr, expected)):
        print("  The same items in another order. That is right, if the handout allows any order.")
    else:
        print("  These differ. Some questions have several right answers, so check yours by hand.")
    return "different"


def try_case(case: dict[str, Any], player: Player, values: Values) -> str:
    question = values.questions[case["question"]]
    if question["python"] not in player.functions:
        print(f"  Your player has no function named {question['python']}.")
        return "failed"
    returned = player.call(question["python"], *values.arguments(question, case["args"]))
    answer = values.encoder(question["returns"])(returned)
    try:
        show("Your answer:", values.decoder(question["returns"])(answer))
    except (AttributeError, LookupError, TypeError):
        show("Your answer:", returned)
    show("A right answer:", values.decoder(question["returns"])(case["expected"]))
    return compare(answer, case["expected"])


def main() -> int:
    with open(os.path.join(HERE, "stage1.json"), encoding="utf-8") as file:
        sample = json.load(file)
    sources = Sources(os.path.dirname(HERE), "player.py")
    sources.install()
    values = Values(sample["model"], importlib.import_module(sample["model"]["module"]))
    try:
        player = Player(sources, values.function_names)
    except Exception as error:
        print("player.py could not be loaded.")
        explain(error, sources)
        return 1

    outcomes = []
    for number, case in enumerate(sample["cases"], start=1):
        print(f"\nQuestion {number}: {case['title']}\n\n{case['picture']}\n")
        try:
            outcomes.append(try_case(case, player, values))
        except BadAnswerError as error:
            print(f"  Your function returned something that Ludus cannot read: {error}.")
            outcomes.append("failed")
        except Exception as error:
            explain(error, sources)
            outcomes.append("failed")
        if outcomes[-1] == "right":
            print("  Right.")

    right, different, failed = (outcomes.count(outcome) for outcome in ("right", "different", "failed"))
    print(f"\n{right} right, {different} to check by hand, {failed} without an answer.")
    check = f"ludus check --stage {sample['stage']}"
    print(f"This only compares your answers with samples. For the real verdict, run: {check}")
    return 1 if failed else 0


if __name__ == "__main__":
    # A Windows console or pipe may lack the characters that the pictures are drawn with.
    getattr(sys.stdout, "reconfigure", lambda **_: None)(errors="replace")
    sys.exit(main())
