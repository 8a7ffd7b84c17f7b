"""The warm runtime of wasm/runner/terminal/warm.ts."""

from __future__ import annotations

import os
import time

from . import fresh
from .script import compile_solution, read_solution


def serve() -> None:
    input_path, trace_path, mark = (
        os.environ.pop(f"NEWGAME2_{name}") for name in ("INPUT", "TRACE", "MARK")
    )
    source = read_solution()
    code = compile_solution(source)
    folder = os.getcwd()
    tracer = None
    for request in open(os.dup(0), encoding="utf-8"):
        verb, *words = request.split()
        start = time.process_time()
        if verb == "run":
            status = fresh.run(code, input_path)
        else:
            from .tracer import Plan, Tracer  # Slow to load, and a right solution needs none.

            tracer = tracer or Tracer(source)
            status, trace = tracer.run(Plan.parse(words), input_path)
            with open(trace_path, "wb") as file:
                file.write(trace.encode())
        milliseconds = 1000 * (time.process_time() - start)
        os.chdir(folder)
        os.write(fresh.real_stderr, f"{mark}\n".encode())
        os.write(fresh.real_stdout, f"{mark} {status} {milliseconds}\n".encode())
