"""The real mpremote against a real MicroPython."""

import errno
import os
import pty
import socket
from types import SimpleNamespace

import pytest
import serial

from euchre_host.boards import wiring
from euchre_host.errors import UserError
from euchre_host.install import connection as link
from euchre_host.install import flash as installer
from euchre_host.install import ports
from euchre_host.lab.unixport import native_architecture
from euchre_host.packing import image
from euchre_host.saves import from_folder
from support.unix_board import UnixBoard


@pytest.fixture
def board(tmp_path):
    board = UnixBoard(tmp_path / "board")
    yield board
    board.close()


@pytest.fixture
def flash(euchre, board):
    return lambda *options, **expected: euchre("flash", "--board", "pico", "--port", board.port, *options, **expected)


def installed():
    return image.board_files(wiring.load("pico"), native_architecture())


def test_it_keeps_saves_and_others_files_and_copies_only_what_changed(board, flash):
    theirs = {"main.py": image.main_py() + b"import my_battery", "notes.txt": b"keep", "euchre_saves/game-a": b"a game"}
    for name, content in (theirs | {"euchre_app/old/stale.mpy": b"stale"}).items():
        (board.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (board.folder / name).write_bytes(content)
    assert "now main.py.old" in flash()
    assert board.files() == theirs | installed() | {"main.py.old": theirs["main.py"]}
    assert "Already up to date" in flash()
    assert "verified 2 of" in flash("--set", "rotation=180")
    assert board.received < 20_000


@pytest.mark.parametrize("cut_after", [300, 3000, 200_000, 480_000])
def test_running_it_again_mends_an_install_that_was_cut_off(board, flash, cut_after):
    board.cut_after = cut_after
    flash(fails="was lost")
    assert "main.py" not in board.files()
    board.cut_after = None
    flash()
    assert board.files() == installed()


def test_a_board_that_is_too_full_or_too_old_is_left_alone(board, flash, monkeypatch):
    monkeypatch.setattr(link.Connection, "free_bytes", lambda _: 100_000)
    flash(fails="the board has 97 KB")
    monkeypatch.setattr("euchre_host.install.flash.OLDEST_MICROPYTHON", (9, 0))
    flash(fails="The board has MicroPython 1.")
    assert not board.files()


def test_saves_go_from_the_simulator_to_a_board_and_back(board, euchre, switch_on, saves, tmp_path):
    switch_on().keys("ok " * 30)
    euchre("backup", tmp_path / "1.zip", "--state", saves)
    (board.folder / "euchre_saves").mkdir()
    (board.folder / "euchre_saves" / "mine.txt").write_bytes(b"keep")
    euchre("restore", tmp_path / "1.zip", "--port", board.port)
    assert board.files()["euchre_saves/mine.txt"] == b"keep"
    assert "Wrote" in euchre("export", tmp_path / "games", "--port", board.port)
    euchre("backup", tmp_path / "2.zip", "--port", board.port)
    euchre("restore", tmp_path / "2.zip", "--simulator")
    assert from_folder(tmp_path / "data" / "saves") == from_folder(board.folder / "euchre_saves") == from_folder(saves)


@pytest.mark.parametrize(
    ("platform", "machine", "cause"),
    [
        ("esp32", "A module with ESP32S3", "an ESP32S3"),
        ("rp2", "Raspberry Pi Pico", "describes an esp32"),
    ],
)
def test_another_chip_than_the_wirings_is_refused(platform, machine, cause):
    connected = SimpleNamespace(facts=link.Facts("micropython", (1, 25, 0), platform, machine, 0x306))
    with pytest.raises(UserError, match=cause):
        installer.flash(connected, wiring.load("esp32"))


def test_doctor_says_when_the_game_is_not_installed(board, euchre):
    assert "Free heap" in euchre("doctor", "--port", board.port, fails="not installed")


@pytest.mark.parametrize(
    ("vendors", "bootsel", "cause"),
    [((), False, "No board was found"), ((), True, "BOOTSEL"), ((0x2E8A, 0x10C4), False, "(port0, port1)")],
)
def test_it_does_not_guess_at_a_board(euchre, monkeypatch, vendors, bootsel, cause):
    found = [SimpleNamespace(vid=vendor, device=f"port{at}") for at, vendor in enumerate(vendors)]
    monkeypatch.setattr(ports.list_ports, "comports", lambda: found)
    monkeypatch.setattr(ports, "in_bootsel_mode", lambda: bootsel)
    euchre("flash", "--board", "pico", fails=cause)


def test_a_missing_busy_or_forbidden_port_gets_its_own_sentence(euchre, tmp_path, monkeypatch):
    euchre("flash", "--board", "pico", "--port", tmp_path / "none", fails="There is no board at")
    ours, theirs = pty.openpty()
    with serial.Serial(os.ttyname(theirs), exclusive=True):
        euchre("flash", "--board", "pico", "--port", os.ttyname(theirs), fails="is busy")
    os.close(ours)
    os.close(theirs)

    def forbidden(*_, **__):
        raise serial.SerialException(errno.EACCES, "Permission denied")

    monkeypatch.setattr(serial, "serial_for_url", forbidden)
    euchre("flash", "--board", "pico", "--port", tmp_path / "port", fails="No permission")


def test_a_port_with_no_micropython_is_retried_and_then_named(euchre, monkeypatch):
    monkeypatch.setattr(link, "HANDSHAKE_S", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = f"socket://127.0.0.1:{silent.getsockname()[1]}"
        euchre("flash", "--board", "pico", "--port", port, fails="MicroPython does not answer")
        with silent.accept()[0] as heard:
            assert heard.recv(4096).count(b"\x03\x03\x02") == link.HANDSHAKE_TRIES
