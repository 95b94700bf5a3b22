"""What a match can change outside its own process, where the next fork would find it."""

from __future__ import annotations

import contextlib
import fcntl
import os
import resource
import sys

SANDBOX_TABLES = ("/proc/sysvipc/shm", "/proc/sysvipc/msg", "/proc/sysvipc/sem")
LIMITS = [value for name, value in vars(resource).items() if name.startswith("RLIMIT_")]


def shared_state(is_sandboxed: bool, descriptors: list[int], pids: list[int]) -> list[object]:
    """`pids` are the kit's own. Only in the sandbox is all of /proc ours. The referee itself looks for files there."""
    state: list[object] = [fcntl.fcntl(descriptor, fcntl.F_GETFL) for descriptor in descriptors]
    for pid in pids:
        state.append(os.getpriority(os.PRIO_PROCESS, pid))
        # Elsewhere, no process can change these for another.
        if sys.platform == "linux":
            state += [os.sched_getaffinity(pid), *(resource.prlimit(pid, limit) for limit in LIMITS)]
    if is_sandboxed:
        state.append({name for name in os.listdir("/proc") if name.isdigit()})
        for table in (*SANDBOX_TABLES, *(f"/proc/{pid}/oom_score_adj" for pid in pids)):
            with contextlib.suppress(OSError), open(table, "rb", buffering=0) as file:
                state.append(file.read())
    return state
