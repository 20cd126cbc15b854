import zipfile

import pytest

from euchre_handheld.store.kinds import seal
from euchre_host.backups import from_backup, to_backup
from euchre_host.saves import from_folder
from euchre_host.state_lock import locked


@pytest.fixture
def stored(switch_on, saves):
    """The files of a handheld that is some hands into a game."""
    switch_on().keys("ok " * 30)
    return from_folder(saves)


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
    euchre("restore", path, "--state", saves, fails="it holds '../settings'")
    assert from_folder(saves) == before


@pytest.mark.parametrize(
    "damage",
    [
        {"settings": b"not a record"},
        {"settings": seal("settings", b"\xff")},
        {"statistics": seal("statistics", b"short")},
        {"history/000001": seal("history/000001", b"short")},
        {"game-a": seal("game-a", b"\1\0\0\0" + b"\xff" * 60)},
        {"game-b": seal("game-a", b"\1\0\0\0short")},
        {"game-a": b"", "game-b": b""},
    ],
)
def test_damage_is_restored_only_by_force(stored, saves, euchre, tmp_path, damage):
    to_backup(stored | damage, backup := tmp_path / "backup.zip")
    said = euchre("restore", backup, "--state", saves, fails="Add --force")
    assert {name for name in stored | damage if f"{name} is damaged" in said} == damage.keys()
    assert from_folder(saves) == stored
    assert "Warning: " in euchre("restore", backup, "--state", saves, "--force")
    assert from_folder(saves) == stored | damage


def test_a_newer_file_is_refused_as_such(saves, euchre, tmp_path, monkeypatch):
    with monkeypatch.context() as later:
        later.setitem(seal.__globals__, "VERSION", 200)
        to_backup({"settings": seal("settings", b"")}, tmp_path / "backup.zip")
    euchre("restore", tmp_path / "backup.zip", "--state", saves, fails="settings is from a newer version")


def test_an_interrupted_save_and_files_already_set_aside_are_no_damage(stored, saves, euchre, tmp_path):
    to_backup(stored | {"game-a": b"", "aside/000001-settings": b"?", "errors.log": b"?"}, tmp_path / "backup.zip")
    assert "Warning" not in euchre("restore", tmp_path / "backup.zip", "--state", saves)


@pytest.mark.parametrize("top", ["", "./", "My saves/", "history/", "a/b/"])
@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_backup_is_read_after_unzipping_and_after_zipping_again(tmp_path, top, slash):
    files = {"history/000001": b"1", "settings": b"2"}
    entries = {top + name: content for name, content in files.items()}
    entries |= dict.fromkeys([f"__MACOSX/{top}._settings", ".DS_Store", f"{top}history/Thumbs.db", f"{top}new"], b"?")
    with zipfile.ZipFile(tmp_path / "again.zip", "w") as archive:
        for name, content in entries.items():
            archive.writestr(name.replace("/", slash), content)
        archive.extractall(tmp_path / "unzipped")
        archive.writestr(f"{top}history/".replace("/", slash), b"")
    assert from_backup(tmp_path / "again.zip") == from_backup(tmp_path / "unzipped") == files


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"top/settings": b"", "top/notes.txt": b""}, "it holds 'top/notes.txt'"),
        ({"/settings": b""}, "it holds '/settings'"),
        ({"one/settings": b"", "two/game-a": b""}, "'two/game-a', which belongs to a second set"),
        ({".DS_Store": b""}, "holds no saves"),
        ({"settings": bytes(5_000_001)}, "far more than"),
    ],
)
def test_an_entry_that_is_refused_is_named(saves, euchre, tmp_path, files, cause):
    to_backup(files, tmp_path / "backup.zip")
    euchre("restore", tmp_path / "backup.zip", "--state", saves, "--force", fails=cause)
    assert not saves.exists()


def test_a_folder_in_use_can_be_copied_but_not_replaced(stored, saves, euchre, tmp_path):
    to_backup({"errors.log": b"?"}, tmp_path / "one.zip")
    with locked(saves):
        euchre("restore", tmp_path / "one.zip", "--state", saves, "--force", fails="is in use")
        euchre("restore", saves, "--state", tmp_path / "copy")
        assert f"Copied {len(stored)} files from" in euchre("backup", tmp_path / "all.zip", "--state", saves)
    assert from_folder(saves) == from_folder(tmp_path / "copy") == stored
    assert "Restored 1 file to" in euchre("restore", tmp_path / "one.zip", "--state", saves)
    assert "Copied 1 file from" in euchre("backup", tmp_path / "again.zip", "--state", saves)
