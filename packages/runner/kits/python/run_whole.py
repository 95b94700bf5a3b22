"""Runs a whole Python program under the course's rules for imports. Its arguments are the build folder, then the program's."""

import json
import os
import site
import sys
from types import ModuleType

from ludus_kit.imports import ImportGuard
from ludus_kit.loading import Sources, compile_file, texts


def run(build: str, arguments: list[str]) -> None:
    with open(os.path.join(build, "kit.json"), encoding="utf-8") as file:
        settings = json.load(file)
    del sys.path[0]
    library = list(sys.path)
    allowed = settings.get("imports")
    if allowed == []:
        site.setquit()
    else:
        site.main()

    sources = Sources(os.path.join(build, "source"), settings["entry"])
    texts.update({sources.path(name): text for name, text in settings.get("texts", {}).items()})
    sources.install()
    if allowed is not None:
        sys.meta_path.insert(0, ImportGuard(sources, library, allowed))

    path = sources.path(sources.entry)
    sys.argv = [path, *arguments]
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = path
    try:
        exec(compile_file(path), vars(program))
    except Exception as error:
        # The traceback begins in the student's own file.
        own = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own), own)
        sys.exit(1)


run(sys.argv[1], sys.argv[2:])
