"""A model as one SQL expression.

`scoring` makes a `graph` of the model that knows no database. `steps` names the parts of it that
are used twice, and `writing` makes a sqlglot tree of them, as the entry in `dialects` asks.
"""
