"""A chunk's raw columns, and how they are copied, stored and handed on."""
