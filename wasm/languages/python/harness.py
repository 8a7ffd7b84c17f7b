"""Runs a solution again and again in one interpreter, as if each run were a new process."""

import atexit
import builtins
import functools
import gc
import io
import linecache
import os
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any, TextIO

SOLUTION = "solution.py"
INPUT = "/tmp/input"

real_open = open
real_stdout, real_stderr = os.dup(1), os.dup(2)


@functools.lru_cache(maxsize=1)
def compiled(source: str) -> types.CodeType:
    linecache.cache[SOLUTION] = (len(source), None, source.splitlines(True), SOLUTION)
    return compile(source, SOLUTION, "exec")


def syntax_error(source: str) -> str | None:
    try:
        compiled(source)
    except Exception as error:
        return "".join(traceback.format_exception_only(error))
    return None


def run(source: str, text: str, is_input_file: Callable[[str], bool]) -> str | None:
    """Gives None if the solution ends well, or else its last words."""

    def open_with_input(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        is_input = "r" in mode and is_input_file(str(file))
        return real_open(INPUT if is_input else file, mode, *args, **kwargs)

    namespaces = [(vars(module), vars(module).copy()) for module in (builtins, io, os, sys)]
    recursion_limit = sys.getrecursionlimit()
    streams = open_streams(text)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(SOLUTION)
    vars(builtins)["open"] = vars(io)["open"] = open_with_input
    vars(os)["_exit"] = sys.exit
    try:
        exec(compiled(source), vars(main))
    except SystemExit as stop:
        if stop.code not in (None, 0):
            return "" if isinstance(stop.code, int) else f"{stop.code}\n"
    except BaseException as error:
        return describe(error, main)
    finally:
        atexit._run_exitfuncs()
        # A file that the solution left open must close now, or it would close a later run's.
        vars(main).clear()
        for namespace, saved in namespaces:
            namespace.update(saved)
            for name in namespace.keys() - saved.keys():
                del namespace[name]
        sys.setrecursionlimit(recursion_limit)
        gc.collect()
        for stream in streams:
            close(stream)
    return None


def open_streams(text: str) -> tuple[TextIO, TextIO]:
    """Standard input is a real file on descriptor 0, for `open(0)` and `os.read`."""
    os.dup2(real_stdout, 1)
    os.dup2(real_stderr, 2)
    with real_open(INPUT, "w") as file:
        file.write(text)
    descriptor = os.open(INPUT, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = real_open(0, closefd=False)
    sys.stdout = real_open(1, "w", io.DEFAULT_BUFFER_SIZE, closefd=False)
    sys.stderr = real_open(2, "w", closefd=False)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    return sys.stdout, sys.stderr


def close(stream: TextIO) -> None:
    try:
        stream.close()
    except (OSError, ValueError):
        pass  # The solution flooded, closed or detached it.


def describe(error: BaseException, main: types.ModuleType) -> str:
    if isinstance(error, MemoryError):
        # Printing needs some of the memory back.
        vars(main).clear()
        traceback.clear_frames(error.__traceback__)
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename != "<harness>"]
    return "".join(report.format())


atexit._clear()
# Each run's collection then looks only at that run's objects.
gc.freeze()
