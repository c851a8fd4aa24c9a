from tests.player import Player, write_lesson

STEP = "- {id: look, kind: explain, scene: {data: d}, say: 'The mean is {mean(y)}.'}"


def test_an_unusable_row_is_a_fault_until_the_author_accepts_it(command, tmp_path):
    (tmp_path / "t.csv").write_text("x,y\n1,2\n2,3O\n3,4\n4,6\n5,8\n")
    ran = command("check", write_lesson(tmp_path, STEP, "{file: t.csv}"))
    assert (ran.status, "line 3" in ran.err, "skipped: 1" in ran.err) == (1, True, True)
    assert command("check", write_lesson(tmp_path, STEP, "{file: t.csv, skipped: 1}")).status == 0


def test_an_ambiguous_file_is_settled_by_the_key_that_the_error_names(command, tmp_path):
    (tmp_path / "t.csv").write_text("x\ty\n1\t1,200\n2\t1,400\n")
    assert "decimal: comma" in command("check", write_lesson(tmp_path, STEP, "{file: t.csv}")).err
    assert "The mean is 1.3." in Player.of(write_lesson(tmp_path, STEP, "{file: t.csv, decimal: comma}")).words


def test_a_stand_in_for_missing_is_settled_by_a_key(command, tmp_path):
    (tmp_path / "t.csv").write_text("x,y\n1,2\n2,-999\n3,4\n")
    assert "missing: -999" in command("check", write_lesson(tmp_path, STEP, "{file: t.csv}")).err
    assert "The mean is 3." in Player.of(write_lesson(tmp_path, STEP, "{file: t.csv, missing: -999, skipped: 1}")).words


def test_a_bundled_id_is_refused_for_another_lesson(command, tmp_path):
    path = write_lesson(tmp_path, STEP)
    path.write_text(path.read_text().replace("id: trial", "id: lesson2"))
    assert "taken by a bundled lesson" in command("check", path).err
