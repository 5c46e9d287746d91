"""A multiplicative model as tables, whose relativities multiply out to its predictions."""
