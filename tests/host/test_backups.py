import zipfile

from euchre_host.saves import from_backup, from_folder


def test_a_restore_keeps_what_it_replaces(switch_on, saves, euchre, tmp_path):
    handheld, backup = switch_on(), tmp_path / "backup.zip"
    handheld.keys("ok ok")
    earlier = from_folder(saves)
    euchre("backup", backup, "--state", saves)
    handheld.keys("ok " * 20)
    later = from_folder(saves)
    euchre("backup", backup, "--state", saves, fails="add --force")
    euchre("restore", backup, "--state", saves)
    [kept] = saves.glob("replaced-*.zip")
    assert (from_folder(saves), from_backup(kept)) == (earlier, later)


def test_a_file_that_is_no_backup_changes_nothing(switch_on, saves, euchre, tmp_path):
    switch_on().keys("ok")
    before, path = from_folder(saves), tmp_path / "backup.zip"
    path.write_bytes(b"PK")
    euchre("restore", path, "--state", saves, fails="is not a backup")
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("../settings", "")
    euchre("restore", path, "--state", saves, fails="not one that `euchre backup` made")
    assert from_folder(saves) == before
