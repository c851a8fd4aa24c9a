"""One sheet of an xlsx workbook, written out as tab-separated lines so that one reader serves every format."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from tui_tutor.errors import TutorError
from tui_tutor.tables import limits
from tui_tutor.tables.dialect import Dialect
from tui_tutor.tables.naming import find_name
from tui_tutor.text import inert

_WIDE_CELL = re.compile(rb' r="([A-Z]{2,3})\d+"[^>/]*>')
_ROW = re.compile(rb'row r="(\d{1,12})"[^>/]*>')


def sheet_lines(data: bytes, dialect: Dialect, progress: Callable[[float], None]) -> tuple[list[str], list[str]]:
    """A line for each row, from row 1, and notes for the user."""
    try:
        _check_unpacked(data)
        sheet, notes = _choose_sheet(CalamineWorkbook.from_filelike(io.BytesIO(data)), dialect.sheet)
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise TutorError("This zip file is damaged or is not an xlsx workbook. Save it again as xlsx or CSV.") from None
    mark = "," if dialect.decimal == "comma" else "."
    lines: list[str] = []
    for row in sheet.iter_rows() if sheet.height else ():
        if len(lines) % 5000 == 0:
            progress(0.5 + 0.5 * min(len(lines) / sheet.height, 1))
        lines.append("\t".join([_cell_text(cell, mark) for cell in row]))
    return lines, notes


def _check_unpacked(data: bytes) -> None:
    """Calamine sets aside memory for every cell up to the farthest one, and aborts the process if it cannot."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise zipfile.BadZipFile
        limits.check_size(sum(part.file_size for part in archive.infolist()), "Unpacked, the workbook")
        for part in archive.infolist():
            xml = archive.read(part)  # fails if the part understates its size
            width = max(map(_column_number, set(_WIDE_CELL.findall(xml))), default=26)
            height = max(map(int, _ROW.findall(xml)), default=0)
            limits.check_limit(width * height, limits.MAX_SHEET_CELLS, "cells", "The area in use on a sheet")


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def _choose_sheet(book: CalamineWorkbook, wanted: str | None) -> tuple[CalamineSheet, list[str]]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [inert(sheet.name) for sheet in sheets]
    if wanted is not None:
        return book.get_sheet_by_name(sheets[find_name(wanted, names, "sheet")].name), []
    for entry, name in zip(sheets, names, strict=True):
        if entry.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(entry.name)
        if sheet.width > 1 and sheet.height > 1:
            others = ", ".join(other for other in names if other != name)
            return sheet, [f"Read the sheet {name}. Use --sheet for another: {others}."] if others else []
    raise TutorError("No sheet in this workbook holds a table of two or more columns.")


def _cell_text(cell: object, mark: str) -> str:
    if isinstance(cell, float):
        text = repr(cell).removesuffix(".0")
        # The extra zero keeps 1.234 from being taken for a thousand and more.
        return (text + "0" if text[-4:-3] == "." and "e" not in text else text).replace(".", mark)
    text = " ".join(str(cell).split())
    return '"' + text.replace('"', '""') + '"' if '"' in text else text
