"""What a model tells the reader of a text file, so that no column's type is left to a guess."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from fleetglm.data.column_types import NUMBER, TEXT
from fleetglm.data.sources.base import Reading
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.learner import Learner
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.schema import FormulaSchema
from fleetglm.design.formula.uses import COMPARE, texts_in


def for_training(learner: Learner) -> Reading:
    """What the formula declares."""
    uses, named = learner.uses, defaultdict[str, set[str]](set)
    for _, node, options in (*learner.outline.variables, *learner.outline.beside.values()):
        texts = _texts(node)
        if options is not None:
            given = (options.contrast.level, options.first, *(options.levels or ()))
            texts.update(level for level in given if isinstance(level, str))
        for name in node.columns() if texts else ():
            named[name] |= texts
    return Reading(uses.labels, uses.text, uses.words, clocks=uses.clocks, levels=dict(named))


def for_scoring(schemas: Iterable[FormulaSchema]) -> Reading:
    """The types of training, and the levels that it saw."""
    kinds, named = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    for schema in schemas:
        types, uses = dict(schema.types), schema.uses
        for variable in (*schema.variables, *schema.offsets, *schema.side.values()):
            node, texts = variable.node, _texts(variable.node)
            if isinstance(variable, Factor):
                texts.update(level for level in variable.levels if isinstance(level, str))
                if node.kind == "column":  # for a file from before types were saved
                    types.setdefault(node.name, TEXT if texts else NUMBER)
            for name in node.columns() if texts else ():
                named[name] |= texts
        for term in schema.levelled:
            for key, alphabet in zip(term.keys, term.grouping.alphabets, strict=True):
                levels = alphabet.levels if alphabet.kind != "number" else ()
                for name in key.node.columns():
                    named[name] |= _texts(key.node) | {x for x in levels if isinstance(x, str)}
        for name in {*schema.columns, *(x for y in schema.side.values() for x in y.node.columns())}:
            if (own := types.get(name)) is None:
                kinds["text" if name in uses.text else "words" * (name in uses.words)].add(name)
            elif own.kind == "date":
                kinds["dates"].add(name)
            elif own.holds_text:
                kinds["text"].add(name)
                named[name].update(map(str, own.levels))
            elif name in uses.labels or own.kind == "boolean":
                kinds["codes"].add(name)
            else:
                kinds["numbers"].add(name)
    return Reading(
        text=kinds["text"],
        words=kinds["words"],
        codes=kinds["codes"] - kinds["numbers"],
        dates=kinds["dates"],
        levels={name: named[name] for name in kinds["text"] | kinds["words"]},
    )


def _texts(node: Node) -> set[str]:
    """Those that a column is compared with, as against those that fill its gaps."""
    steps = (step for step in node.walk() if step.name in (*COMPARE, "factor"))
    return {text for step in steps for arg in step.args[:2] for text in texts_in(arg)}
