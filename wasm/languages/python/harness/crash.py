"""Says where and how a solution crashed, as the last record of a trace."""

from __future__ import annotations

import ast
import re
import traceback
from collections.abc import Iterator
from itertools import islice
from types import TracebackType
from typing import Any

from .script import SOLUTION, links_of

HARMLESS_CALLS = re.compile(r"abs|int|len|max|min|.*\.index")

# Stands for the value of an expression that cannot be worked out again.
UNKNOWN = object()


def crash_record(error: BaseException, source: str) -> dict[str, object]:
    message = traceback.format_exception_only(type(error), error)[-1].strip().split("\n")[0]
    other: dict[str, object] = {"kind": "other", "message": message}
    own = [link for link in links_of(error) if link.tb_frame.f_code.co_filename == SOLUTION]
    if not own:
        return other
    return {"line": own[-1].tb_lineno, **(Scene(own[-1], source).explain(error) or other)}


class Scene:
    """The expression that failed, and the variables as it left them."""

    def __init__(self, link: TracebackType, source: str) -> None:
        self.source = source
        self.variables = {**link.tb_frame.f_globals, **link.tb_frame.f_locals}
        self.suspects = list(failing_nodes(link, ast.parse(source)))

    def explain(self, error: BaseException) -> dict[str, object] | None:
        words = str(error)
        if isinstance(error, RecursionError):
            return {"kind": "recursion"}
        if isinstance(error, (IndexError, KeyError, ValueError)) and re.search(r"\bempty\b", words):
            return {"kind": "empty", **self.only_container()}
        if isinstance(error, IndexError):
            return {"kind": "index", **(self.bad_index() or self.only_container())}
        if isinstance(error, KeyError) or (
            isinstance(error, ValueError) and re.search("not in|not found", words)
        ):
            return {"kind": "missing", **self.only_container()}
        if isinstance(error, (TypeError, AttributeError)) and "NoneType" in words:
            return {"kind": "null", **self.none_operand()}
        return None

    def accesses(self) -> Iterator[tuple[ast.expr, ast.expr | None]]:
        """Each container that a suspect reaches into, and with what."""
        for node in self.suspects:
            if isinstance(node, ast.Subscript):
                yield node.value, node.slice
            elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                if not ast.unparse(node.func).startswith("heapq."):
                    yield node.func.value, next(iter(node.args), None)

    def only_container(self) -> dict[str, object]:
        containers = [container for container, _ in self.accesses()]
        return self.named(containers[0]) if len(containers) == 1 else {}

    def bad_index(self) -> dict[str, object] | None:
        for container, subscript in self.accesses():
            items, index = self.value_of(container), subscript and self.value_of(subscript)
            if isinstance(index, int) and hasattr(items, "__len__") and not isinstance(items, dict):
                if not -len(items) <= index < len(items):
                    return {**self.named(container), "index": int(index), "size": len(items)}
        return None

    def none_operand(self) -> dict[str, object]:
        for node in self.suspects:
            for operand in ast.iter_child_nodes(node):
                if isinstance(operand, (ast.Name, ast.Attribute, ast.Subscript)):
                    if self.value_of(operand) is None:
                        return self.named(operand)
        return {}

    def named(self, node: ast.expr) -> dict[str, object]:
        return {"name": ast.get_source_segment(self.source, node)}

    def value_of(self, node: ast.expr) -> Any:
        calls = [ast.unparse(part.func) for part in ast.walk(node) if isinstance(part, ast.Call)]
        if not all(map(HARMLESS_CALLS.fullmatch, calls)):
            return UNKNOWN
        try:
            return eval(ast.unparse(node), self.variables)
        except Exception:
            return UNKNOWN


def failing_nodes(link: TracebackType, tree: ast.AST) -> Iterator[ast.expr]:
    """Before 3.11, Python knows the line but not the columns."""
    end = None
    if positions := getattr(link.tb_frame.f_code, "co_positions", None):
        _, end_line, column, end_column = next(islice(positions(), link.tb_lasti // 2, None))
        end = (column, end_line, end_column)
    for node in ast.walk(tree):
        if isinstance(node, ast.expr) and node.lineno == link.tb_lineno:
            if end in (None, (node.col_offset, node.end_lineno, node.end_col_offset)):
                yield node
