"""A fresh copy of this process for every match, so that nothing of one match reaches the next. POSIX only."""

from __future__ import annotations

import _socket
import contextlib
import fcntl
import gc
import os
import resource
import signal
import sys
from collections.abc import Callable
from typing import NoReturn

from .match import Match
from .traces import shared_state
from .wire import Wire


class Forks:
    """Objects hash by address, so each match must start from the same heap. This process therefore only forks and
    waits, and leaves the check after each match to another, which lives as long as it does."""

    def __init__(self, wire: Wire, match: Match, is_sandboxed: bool) -> None:
        self._wire = wire
        self._match = match
        self._is_sandboxed = is_sandboxed
        self._pid = os.getpid()
        self._lifeline, self._held = os.pipe()
        # Unlike a pipe, a socket cannot be opened again through /proc, to read what was written to it.
        self._reader, self._writer = (end.detach() for end in _socket.socketpair())
        for descriptor in (self._lifeline, self._reader):
            os.set_blocking(descriptor, False)
        self._asking, self._asked = (end.detach() for end in _socket.socketpair())

    def serve(self) -> NoReturn:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        # The collector would touch every object, and so make each fork copy all the memory.
        gc.freeze()
        if os.fork() == 0:
            self._keep_checking()
        os.close(self._asked)
        status = 0
        with contextlib.suppress(ConnectionError):
            while status == 0 and os.write(self._asking, b"?") and os.read(self._asking, 1):
                status = in_fork(self._play)
        end_like(status)

    def _keep_checking(self) -> NoReturn:
        try:
            os.close(self._held)
            os.close(self._asking)
            os.read(self._asked, 1)
            untouched = self._state()
            while os.write(self._asked, b"!") and os.read(self._asked, 1) and self._check(untouched):
                pass
        finally:
            os._exit(0)

    def _state(self) -> list[object]:
        return shared_state(self._is_sandboxed, [0, 2, self._writer, *self._wire.descriptors], [self._pid, os.getpid()])

    def _play(self) -> int:
        for descriptor in (self._held, self._reader, self._asking):
            os.close(descriptor)
        die_with_parent(self._lifeline)
        os.write(self._writer, b"%d %d" % (self._match.serve(self._seal), started_processes()))
        return 0

    def _seal(self) -> None:
        """The referee keeps this process only for a reply with this word, which is gone before the player loads."""
        seal = os.urandom(16).hex()
        os.write(self._writer, f"{seal} ".encode())
        self._wire.send({"seal": seal})

    def _check(self, untouched: list[object]) -> bool:
        """Answering only now keeps the cost of this match's exit off the next one's clock."""
        report = read_waiting(self._reader).split()
        if len(report) != 3:
            return False
        clean = report[2] == b"0" and not read_waiting(self._lifeline) and self._state() == untouched
        self._wire.send({"id": int(report[1]), "reusable": clean, "seal": report[0].decode()})
        return True


def in_fork(work: Callable[[], int]) -> int:
    """Returns the fork's wait status."""
    child = os.fork()
    if child == 0:
        os._exit(work())
    return os.waitpid(child, 0)[1]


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
