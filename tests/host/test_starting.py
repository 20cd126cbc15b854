"""`flash` says that the game is starting only when it is, and never waits in silence."""

import time
from types import SimpleNamespace

import pytest
import serial
from mpremote.transport import TransportError

from euchre_host.install import connection, repl
from euchre_host.install import flash as installer
from euchre_host.packing import image
from support.unix_board import UnixBoard

TRACEBACK = (
    b'Traceback (most recent call last):\r\n  File "boot.py", line 1, in <module>\r\n%s\r\nraw REPL; CTRL-B to exit\r\n'
)
TALKING = """
import _thread, time
def talk():
    while True:
        print('hello')
        time.sleep(0.05)
_thread.start_new_thread(talk, ())
"""


@pytest.fixture(autouse=True)
def small_game(monkeypatch):
    monkeypatch.setattr(image, "board_files", lambda *_: {"euchre_app/1.pack": b"game", "main.py": image.main_py()})


@pytest.fixture
def pico(monkeypatch, tmp_path, euchre):
    """The Unix port cannot be reset, so this stands in for that. `make emulate` tries a real boot.py."""
    enter, run = repl.Repl.enter_raw_repl, connection.Connection.run

    def enter_raw_repl(transport, soft_reset, seconds):
        boot_py = soft_reset and board.files().get("boot.py")
        if boot_py == b"while True: pass":
            raise TransportError("could not enter raw repl")
        enter(transport, False, seconds)
        if boot_py == b"import lcd":
            transport.heard = TRACEBACK % b"ImportError: no module named 'lcd'"

    def drop_the_port(_, code):
        pico.hard_resets += "machine.reset()" in code
        raise serial.SerialException("device disconnected")

    def flash(*options, **expected):
        return euchre("flash", "--board", "pico", "--port", board.port, *options, **expected)

    monkeypatch.setattr(connection.Facts, "is_microcontroller", True)
    monkeypatch.setattr(connection.Facts, "chip", "rp2")
    monkeypatch.setattr(repl.Repl, "can_reset", lambda _: True)
    monkeypatch.setattr(repl.Repl, "enter_raw_repl", enter_raw_repl)
    monkeypatch.setattr(connection.Connection, "start", drop_the_port)
    monkeypatch.setattr(connection.Connection, "run", lambda self, code: run(self, code.replace("machine, ", "")))
    monkeypatch.setattr(installer, "_TRIAL_START", "print('menu')")
    with UnixBoard(tmp_path / "board") as board:
        pico = SimpleNamespace(board=board, flash=flash, hard_resets=0)
        yield pico


def test_a_port_that_drops_at_the_reset_is_no_failure(pico):
    assert "The game is starting" in pico.flash()
    assert pico.hard_resets == 1


@pytest.mark.parametrize(
    ("boot_py", "fault", "resets"),
    [(b"while True: pass", "had not finished", 0), (b"import lcd", "fails (ImportError: no module named 'lcd')", 1)],
)
def test_a_boot_py_that_stops_the_game_is_named_and_set_aside_only_if_asked(pico, boot_py, fault, resets):
    pico.board.put({"boot.py": boot_py, "boot.py.old": b"older"})
    printed = pico.flash()
    assert f"boot.py {fault}" in printed
    assert "--set-aside-boot" in printed
    assert "The game is starting" not in printed
    assert (pico.board.files()["boot.py"], pico.hard_resets) == (boot_py, resets)
    assert "The game is starting" in pico.flash("--set-aside-boot")
    kept = {name: content for name, content in pico.board.files().items() if name.startswith("boot")}
    assert kept == {"boot.py.old": b"older", "boot.py.old2": boot_py}


@pytest.mark.parametrize(("trial", "cause"), [("print('crash')", "crash screen"), ("[][0]", "IndexError")])
def test_a_game_that_does_not_start_is_not_said_to(pico, monkeypatch, trial, cause):
    monkeypatch.setattr(installer, "_TRIAL_START", trial)
    assert "is starting" not in pico.flash(fails=cause)


def test_a_board_that_keeps_printing_is_named(euchre, tmp_path):
    with UnixBoard(tmp_path / "board", "-i", "-c", TALKING) as board:
        euchre("flash", "--board", "pico", "--port", board.port, fails="keeps printing")
        assert not board.files()


def test_a_long_wait_is_mentioned_and_ends(tmp_path, monkeypatch, capsys):
    with UnixBoard(tmp_path / "board") as board, connection.connect(board.port) as link:
        link.start("import time\nwhile True: print('.'); time.sleep(0.01)")
        time.sleep(0.05)
        monkeypatch.setattr(repl, "_PATIENCE_S", 0.1)
        with pytest.raises(TransportError):
            link._transport.follow(0.3)
    assert capsys.readouterr().err.count("Still waiting") == 1


def test_a_board_with_no_file_system_is_told_to_reinstall_micropython(euchre, tmp_path):
    with UnixBoard(tmp_path / "board", "-i", "-c", "import vfs; vfs.umount('/')") as board:
        euchre("flash", "--board", "pico", "--port", board.port, fails="erase its flash, and reinstall MicroPython")


def test_a_picocalcs_owner_is_told_to_take_the_cells_out(euchre, tmp_path):
    assert "take the cells out" in euchre("flash", "--board", "picocalc", "--port", tmp_path / "none", fails="no board")
    assert "take the cells out" in euchre("build", "--board", "picocalc", "--uf2", tmp_path / "out.uf2")
    assert "cells" not in euchre("build", "--board", "pico", "--uf2", tmp_path / "out.uf2")
