"""The tracer of docs/tracing.md."""

from __future__ import annotations

import json
import sys
import threading
from collections.abc import Callable
from types import CodeType, FrameType
from typing import NamedTuple

from . import fresh
from .crash import crash_record
from .instrument import STEP, instrumented
from .values import Values, is_data

# Room for a snapshot at the solution's deepest call.
SPARE_FRAMES = 50


class Plan(NamedTuple):
    steps: int
    start: int
    visits: int
    site: int
    site_visits: int
    width: int
    names: list[str]

    @staticmethod
    def parse(words: list[str]) -> Plan:
        steps, start, visits, site, site_visits, width = map(int, words[:6])
        return Plan(steps, start, visits, site, site_visits, width, words[6:])


class Stopped(SystemExit):
    """A solution may catch this, but its handler's first step raises it again."""


class Tracer:
    def __init__(self, source: str) -> None:
        self.source = source
        self.code = instrumented(source)
        self.enclosing: dict[int, tuple[int, ...]] = {}
        self.note_functions(self.code, ())

    def note_functions(self, code: CodeType, outer: tuple[int, ...]) -> None:
        """Notes the functions around each one. Lambdas and comprehensions have no steps."""
        self.enclosing[id(code)] = outer
        inner = outer if code is self.code else (*outer, id(code))
        for constant in code.co_consts:
            if isinstance(constant, CodeType) and not constant.co_name.startswith("<"):
                self.note_functions(constant, inner)

    def run(
        self, plan: Plan, input_path: str, more_builtins: dict[str, object] | None = None
    ) -> tuple[int, str]:
        """Gives the exit status and the trace."""
        recording = Recording(plan, self.enclosing)

        def on_error(error: BaseException) -> None:
            if not isinstance(error, SystemExit):
                recording.end(crash_record(error, self.source))

        def on_thread_error(failure: threading.ExceptHookArgs) -> None:
            on_error(failure.exc_value or SystemExit())
            usual_hook(failure)

        usual_hook, threading.excepthook = threading.excepthook, on_thread_error
        builtins = {**(more_builtins or {}), STEP: recording.stepper()}
        status = fresh.run(self.code, input_path, builtins, SPARE_FRAMES, on_error)
        threading.excepthook = usual_hook
        return status, recording.text()


class Recording:
    def __init__(self, plan: Plan, enclosing: dict[int, tuple[int, ...]]) -> None:
        self.plan = plan
        self.enclosing = enclosing
        self.values = Values(plan.width)
        self.records: list[str] = []
        self.last_written: dict[str, str] = {}
        self.ending: list[str] = []

    def end(self, record: dict[str, object]) -> None:
        self.ending = self.ending or ["!" + json.dumps(record, separators=(",", ":"))]

    def stop(self) -> None:
        self.end({"kind": "stopped"})
        raise Stopped

    def text(self) -> str:
        return "\n".join([*self.records, *self.ending, ""])

    def stepper(self) -> Callable[[str], None]:
        """A closure, whose variables are quicker to reach than an object's."""
        limit, start, visits = self.plan.steps, self.plan.start, self.plan.visits
        watched = str(self.plan.site)
        write = self.records.append
        visited: dict[str, int] = {}
        exhausted: set[str] = set()
        taken = 0

        def step(site: str) -> None:
            nonlocal taken, limit
            if taken >= limit:
                self.stop()
            taken += 1
            write(site)
            if site in exhausted or taken <= start:
                return
            visit = visited[site] = visited.get(site, 0) + 1
            if site != watched and visit > visits:
                exhausted.add(site)
                return
            self.snapshot(sys._getframe(1))
            if site == watched and visit >= self.plan.site_visits:
                limit = 0
                self.stop()

        return step

    def snapshot(self, frame: FrameType) -> None:
        depth, variables = self.visible_from(frame)
        write, last_written = self.records.append, self.last_written
        write(f"@{depth}")
        if self.plan.names:
            variables = {name: variables[name] for name in self.plan.names if name in variables}
        for name, value in variables.items():
            if type(value) in (int, list) or (is_data(value) and not name.startswith("__")):
                text = self.values.text(value)
                write(name if last_written.get(name) == text else f"{name}={text}")
                last_written[name] = text

    def visible_from(self, frame: FrameType) -> tuple[int, dict[str, object]]:
        """The depth of calls, and the variables, with those of the functions around this one."""
        scopes = [frame]
        wanted = list(self.enclosing[id(frame.f_code)])
        depth = 1
        caller = frame.f_back
        while caller:
            code = id(caller.f_code)
            depth += code in self.enclosing
            if code in wanted:
                wanted.remove(code)
                scopes.append(caller)
            caller = caller.f_back
        variables = dict(frame.f_globals)
        for scope in reversed(scopes):
            variables.update(scope.f_locals)
        return depth, variables
