"""On Windows, makes the player's processes end with this one. The referee then has no need of the slow taskkill."""

from __future__ import annotations

import ctypes
import sys

# From winnt.h: JobObjectExtendedLimitInformation, where its flags are, and JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE.
EXTENDED_LIMITS = 9
FLAGS_AT = 16
KILL_ON_CLOSE = 0x2000


def end_children_too() -> None:
    """Windows closes the job's only handle when this process ends, however it ends."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = ctypes.create_string_buffer(144 if sys.maxsize > 2**32 else 112)
        ctypes.c_uint32.from_buffer(limits, FLAGS_AT).value = KILL_ON_CLOSE
        kernel.SetInformationJobObject(job, EXTENDED_LIMITS, limits, len(limits))
        this_process = ctypes.c_void_p(-1)
        kernel.AssignProcessToJobObject(job, this_process)
