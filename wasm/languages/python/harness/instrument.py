"""Puts a call before each statement of a solution. That is far cheaper than `sys.settrace`."""

from __future__ import annotations

import ast
from collections import Counter
from types import CodeType

from .script import SOLUTION

# The builtin that is called with each site, as text. No source can spell its name.
STEP = "<step>"


def instrumented(source: str) -> CodeType:
    tree = ast.parse(source, SOLUTION)
    Instrumenter().descend(tree, None)
    return compile(ast.fix_missing_locations(tree), SOLUTION, "exec", dont_inherit=True)


class Instrumenter:
    def __init__(self) -> None:
        self.sites_on_line: Counter[int] = Counter()

    def descend(self, node: ast.AST, loop_test: ast.stmt | None) -> None:
        """`loop_test` is the step to take before the enclosing `for` asks for its next item."""
        for field, children in ast.iter_fields(node):
            if field in ("handlers", "cases"):
                for child in children:
                    self.descend(child, loop_test)
            elif field in ("body", "orelse", "finalbody"):
                children[:] = self.block(children, loop_test)

    def block(self, statements: list[ast.stmt], loop_test: ast.stmt | None) -> list[ast.stmt]:
        return [each for statement in statements for each in self.stepped(statement, loop_test)]

    def stepped(self, statement: ast.stmt, loop_test: ast.stmt | None) -> list[ast.stmt]:
        if is_declaration(statement):
            return [statement]
        call = self.step_call(statement)
        step = ast.copy_location(ast.Expr(call), statement)
        if isinstance(statement, ast.While):
            statement.test = ast.BoolOp(ast.Or(), [call, statement.test])
            statement.body = self.block(statement.body, None)
            statement.orelse = self.block(statement.orelse, loop_test)
            return [statement]
        if isinstance(statement, (ast.For, ast.AsyncFor)):
            statement.body = [*self.block(statement.body, step), step]
            statement.orelse = self.block(statement.orelse, loop_test)
        elif isinstance(statement, ast.Continue) and loop_test:
            return [step, loop_test, statement]
        else:
            self.descend(statement, loop_test)
        return [step, statement]

    def step_call(self, statement: ast.stmt) -> ast.expr:
        line = statement.lineno
        site = 100 * line + min(self.sites_on_line[line], 99)
        self.sites_on_line[line] += 1
        call = ast.Call(ast.Name(STEP, ast.Load()), [ast.Constant(str(site))], [])
        return ast.copy_location(call, statement)


def is_declaration(statement: ast.stmt) -> bool:
    """Whether it does nothing when it runs. Some of these must also stay first in their block."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant) and isinstance(statement.value.value, str)
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    return isinstance(statement, (ast.Global, ast.Nonlocal))
