"""What python.worker.ts calls in Pyodide."""

from __future__ import annotations

import errno
import functools
import importlib
import linecache
import sys
import threading
import traceback
from collections.abc import Callable
from types import CodeType
from typing import Any

from . import fresh
from .script import SOLUTION, compile_solution, release
from .tracer import Plan, Tracer

INPUT = "/tmp/input"


@functools.lru_cache(maxsize=1)
def compiled(source: str) -> CodeType:
    return compile_solution(source)


tracer_of = functools.lru_cache(maxsize=1)(Tracer)


def syntax_error(source: str) -> str | None:
    try:
        compiled(source)
    except Exception as error:
        return "".join(traceback.format_exception_only(type(error), error))
    return None


def run(source: str, text: str, is_input_file: Callable[[str], bool]) -> int:
    builtins = prepare(source, text, is_input_file)
    return fresh.run(compiled(source), INPUT, builtins, on_error=report_limit)


def trace(
    source: str, text: str, is_input_file: Callable[[str], bool], plan: str
) -> tuple[int, str]:
    builtins = prepare(source, text, is_input_file)
    return tracer_of(source).run(Plan.parse(plan.split()), INPUT, builtins)


def report_limit(error: BaseException) -> None:
    """Ends the run as unsupported if it failed for want of something that CPython has."""
    if isinstance(error, ModuleNotFoundError):
        is_limit = error.name in sys.stdlib_module_names
    else:
        is_limit = isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP)
    if is_limit:
        importlib.import_module("runner").unsupported(str(error).split("\n")[0])


def prepare(source: str, text: str, is_input_file: Callable[[str], bool]) -> dict[str, object]:
    """Lays out the input, and gives the builtins through which the solution finds it."""

    def open_with_input(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        is_input = "r" in mode and is_input_file(str(file))
        return fresh.real_open(INPUT if is_input else file, mode, *args, **kwargs)

    linecache.cache[SOLUTION] = (len(source), None, source.splitlines(True), SOLUTION)
    with open(INPUT, "w", encoding="utf-8") as file:
        file.write(text)
    return {"open": open_with_input}


class InlineThread(threading.Thread):
    """Pyodide has no threads. Solutions start one only for its deeper stack."""

    def start(self) -> None:
        try:
            self.run()
        except BaseException as error:
            failure = (type(error), error, error.__traceback__, self)
            threading.excepthook(threading.ExceptHookArgs(failure))
            release(error)

    def join(self, timeout: float | None = None) -> None:
        pass


vars(threading).update(Thread=InlineThread, stack_size=lambda size=0: 0)
