"""Columns, frames and sources of rows."""
