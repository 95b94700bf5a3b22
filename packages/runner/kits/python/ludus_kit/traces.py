"""What a match can change outside its own process, where the next fork would find it."""

from __future__ import annotations

import contextlib
import fcntl
import os
import resource
from collections.abc import Iterator

SANDBOX_TABLES = ("/proc/sysvipc/shm", "/proc/sysvipc/msg", "/proc/sysvipc/sem", "/proc/self/oom_score_adj")
LIMITS = [value for name, value in vars(resource).items() if name.startswith("RLIMIT_")]


def shared_state(scratch: str | None, descriptors: list[int], parent: int) -> list[object]:
    """There is scratch space only in the sandbox, and only there is all of /proc ours."""
    state: list[object] = [os.getpriority(os.PRIO_PROCESS, 0), *map(resource.getrlimit, LIMITS)]
    state += [fcntl.fcntl(descriptor, fcntl.F_GETFL) for descriptor in descriptors]
    if hasattr(os, "sched_getaffinity"):
        state.append(os.sched_getaffinity(0))
    if scratch:
        state += sorted(changes_in(scratch))
        others = {int(name) for name in os.listdir("/proc") if name.isdigit()}
        state.append(others - {os.getpid(), parent})
        for table in SANDBOX_TABLES:
            with contextlib.suppress(OSError), open(table, "rb") as file:
                state.append(file.read())
    return state


def changes_in(scratch: str) -> Iterator[tuple[str, int, int, int]]:
    """Folders that are mounted inside the scratch space are read-only, and are not searched."""
    for folder, folders, files in os.walk(scratch):
        folders[:] = [name for name in folders if not os.path.ismount(os.path.join(folder, name))]
        for path in [folder, *(os.path.join(folder, name) for name in files)]:
            status = os.lstat(path)
            yield path, status.st_ctime_ns, status.st_mtime_ns, status.st_mode
