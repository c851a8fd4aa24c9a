"""Finding the table among titles, comments and footers."""

import io

import pytest

from tui_tutor.errors import TutorError
from tui_tutor.tables import Dialect, read_table


def opened(text, **dialect):
    return read_table(io.BytesIO(text.encode()), Dialect(**dialect))


def xy(text, **dialect):
    table = opened(text, **dialect)
    return table.select(*table.default_columns(["x"], "y"))


SAME_TABLE = {
    "padded": "  x ,  y \n 1 , 2 \n 3 , 5\n 6 , 7\n",
    "comma and tab": "x,\ty\n1,\t2\n3,\t5\n6,\t7\n",
    "markdown": "```\n| x | y |\n|---|--:|\n| 1 | 2 |\n| 3 | 5 |\n| 6 | 7 |\n```\n",
    "declared separator": "sep=:\nx:y\n1:2\n3:5\n6:7\n",
    "trailing separator": "x;y;\n1;2;\n3;5;\n6;7;\n;;\n",
    "trailing separator on rows only": "x,y\n1,2,\n3,5,\n6,7,\n",
    "title": "Sales, 2024\n\nx,y\n1,2\n3,5\n6,7\n",
    "details like rows": "Source,survey\nRows,3\n\nx,y\n1,2\n3,5\n6,7\n",
    "padded details": "Export,,\nYear,2024,\nname,x,y\na,1,2\nb,3,5\nc,6,7\n",
    "counts above": "3 2\nx y\n1 2\n3 5\n6 7\n",
    "group names": "in,in,out\nname,x,y\na,1,2\nb,3,5\nc,6,7\n",
    "units row": "x,y\ns,m/s\n1,2\n3,5\n6,7\n",
    "units in words": "x,y\nseconds,mV\n1,2\n3,5\n6,7\n",
    "numbered columns": "x,y\n(1),(2)\n1,2\n3,5\n6,7\n",
    "questions under names": "who,town,x,y\nName?,From?,How long?,How far?\na,p,1,2\nb,q,3,5\nc,r,6,7\n",
    "short markdown rule": "| n | x | y |\n|:-|:-:|-:|\n| a | 1 | 2 |\n| b | 3 | 5 |\n| c | 6 | 7 |\n",
    "comments": "# 1,2\nx,y\n1,2\n# after lunch\n3,5\n6,7\n# end\n",
    "header in a comment": "# x y\n1 2\n3 5\n6 7\n",
    "hash as data": "rank,x,y\n#1,1,2\n#2,3,5\n#3,6,7\n",
    "row names": '"x" "y"\n"1" 1 2\n"2" 3 5\n"4" 6 7\n',
    "row names with commas": '"x","y"\n"1",1,2\n"2",3,5\n"4",6,7\n',
    "aligned words": "town  x  y\nSt Ives  1  2\nEly  3  5\nOld Sarum  6  7\n",
    "words at the end": "x y car\n1 2 small red van\n3 5 bus\n6 7 old cab\n",
    "line break in a cell": 'x,note,y\n1,"a\n8,8,8\nb",2\n3,c,5\n6,d,7\n',
    "stray quote": 'x,y,note\n1,2,"big\n3,5,c\n6,7,d\n',
    "total": "name,x,y\na,1,2\nb,3,5\nc,6,7\nTotal,10,14\n",
    "total and more": "name,x,y\na,1,2\nb,3,5\nc,6,7\nMean,3.3,4.7\nMax,6,7\n\nFrom a survey, 2020\n",
    "remark below": "x y\n1 2\n3 5\n6 7\n\nSource: survey 2020\n",
    "a person called Max": "name,x,y\nAl,1,2\nBo,3,5\nMax,6,7\n",
    "total as a category": "kind,x,y\nTotal,1,2\nPart,3,5\nTotal,6,7\n",
}


@pytest.mark.parametrize("kind", SAME_TABLE)
def test_same_result_as_a_clean_file(kind):
    found = xy(SAME_TABLE[kind])
    assert (found.x.tolist(), found.y.tolist(), found.skipped) == ([[1], [3], [6]], [2, 5, 7], 0)


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("title", "line 3"),
        ("total", "footer from line 5"),
        ("row names", "label"),
        ("total as a category", "Check line 2"),
    ],
)
def test_guesses_are_reported(kind, said):
    assert said in " ".join(xy(SAME_TABLE[kind]).notes)


def test_an_unlabelled_total_is_skipped():
    found = xy("x,y\n1,2\n2,3\n3,5\n4,4\n5,9\n15,23\n")
    assert (found.y.tolist(), found.skipped) == ([2, 3, 5, 4, 9], 1)


def test_a_last_row_without_a_label_is_skipped_if_it_adds_up_and_otherwise_pointed_out():
    assert xy("name,x,y\na,1,2\nb,3,5\n,2,3.5\n").y.tolist() == [2, 5]
    assert "Check line 4" in xy("name,x,y\na,1,2\nb,3,5\n,2,4\n").notes[0]


def test_a_time_of_day_between_spaces_is_not_taken_for_the_next_column():
    table = opened("x y\n2024-01-01 10:00 2\n2024-01-02 11:00 3\n")
    assert table.select([0], 2).y.tolist() == [2, 3]


def test_skipped_rows_come_with_lines_and_reasons():
    found = xy('x,y,note\nabout 1,2,\n\n2,NA,"a\nb"\n3,4,\n1,200,5,c\n5,?,\n#6,6,\n#N/A,1,\n7,8,\n')
    assert (found.y.tolist(), found.skipped) == ([4, 8], 6)
    assert found.notes == [
        "Skipped 1 row (line 2): x is not a number, such as 'about 1'.",
        "Skipped 2 rows (lines 4, 8): y is missing, such as 'NA'.",
        "Skipped 1 row (line 7): not 3 cells like the other rows, such as '1,200,5,c'.",
        "Skipped 1 row (line 9): marked as a comment by #.",
        "Skipped 1 row (line 10): x is missing, such as '#N/A'.",
    ]


@pytest.mark.parametrize("fault", ["1,2,3", "1,inf", "nan,1", "1,1e999", "1,1_0", "1"])
def test_one_fault_deep_in_a_tidy_file_is_found(fault):
    found = xy("x,y\n" + "1,2\n" * 4500 + fault + "\n" + "3,4\n" * 100)
    assert (len(found.y), found.skipped) == (4600, 1)
    assert "line 4502" in found.notes[0]


def test_an_unquoted_thousands_comma_does_not_shift_cells():
    found = xy("x,y,note\n1,900,a\n2,950,\n3,1,200,\n4,980,b\n5,990,c,\n")
    assert (found.y.tolist(), found.skipped) == ([900, 950, 980, 990], 1)


def test_jottings_beside_the_table_are_not_offered():
    assert opened("x,y,,\n1,2,,\n3,5,slope,0.97\n6,7,,\n").default_columns([], None) == ([0], 1)


def test_a_short_line_of_counts_is_not_a_header():
    assert opened("2,5,red\n1.5,2,3,4,5,0\n2.5,3,4,5,6,1\n").select([0], 5).y.tolist() == [0, 1]


def test_a_gap_between_spaces_does_not_shift_cells():
    found = xy("x y z\n1 2 3\n4   6\n7 8 9\n")
    assert (found.y.tolist(), found.skipped) == ([2, 8], 1)


def test_a_gap_between_tabs_in_the_first_row_is_a_missing_cell():
    found = opened("1\t\t3\n" + "4\t5\t6\n" * 9).select([0], 2)
    assert (found.y.tolist(), found.skipped) == ([3] + [6] * 9, 0)


def test_numbers_may_start_far_down():
    found = xy("x,y\n" + "NA,NA\n" * 400 + "1,2\n" * 100)
    assert (len(found.y), found.skipped) == (100, 400)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("land,2019,2020\na,1,2\nb,3,4\n", ["land", "2019", "2020"]),
        (",0,1\n0,1.5,2\n1,3.5,4\n", ["column 1", "0", "1"]),
        ("land,Jan-24,Feb-24\na,1,2\nb,3,4\n", ["land", "Jan-24", "Feb-24"]),
        ("1st,2nd\n1,2\n3,4\n", ["1st", "2nd"]),
        ("floor area  price paid\n1 2\n3 4\n", ["floor area", "price paid"]),
        ("Some data of mine\n1 2\n3 4\n", ["column 1", "column 2"]),
        ("a,a\n1,2\n3,4\n", ["a", "a (2)"]),
        ("NA,2\n3,4\n", ["column 1", "column 2"]),
    ],
)
def test_names(text, names):
    table = opened(text)
    assert (table.names, len(table.preview(9))) == (names, 2)


def test_the_header_flag_settles_a_doubtful_first_row():
    text = "0,1\n1.5,2.5\n3.5,4.5\n"
    with pytest.raises(TutorError, match="--header or --no-header"):
        opened(text)
    assert opened(text, header=True).preview(1) == [["1.5", "2.5"]]
    assert opened(text, header=False).preview(1) == [["0", "1"]]


def test_the_separator_flag():
    assert xy("x:y\n1:2\n3:4\n", separator=":").y.tolist() == [2, 4]
    assert xy("x\ty\n1\t2\n", separator="tab").y.tolist() == [2]
    with pytest.raises(TutorError, match="one character"):
        opened("x,y\n1,2\n", separator="::")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n \n", "empty"),
        ("x,y\n", "no rows of numbers"),
        ("x:y\n1:2\n", "only one column.*--separator"),
        ("x,y\n1,5,2,5\n2,5,3,5\n", "2 names but the rows have 4"),
        ("x,y\n1,2,500\n2,3,400\n", "2 names but the rows have 3"),
        ("x,y\n1,2\n3,4\n\na,b\n5,6\n7,8\n", "Line 5.*second table"),
        ("x,y\n1,NA\nNA,2\n", "No usable rows.*y is missing"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(TutorError, match=cause):
        xy(text)
