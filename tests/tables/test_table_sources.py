"""Encodings, workbooks, limits and files that are not tables."""

import io
import random
import subprocess
import sys
import zipfile

import pytest

from tui_tutor.decoding import decode
from tui_tutor.errors import TutorError
from tui_tutor.tables import Dialect, limits, read_table


def workbook(**sheets):
    """An xlsx file from {cell reference: value} for each sheet."""

    def row(ref, value):
        inner = f't="inlineStr"><is><t>{value}</t></is>' if isinstance(value, str) else f't="n"><v>{value}</v>'
        return f'<row r="{ref.lstrip("ABCDFX")}"><c r="{ref}" {inner}</c></row>'

    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
        link = f'<Relationship Id="{{}}" Type="{kind}/{{}}" Target="{{}}"/>'.format
        links = "".join(link(name, "worksheet", f"worksheets/{name}.xml") for name in sheets)
        listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
        root = link("book", "officeDocument", "xl/workbook.xml")
        archive.writestr("_rels/.rels", f"<Relationships>{root}</Relationships>")
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        archive.writestr("xl/workbook.xml", f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>')
        for name, cells in sheets.items():
            rows = "".join(row(*cell) for cell in cells.items())
            archive.writestr(f"xl/worksheets/{name}.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")
    data.seek(0)
    return data


FLATS = {"B3": "x", "C3": "y", "B4": 1.234, "C4": "2,5", "B5": 2, "C5": "n/a", "B6": 3.456, "C6": "4,5"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["é", "a,b\n£1,£2\n£3,£4\n", "m²;€\n1;2\n", "1,2\n" * 3000 + "°", ""], ids=len)
def test_decoding(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_decoding_keeps_formulas():
    assert decode("ŷ = w·x → α₁ ▓▓".encode()) == "ŷ = w·x → α₁ ▓▓"


def test_imports_stay_light():
    program = (
        "import sys, tui_tutor.decoding; assert 'numpy' not in sys.modules; "
        "import tui_tutor.tables; assert 'python_calamine' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("decimal", [None, "comma"])
def test_a_sheet_keeps_its_numbers_and_row_numbers(decimal):
    table = read_table(workbook(cover={"A1": "Hello"}, flats=FLATS), Dialect(decimal=decimal))
    found = table.select([0], 1)
    assert (table.names, found.x.tolist(), found.y.tolist()) == (["x", "y"], [[1.234], [3.456]], [2.5, 4.5])
    assert "--sheet" in found.notes[0]
    assert "line 5" in found.notes[1]


def test_the_sheet_flag():
    sheets = {"flats": FLATS, "cars": {"A1": "speed", "B1": "stop", "A2": 1, "B2": 2}, "blank": {}}
    assert read_table(workbook(**sheets), Dialect(sheet="CARS")).names == ["speed", "stop"]
    for sheet, cause in [("car", "Did you mean cars"), ("3", "empty")]:
        with pytest.raises(TutorError, match=cause):
            read_table(workbook(**sheets), Dialect(sheet=sheet))


def test_a_far_flung_cell_is_refused_before_memory_is_set_aside(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SHEET_CELLS", 100_000)
    with pytest.raises(TutorError, match="area in use"):
        read_table(workbook(flats={**FLATS, "XFD10": 1}))


def test_size_limits(monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "MAX_BYTES", 2**20)
    monkeypatch.setattr(limits, "MAX_LINES", 10)
    large = tmp_path / "large.csv"
    large.write_bytes(b"1,2\n" * 300_000)
    for source, cause in [
        (large, "limit of 1 MB"),
        (io.BytesIO(large.read_bytes()), "limit of 1 MB"),
        (io.BytesIO(b"1,2\n" * 11), "limit of 10 lines"),
        (io.BytesIO(b"1," * 2500), "limit of 2,000 columns"),
        (workbook(flats={"A1": "a" * 2**20}), "Unpacked.*limit of 1 MB"),
    ]:
        with pytest.raises(TutorError, match=cause):
            read_table(source)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(random.Random(0).randbytes(5000), "binary"), (b"PK\x03\x04 cut short", "damaged"), (b'[{"x": 1}]', "JSON")],
    ids=["binary", "zip", "json"],
)
def test_other_formats_are_refused(data, cause):
    with pytest.raises(TutorError, match=cause):
        read_table(io.BytesIO(data))


def test_paths_that_are_not_files(tmp_path):
    for path, cause in [(tmp_path / "gone.csv", "no file"), (tmp_path, "directory")]:
        with pytest.raises(TutorError, match=cause):
            read_table(path)


def test_progress_rises_to_one():
    opening, reading = [], []
    read_table(io.BytesIO(b"1,2\n" * 5000), progress=opening.append).select([0], 1, progress=reading.append)
    for steps in (opening, reading):
        assert steps == sorted(steps)
        assert 0 <= steps[0] < steps[-1] == 1
