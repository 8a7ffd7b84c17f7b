"""Runs a solution as `python3 solution.py` would, whatever frames lie beneath it."""

from __future__ import annotations

import os
import site
import sys
from types import CodeType, ModuleType, TracebackType

SOLUTION = "solution.py"
DEFAULT_RECURSION_LIMIT = 1000
PRINTED_FRAMES = 50

set_recursion_limit = sys.setrecursionlimit
get_recursion_limit = sys.getrecursionlimit

DEPTH_PROBE = compile(
    """
def deepest(depth):
    try:
        return deepest(depth + 1)
    except RecursionError:
        return depth
room = deepest(2)""",
    "<probe>",
    "exec",
)

frames_beneath: dict[int, int] = {}


def new_main() -> ModuleType:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = os.path.abspath(SOLUTION)
    sys.argv = [SOLUTION]
    site.setquit()
    return main


def execute(code: CodeType, main: ModuleType, spare_frames: int = 0) -> BaseException | None:
    """Gives what the solution raised. It can recurse `spare_frames` deeper than it could alone."""
    # Versions differ in what counts towards the limit, so the frames beneath are measured.
    if spare_frames not in frames_beneath:
        probed: dict[str, int] = {}
        exec(DEPTH_PROBE, probed)
        frames_beneath[spare_frames] = get_recursion_limit() - probed["room"]
    extra = frames_beneath[spare_frames] + spare_frames
    vars(sys).update(
        setrecursionlimit=lambda limit: set_recursion_limit(min(limit + extra, 2**31 - 1)),
        getrecursionlimit=lambda: get_recursion_limit() - extra,
    )
    sys.setrecursionlimit(DEFAULT_RECURSION_LIMIT)
    try:
        exec(code, vars(main))
    except BaseException as error:
        return error
    finally:
        set_recursion_limit(max(get_recursion_limit(), DEFAULT_RECURSION_LIMIT))
    return None


def links_of(error: BaseException) -> list[TracebackType]:
    """Its traceback, from the outermost frame in."""
    links, link = [], error.__traceback__
    while link:
        links.append(link)
        link = link.tb_next
    return links


def release(error: BaseException) -> None:
    """Frees its frames one by one. Freeing thousands at once overflows Pyodide's stack."""
    links = links_of(error)
    error.__traceback__ = None
    while links:
        links.pop().tb_next = None


def status_of(error: BaseException | None) -> int:
    """Also writes the solution's last words to standard error."""
    if error is None:
        return 0
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            return (error.code or 0) & 0xFF
        words = f"{error.code}\n"
    else:
        words = traceback_of(error)
    os.write(2, words.encode(errors="replace"))
    return 1


def traceback_of(error: BaseException) -> str:
    import traceback  # Slow to load, and seldom needed.

    if isinstance(error, MemoryError):
        # Printing needs some of the memory back.
        vars(sys.modules["__main__"]).clear()
        traceback.clear_frames(error.__traceback__)
    innermost = next(iter(links_of(error)[-PRINTED_FRAMES:]), None)
    report = traceback.TracebackException(type(error), error, innermost)
    harness = os.path.dirname(__file__)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(harness)]
    return "".join(report.format())


def compile_solution(source: str) -> CodeType:
    """From text rather than bytes, so that a `coding: cp949` line no longer applies."""
    return compile(source, SOLUTION, "exec", dont_inherit=True)


def read_solution() -> str:
    with open(SOLUTION, encoding="utf-8") as file:
        return file.read()


def run_once() -> None:
    sys.exit(status_of(execute(compile_solution(read_solution()), new_main())))
