"""Text files and workbooks, whose layout and types have to be found out."""
