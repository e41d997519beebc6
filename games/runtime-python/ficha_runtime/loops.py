"""Lets an endless loop be caught in the act. WebAssembly has no signals, so each loop must ask."""

import ast
from collections.abc import Callable, Iterator
from itertools import chain, repeat

TURN = "__ficha_turn__"
"""The name of what each loop calls at the start of every turn."""

_TURNS_BETWEEN_CHECKS = 100
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def watch(tree: ast.AST) -> None:
    """Adds the call to every loop in `tree`."""
    for loop in _loops(tree):
        name = ast.copy_location(ast.Name(TURN, ast.Load()), loop)
        call = ast.copy_location(ast.Call(name, [], []), loop)
        loop.body.insert(0, ast.copy_location(ast.Expr(call), loop))


def turn_counter(check: Callable[[], None]) -> Callable[[], None]:
    """What to call `TURN`. It calls `check` now and then, and otherwise runs no Python code."""

    def batches() -> Iterator[Iterator[None]]:
        while True:
            yield repeat(None, _TURNS_BETWEEN_CHECKS)
            check()

    return chain.from_iterable(batches()).__next__


def while_around(tree: ast.AST, line: int) -> int | None:
    """The line of the outermost `while` that holds `line`."""
    loops = (loop for loop in _loops(tree) if isinstance(loop, ast.While))
    return next(
        (loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)), None
    )


def _loops(node: ast.AST) -> Iterator[ast.For | ast.While]:
    """Outer ones first. Unlike `ast.walk` it skips expressions, which are most of a tree."""
    for block in _BLOCKS:
        for inner in getattr(node, block, ()):
            if isinstance(inner, ast.For | ast.While):
                yield inner
            yield from _loops(inner)
