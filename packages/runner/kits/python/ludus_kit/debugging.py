"""Makes breakpoint() work although the player has no input. Run as a script, this connects to a waiting pdb."""

from __future__ import annotations

import contextlib
import functools
import os
import pdb
import secrets
import socket
import sys
import threading
from typing import TextIO

LOOPBACK = "127.0.0.1"


def prepare_debugger() -> None:
    port = os.environ.get("LUDUS_DEBUGPY_PORT")
    if port is None:
        sys.breakpointhook = stop_in_pdb
        return
    import debugpy

    try:
        debugpy.listen((LOOPBACK, int(port)))
    except RuntimeError:
        print(f"Port {port} is in use, perhaps by another player, so this one runs without a debugger.")
        return
    debugpy.wait_for_client()


def stop_in_pdb() -> None:
    reader, writer = console()
    pdb.Pdb(stdin=reader, stdout=writer, skip=["ludus_kit.*"], nosigint=True).set_trace(sys._getframe(1))


@functools.cache
def console() -> tuple[TextIO, TextIO]:
    with contextlib.suppress(OSError):
        return open_terminal()
    return wait_for_connection()


def open_terminal() -> tuple[TextIO, TextIO]:
    if sys.platform == "win32":
        import ctypes

        if not ctypes.windll.kernel32.GetConsoleWindow():
            raise OSError("Nobody can see this console.")
        return open("CONIN$", encoding="utf-8"), open("CONOUT$", "w", encoding="utf-8")
    # A player runs in a session of its own, where /dev/tty is nothing, so the runner names its terminal.
    terminal = os.open(os.environ.get("LUDUS_TERMINAL", "/dev/tty"), os.O_RDWR | os.O_NOCTTY)
    return open(terminal, encoding="utf-8"), open(os.dup(terminal), "w", encoding="utf-8")


def wait_for_connection() -> tuple[TextIO, TextIO]:
    """pdb runs any code that it is sent, so the password keeps out the machine's other users."""
    password = secrets.token_hex(8)
    with socket.create_server((LOOPBACK, 0)) as server:
        python = "py" if sys.platform == "win32" else "python3"
        print("Your player has reached breakpoint(). To look around, run this in a second terminal:")
        print(f'  {python} "{__file__}" {server.getsockname()[1]} {password}')
        while True:
            with server.accept()[0] as connection:
                reader = connection.makefile("r", encoding="utf-8", errors="replace")
                if secrets.compare_digest(reader.readline(100).strip().encode(), password.encode()):
                    return reader, connection.makefile("w", encoding="utf-8")
                reader.close()


def connect(port: str, password: str) -> None:
    connection = socket.create_connection((LOOPBACK, int(port)))
    connection.sendall(f"{password}\n".encode())

    def forward_typing() -> None:
        with contextlib.suppress(OSError):
            while typed := os.read(0, 4096):
                connection.sendall(typed)
            connection.shutdown(socket.SHUT_WR)

    threading.Thread(target=forward_typing, daemon=True).start()
    with contextlib.suppress(ConnectionError, KeyboardInterrupt):
        while received := connection.recv(4096):
            sys.stdout.buffer.write(received)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    connect(*sys.argv[1:])
