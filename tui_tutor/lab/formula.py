"""Arithmetic that a lesson or a learner writes, evaluated without running any code."""

import ast
import re
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any, cast

import numpy as np
from simpleeval import InvalidExpression, SimpleEval

from tui_tutor.errors import TutorError, near_match
from tui_tutor.regression import sigmoid

MAX_LENGTH = 500
MAX_PARTS = 250

Names = Mapping[str, Any]

_AS_WRITTEN = str.maketrans(
    {"^": "**", "−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "²": "**2", "³": "**3", "≤": "<=", "≥": ">="}
)
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: np.add, ast.Sub: np.subtract, ast.Mult: np.multiply, ast.Div: np.divide, ast.Pow: np.float_power,
    ast.Mod: np.mod, ast.USub: np.negative, ast.UAdd: np.positive, ast.Not: np.logical_not,
    ast.Eq: np.equal, ast.NotEq: np.not_equal, ast.Lt: np.less, ast.LtE: np.less_equal,
    ast.Gt: np.greater, ast.GtE: np.greater_equal,
}  # fmt: skip
_SLIPS = {
    " = ": "To compare two values, write ==.",
    r"%\s*$": "Write a share as a decimal, as in 0.01 * best.mse.",
    ":": "After a colon goes just the number of decimals, as in {mse:2}.",
    r"\d[a-df-z(]|\w \w": "To multiply, write *.",
}
_GRAMMAR = (
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.And, ast.Or, ast.Compare, ast.IfExp),
    *(ast.Call, ast.Name, ast.Load, ast.Constant, *_OPERATORS),
)


def _nth(values: Any, row: float) -> Any:
    if row not in range(1, len(values) + 1):
        raise TutorError(f"There is no row {row:g}: rows run from 1 to {len(values)}.")
    return values[int(row) - 1]


BUILT_INS: dict[str, Any] = {
    "true": True,
    "false": False,
    "pi": np.pi,
    "abs": lambda value: np.abs(value),
    "sqrt": lambda value: np.sqrt(value),
    "exp": lambda value: np.exp(value),
    "ln": lambda value: np.log(value),
    "sin": lambda value: np.sin(value),
    "cos": lambda value: np.cos(value),
    "sigmoid": lambda value: sigmoid(np.asarray(value, dtype=float))[()],
    "weierstrass": lambda value: sum(0.6**k * np.cos(3.0**k * np.pi * value) for k in range(18)),
    "round": lambda value, places=0: np.round(value, int(np.clip(places, -15, 15))),
    "sum": lambda values: np.sum(values),
    "mean": lambda values: np.mean(values),
    "median": lambda values: np.median(values),
    "min": lambda first, *rest: reduce(np.minimum, rest, first) if rest else np.min(first),
    "max": lambda first, *rest: reduce(np.maximum, rest, first) if rest else np.max(first),
    "near": lambda value, target, within: np.abs(value - target) <= within * (1 + 1e-9),
    "nth": _nth,
}


class Formula(str):
    """An expression such as `mse <= 1.05 * best.mse`. Making one checks its grammar."""

    tree: ast.expr
    names: list[str]

    def __new__(cls, text: str) -> "Formula":
        formula = super().__new__(cls, text)
        nodes = _parse(text)
        formula.tree = cast(ast.expr, nodes[0])
        formula.names = [node.id for node in nodes if isinstance(node, ast.Name)]
        return formula

    def value(self, names: Names, part: ast.expr | None = None) -> Any:
        """A number, truth value, word or column: of the whole formula, or of one part of its tree."""
        evaluator = SimpleEval(operators=_OPERATORS)
        evaluator.names = evaluator.functions = _Scope(names)
        try:
            with np.errstate(all="ignore"):
                return evaluator.eval(self, previously_parsed=part or self.tree)
        except (InvalidExpression, TypeError, ValueError, IndexError, OverflowError):
            raise TutorError(f"The parts of '{self}' do not fit together. Check each function's inputs.") from None

    def numbers(self, names: Names) -> Any:
        """The value as an array of finite numbers."""
        try:
            values = np.asarray(self.value(names), dtype=float)
        except (TypeError, ValueError):
            raise TutorError(f"'{self}' is not a number.") from None
        if not np.isfinite(values).all():
            raise TutorError(f"'{self}' is undefined, or past the limit of 1e308.")
        return values

    def number(self, names: Names) -> float:
        if (values := self.numbers(names)).size != 1:
            raise TutorError(f"'{self}' is a whole column. Pick a row, as in x[1], or use mean() or sum().")
        return float(values.item())

    def holds(self, names: Names) -> bool:
        return bool(np.all(self.value(names)))


class _Scope:
    def __init__(self, names: Names) -> None:
        self._names = names

    def __getitem__(self, name: str) -> Any:
        if name in self._names:
            return self._names[name]
        if name in BUILT_INS:
            return BUILT_INS[name]
        raise TutorError(f"'{name}' is not a known name.{near_match(name, [*self._names, *BUILT_INS])}")


class _Flatten(ast.NodeTransformer):
    """Leaves nothing that reaches into Python: `best.w` becomes one name, `x[2]` a call, and every number a float."""

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self.visit(node.value)
        return ast.Name(f"{owner.id}.{node.attr}", ast.Load()) if isinstance(owner, ast.Name) else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        return ast.Call(ast.Name("nth", ast.Load()), [self.visit(node.value), self.visit(node.slice)], [])

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if isinstance(node.value, int | float):
            return ast.Constant(float(node.value))
        return node if isinstance(node.value, str) else ast.Pass()


def _parse(text: str) -> list[ast.AST]:
    """Every node of the expression's tree, the root first."""
    too_long = TutorError(f"An expression may have at most {MAX_LENGTH} characters and {MAX_PARTS} parts.")
    if len(text) > MAX_LENGTH:
        raise too_long
    try:
        tree = ast.parse(" ".join(text.translate(_AS_WRITTEN).split()), mode="eval").body
        nodes = list(ast.walk(_Flatten().visit(tree)))
    except RecursionError:
        raise too_long from None
    except (SyntaxError, ValueError, OverflowError, MemoryError):
        advice = next((f" {words}" for slip, words in _SLIPS.items() if re.search(slip, text)), "")
        raise TutorError(f"'{text}' cannot be read as an expression.{advice}") from None
    if len(nodes) > MAX_PARTS:
        raise too_long
    for node in nodes:
        if not isinstance(node, _GRAMMAR) or (isinstance(node, ast.Call) and not isinstance(node.func, ast.Name)):
            raise TutorError(f"'{text}' may hold only numbers, names, arithmetic, comparisons and functions.")
    return nodes
