"""Runs a solution again and again in one interpreter, as if each run were a new process."""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import os
import sys
from collections.abc import Callable
from types import CodeType

from .script import execute, new_main, release, status_of

real_open = open
real_stdout, real_stderr = os.dup(1), os.dup(2)


def run(
    code: CodeType,
    input_path: str,
    more_builtins: dict[str, object] | None = None,
    spare_frames: int = 0,
    on_error: Callable[[BaseException], None] = lambda error: None,
) -> int:
    """Gives the exit status. `on_error` sees what the solution raised, with its variables alive."""
    namespaces = [(vars(module), vars(module).copy()) for module in (builtins, io, os, sys)]
    streams = open_streams(input_path)
    main = new_main()
    vars(builtins).update(more_builtins or {})
    vars(io)["open"] = builtins.open
    vars(os)["_exit"] = sys.exit
    try:
        error = execute(code, main, spare_frames)
        join_threads()
        if error:
            on_error(error)
        status = status_of(error)
        if error:
            release(error)
        atexit._run_exitfuncs()
        flush(sys.stdout)
        return status
    finally:
        # A file that the solution left open must close now, or it would close a later run's.
        error = None
        vars(main).clear()
        for namespace, saved in namespaces:
            namespace.update(saved)
            for name in namespace.keys() - saved.keys():
                del namespace[name]
        gc.collect()
        gc.enable()
        for stream in streams:
            flush(stream)
        # The next collection then looks only at the next run's objects.
        gc.freeze()


def open_streams(input_path: str) -> list[io.TextIOWrapper]:
    """Standard input is a real file on descriptor 0, for `open(0)` and `os.read`."""
    os.dup2(real_stdout, 1)
    os.dup2(real_stderr, 2)
    descriptor = os.open(input_path, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    stdin = real_open(0, encoding="utf-8", closefd=False)
    stdout, stderr = unbuffered(1), unbuffered(2)
    vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr)
    vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)
    return [stdout, stderr]


def unbuffered(descriptor: int) -> io.TextIOWrapper:
    """So that a solution that is stopped keeps what it printed."""
    return io.TextIOWrapper(io.FileIO(descriptor, "w", False), "utf-8", write_through=True)


def flush(stream: object) -> None:
    try:
        getattr(stream, "flush", lambda: None)()
    except (OSError, ValueError):
        pass  # The solution flooded, closed or detached it.


def join_threads() -> None:
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()


atexit._clear()
gc.freeze()
