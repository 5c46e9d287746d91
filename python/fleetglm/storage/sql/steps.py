"""Which parts of a graph get a name, and in which step each is computed."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from fleetglm.storage.sql import limits
from fleetglm.storage.sql.graph import Expr, in_order

# Before 3.46, SQLite's parser overflows at some 18 nested CASEs or 30 brackets.
_DEEPEST = 8
_LONGEST_RUN = 100
_RUNS = ({"+", "-"}, {"*", "/"}, {"and"}, {"or"})


class Step(NamedTuple):
    """`computed` may use what the step before has. `carried` are passed on from there."""

    computed: list[Expr]
    carried: list[Expr]


def continues_run(node: Expr) -> bool:
    """Whether its first operand needs no brackets, as in a + b - c."""
    return any(node.op in run and node.args[0].op in run for run in _RUNS)


def steps_to(root: Expr) -> list[Step]:
    nodes = list(in_order(root))
    steps = _scheduled(nodes, _named(nodes, 0))
    if _widest(steps) > limits.VALUES_IN_A_STEP:  # so small parts are written out each time
        steps = _scheduled(nodes, _named(nodes, 12))
    limits.check(_widest(steps), limits.VALUES_IN_A_STEP, "values at once")
    return steps


def _widest(steps: list[Step]) -> int:
    return max((len(x.computed) + len(x.carried) for x in steps), default=0)


def _named(nodes: list[Expr], small: int) -> set[Expr]:
    uses = Counter(arg for node in nodes for arg in node.args)
    named: set[Expr] = set()
    shapes: dict[Expr, tuple[int, int, int]] = {}  # nesting, height and size
    for node in nodes:
        inner = [shapes[arg] for arg in node.args]
        nestings = [x[0] + 1 for x in inner]
        if continues_run(node):
            nestings[0] -= 1
        nesting = max(nestings, default=0)
        height, size = max((x[1] for x in inner), default=0) + 1, sum(x[2] for x in inner) + 1
        is_shared = uses[node] > 1 and size > small
        is_deep = nesting >= _DEEPEST or height >= _LONGEST_RUN
        if node.args and node is not nodes[-1] and not node.needs_guard and (is_shared or is_deep):
            named.add(node)
            nesting, height, size = 0, 1, 1
        shapes[node] = nesting, height, size
    return named


def _scheduled(nodes: list[Expr], named: set[Expr]) -> list[Step]:
    ready: dict[Expr, int] = {}  # how many steps come before it can be read
    for node in nodes:
        ready[node] = max((ready[arg] for arg in node.args), default=0) + (node in named)
    count = ready[nodes[-1]]
    limits.check(count, limits.STEPS, "steps in a row")
    # Each is computed as late as it can be, so that little is carried.
    first, last = {nodes[-1]: count}, {nodes[-1]: count}
    steps = [Step([], []) for _ in range(count)]
    for node in reversed(nodes):
        if node in named:
            at = first[node] - 1
            steps[at].computed.insert(0, node)
            for step in steps[at + 1 : last[node]]:
                step.carried.insert(0, node)
            first[node] = last[node] = at
        for arg in node.args:
            first[arg] = min(first.get(arg, count), first[node])
            last[arg] = max(last.get(arg, 0), last[node])
    return steps
