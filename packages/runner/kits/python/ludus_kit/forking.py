"""A fresh copy of this process for every match, so that nothing of one match reaches the next. POSIX only."""

from __future__ import annotations

import contextlib
import fcntl
import gc
import os
import resource
import signal
import sys
from typing import NoReturn

from .match import Match
from .wire import Wire


def serve_in_forks(wire: Wire, match: Match, scratch: str | None) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    untouched = files_in(scratch)
    lifeline, held = os.pipe()
    # The collector would touch every object, and so make each fork copy all the memory.
    gc.freeze()
    while True:
        reader, writer = os.pipe()
        child = os.fork()
        if child == 0:
            os.close(held)
            os.close(reader)
            die_with_parent(lifeline)
            os.write(writer, b"%d %d" % (match.serve(), started_processes()))
            os._exit(0)
        os.close(writer)
        _, status = os.waitpid(child, 0)
        report = read_waiting(reader).split()
        os.close(reader)
        if len(report) != 2:
            end_like(status)
        # Answering only now keeps the cost of this match's exit off the next one's clock.
        wire.send({"id": int(report[0]), "reusable": report[1] == b"0" and files_in(scratch) == untouched})


def read_waiting(descriptor: int) -> bytes:
    """Never blocks, even if a process that the player left behind holds the pipe open."""
    os.set_blocking(descriptor, False)
    try:
        return os.read(descriptor, 100)
    except BlockingIOError:
        return b""


def die_with_parent(lifeline: int) -> None:
    """Only the parent holds the other end of this pipe. When that closes we get SIGIO, which on Linux is fatal."""
    if sys.platform != "linux":
        signal.signal(signal.SIGIO, lambda *_: os._exit(1))
    with contextlib.suppress(OSError):
        fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)


def started_processes() -> bool:
    """Even one that has ended may have left children of its own."""
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss > 0
    return True


def end_like(status: int) -> NoReturn:
    """The referee watches this process, so it has to end the way that the player did."""
    if os.WIFSIGNALED(status):
        with contextlib.suppress(OSError):
            signal.signal(os.WTERMSIG(status), signal.SIG_DFL)
        os.kill(os.getpid(), os.WTERMSIG(status))
    os._exit(os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status))


def files_in(scratch: str | None) -> set[str]:
    """Folders that are mounted inside the scratch space are read-only, and are not searched."""
    found: set[str] = set()
    for folder, folders, files in os.walk(scratch) if scratch else ():
        found.update(os.path.join(folder, name) for name in folders + files)
        folders[:] = [name for name in folders if not os.path.ismount(os.path.join(folder, name))]
    return found
