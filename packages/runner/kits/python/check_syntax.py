"""Prints the first syntax error in the files that it is given as JSON, or null. It runs none of them."""

import json
import sys
import warnings


def first_error(texts: dict[str, str]) -> object:
    warnings.simplefilter("ignore")
    for file, text in texts.items():
        try:
            compile(text, file, "exec", dont_inherit=True)
        except SyntaxError as error:
            return {"file": file, "line": error.lineno or 1, "message": error.msg.rstrip(".")}
    return None


print(json.dumps(first_error(json.loads(sys.stdin.buffer.read()))))
