"""No command spoils a file that it fails to replace, or replaces someone's own unasked."""

import resource
import subprocess
import sys

import pytest

from euchre_host import writing
from euchre_host.errors import UserError
from euchre_host.saves import from_folder
from support.played import store_game


def with_little_room(*arguments):
    command = [sys.executable, "-B", "-m", "euchre_host", *map(str, arguments)]
    limit = (resource.RLIMIT_FSIZE, (200, 200))
    return subprocess.run(
        command, capture_output=True, text=True, check=False, preexec_fn=lambda: resource.setrlimit(*limit)
    )


@pytest.mark.parametrize("command", ["backup", "screenshot", "export"])
def test_a_write_that_fails_leaves_the_old_file_and_names_it(saves, tmp_path, euchre, command):
    store_game(saves, 3, 5)
    (folder := tmp_path / "out").mkdir()
    arguments = {
        "backup": ["backup", folder / "b.zip", "--state", saves],
        "screenshot": ["play", "--headless", "--screenshot", folder / "a.png", "--state", tmp_path / "other"],
        "export": ["export", folder, "--state", saves],
    }[command]
    euchre(*arguments)
    [path] = folder.iterdir()
    path.write_bytes(b"the old one")
    ran = with_little_room(*arguments, "--force")
    assert (ran.returncode, f"Cannot write {path}: File too large" in ran.stderr) == (1, True)
    assert (list(folder.iterdir()), path.read_bytes()) == ([path], b"the old one")


@pytest.mark.parametrize(
    "command",
    [
        ("play", "--headless", "--screenshot"),
        ("build", "--board", "pico", "--uf2"),
        ("train", "--hands", "1", "--out"),
        ("backup", "--simulator"),
    ],
)
def test_a_file_of_your_own_is_not_replaced_unasked(euchre, tmp_path, command):
    (mine := tmp_path / "mine").write_bytes(b"my thesis")
    euchre(*command, mine, fails=f"{mine} exists: choose another name, or add --force")
    assert mine.read_bytes() == b"my thesis"


@pytest.mark.parametrize("command", [("play", "--headless", "--screenshot"), ("build", "--board", "pico", "--uf2")])
def test_a_command_may_be_run_again_over_what_it_made(euchre, tmp_path, command):
    euchre(*command, made := tmp_path / "made.png")
    first = made.read_bytes()
    euchre(*command, made, "--set", "rotation=90")
    assert made.read_bytes() != first


def test_of_several_files_none_is_replaced_unless_all_can_be(saves):
    store_game(saves, 3, 2)
    before = from_folder(saves)
    with pytest.raises(UserError, match="nowhere"):
        writing.write_all({saves / "game-a": b"new", saves / "nowhere" / "game-b": b"new"})
    assert from_folder(saves) == before
    assert not list(saves.glob(".euchre*"))


def test_a_link_is_written_through_and_a_files_mode_is_kept(tmp_path):
    (real := tmp_path / "real").touch(0o600)
    (link := tmp_path / "link").symlink_to(real)
    writing.write(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)
