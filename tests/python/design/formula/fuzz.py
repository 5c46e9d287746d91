"""Feeds the parser damaged and random formulas. Run it with a number of seconds."""

import random
import sys
import time
import warnings
from pathlib import Path

from fleetglm import families
from fleetglm.design.formula import Learner, needs
from fleetglm.design.formula.expressions import parse_expression
from fleetglm.design.formula.syntax import parse
from fleetglm.design.formula.tokens import tokens_of
from fleetglm.design.formula.trees import spell
from fleetglm.errors import FormulaError

FORMULAS = (Path(__file__).parent / "r_formulas.txt").read_text().splitlines()
FORMULAS += [
    "y ~ I(x if a and not b or k in [1, 2] else -z) + {x[1:2, ::3]} + g.str[:1] + . - Q('x')",
    "y ~ C(g, Treatment(-1), levels=['a', r'\\d']) + I(g.map({'a': 1, 'b': (2,)})) + (1 | g)",
]
ODD = [
    *"~()[]{}`'\"\\,.:=!&|^%$#@;<>*/+-_ \n\0éß\u0301\ud800٣²",
    "::",
    "lambda",
    "1e",
    "0x",
    "9" * 500,
]
WORDS = sorted({token.text for text in FORMULAS for token in tokens_of(text)}) + ODD
COLUMNS = ["y", "x", "z", "a", "b", "k", "n", "g", "h", "f", "o", "m", "gm", "flag", "day"]


def damaged(random):
    words = [token.text for token in tokens_of(random.choice(FORMULAS))]
    for _ in range(random.choice([1, 1, 1, 2, 3, 8])):
        start = random.randrange(len(words) + 1)
        stop = start + random.choice([0, 0, 1, 1, 4])
        other = [token.text for token in tokens_of(random.choice(FORMULAS))][2:]
        repeats = random.choice([2, 60, 300, 30_000]) if random.random() < 0.02 else 1
        choices = [], [random.choice(WORDS)], other, ["(", *other, ")"], words[start:stop] * 2
        words[start:stop] = (random.choice(choices) * repeats)[:100_000]
    return random.choice([" ", " ", ""]).join(words)


def check(formula):
    """Whether it is accepted. A label must mean what the text that it came from does."""
    try:
        atoms = parse(formula).atoms()
        needs(formula)
        with warnings.catch_warnings(action="ignore"):
            Learner(formula, COLUMNS, side={}, family=families.Binomial())
    except FormulaError:
        return False
    for atom in atoms:
        assert atom.tree is None or spell(parse_expression(atom.label), plainly=True) == atom.key
    return True


def main(seconds):
    source, stop = random.Random(), time.monotonic() + seconds
    n_tried = n_accepted = slowest = 0
    while (start := time.monotonic()) < stop:
        formula = damaged(source)
        try:
            n_accepted += check(formula)
        except Exception:
            print(ascii(formula[:2000]))
            raise
        n_tried, slowest = n_tried + 1, max(slowest, time.monotonic() - start)
    print(f"{n_tried:,} tried, {n_accepted:,} accepted; the slowest took {slowest:.2f} s")


if __name__ == "__main__":
    main(float(sys.argv[1]))
