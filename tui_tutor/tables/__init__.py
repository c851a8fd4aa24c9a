"""A person's file, read into named numeric columns."""

from tui_tutor.tables.dialect import Dialect
from tui_tutor.tables.table import Columns, Table, read_table

__all__ = ["Columns", "Dialect", "Table", "read_table"]
