"""What a match can change outside its own process, where the next fork would find it."""

from __future__ import annotations

import contextlib
import fcntl
import os
import resource
import sys
from collections.abc import Iterator

SANDBOX_TABLES = ("/proc/sysvipc/shm", "/proc/sysvipc/msg", "/proc/sysvipc/sem")
LIMITS = [value for name, value in vars(resource).items() if name.startswith("RLIMIT_")]


def shared_state(scratch: str | None, descriptors: list[int], pids: list[int]) -> list[object]:
    """`pids` are the kit's own. There is scratch space only in the sandbox, and only there is all of /proc ours."""
    state: list[object] = [fcntl.fcntl(descriptor, fcntl.F_GETFL) for descriptor in descriptors]
    for pid in pids:
        state.append(os.getpriority(os.PRIO_PROCESS, pid))
        # Elsewhere, no process can change these for another.
        if sys.platform == "linux":
            state += [os.sched_getaffinity(pid), *(resource.prlimit(pid, limit) for limit in LIMITS)]
    if scratch:
        state += sorted(changes_in(scratch))
        state.append({name for name in os.listdir("/proc") if name.isdigit()})
        for table in (*SANDBOX_TABLES, *(f"/proc/{pid}/oom_score_adj" for pid in pids)):
            with contextlib.suppress(OSError), open(table, "rb", buffering=0) as file:
                state.append(file.read())
    return state


def changes_in(scratch: str) -> Iterator[tuple[str, int, int, int]]:
    """Folders that are mounted inside the scratch space are read-only, and are not searched."""
    for folder, folders, files in os.walk(scratch):
        folders[:] = [name for name in folders if not os.path.ismount(os.path.join(folder, name))]
        for path in [folder, *(os.path.join(folder, name) for name in files)]:
            status = os.lstat(path)
            yield path, status.st_ctime_ns, status.st_mtime_ns, status.st_mode
