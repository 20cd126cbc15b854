"""The real mpremote against a real MicroPython."""

import errno
import json
import os
import pty
import socket
from random import Random
from types import SimpleNamespace

import pytest
import serial

from euchre_handheld.store.history import GAMES_KEPT
from euchre_handheld.store.kinds import seal
from euchre_host.boards import wiring
from euchre_host.errors import UserError
from euchre_host.install import connection, ports, repl, suitability, uf2, upgrade
from euchre_host.install import flash as installer
from euchre_host.lab.unixport import native_architecture
from euchre_host.packing import image
from euchre_host.packing.pack import pack
from euchre_host.saves import from_folder
from support.unix_board import LittlefsBoard, UnixBoard


@pytest.fixture
def board(tmp_path):
    board = UnixBoard(tmp_path / "board")
    yield board
    board.close()


@pytest.fixture
def flash(euchre, board):
    return lambda *options, **expected: euchre("flash", "--board", "pico", "--port", board.port, *options, **expected)


@pytest.fixture
def program(monkeypatch):
    """A small stand-in for the game, whose files a test may change: the real one takes seconds to copy."""
    files = {"euchre_app/game.pack": Random(1).randbytes(20_000), "euchre_app/parts/more.pack": b"more"}

    def board_files(wiring, *_):
        return files | {"euchre_app/board.json": json.dumps(wiring).encode(), "main.py": image.main_py()}

    monkeypatch.setattr(image, "board_files", board_files)
    return files


def installed(*changes):
    return installer.files_for(upgrade.fresh("pico", changes), native_architecture())


def test_it_keeps_saves_and_others_files_and_copies_only_what_changed(board, flash):
    theirs = {"main.py": image.main_py() + b"import my_battery", "notes.txt": b"keep", "euchre_saves/game-a": b"a game"}
    theirs |= {"euchre_app/mine/tools.mpy": b"keep", "euchre_app/notes.txt": b"keep"}
    board.put(theirs | {"euchre_app/game.pack": b"stale", "euchre_app/999.pack": b"stale"})
    assert "now main.py.old" in flash()
    assert board.received < 1.4 * sum(map(len, installed().values())) + 40_000
    assert board.files() == theirs | installed() | {"main.py.old": theirs["main.py"]}
    assert "Already up to date" in flash()
    assert "verified 3 of" in flash("--set", "rotation=180")
    assert board.received < 40_000


@pytest.mark.parametrize("cut_after", [300, 2200, 3500, 20_000])
def test_running_it_again_mends_an_upgrade_that_was_cut_off_and_keeps_the_wiring(board, flash, program, cut_after):
    before = installed("rotation=90") | {"euchre_app/game.pack": b"older"}
    del before[upgrade.RECORD]  # as release 1.0.0 left it
    board.put(before)
    board.cut_after = cut_after
    flash(fails="was lost")
    assert board.files() == before or "main.py" not in board.files()
    board.cut_after = None
    assert "Kept your changes to the wiring: rotation=90" in flash()
    assert board.files() == installed("rotation=90")


def test_changes_of_wiring_are_kept_added_to_and_reset(board, flash, program):
    flash("--set", "down=9")
    assert "up=5 (was 4)" in flash("--set", "up=5")  # free only because down has moved
    assert board.files() == installed("down=9", "up=5")
    assert "Dropped your changes" in flash("--reset-wiring")
    assert board.files() == installed()


def test_a_mistake_in_the_wiring_is_named_with_or_without_a_board(board, flash, euchre, tmp_path):
    flash("--set", "rotaton=90", fails="Did you mean 'rotation'")
    assert not board.files()
    euchre("flash", "--board", "pico", "--set", "rotaton=90", "--port", tmp_path / "none", fails="Did you mean")


def test_our_main_py_is_known_with_either_line_ending(board, flash, program):
    board.put({"main.py": image.main_py().replace(b"\n", b"\r\n")})
    flash()
    assert board.files() == installed()


def pico_w_holding(files, folder):
    system = uf2.file_system(uf2.LAYOUTS["pico-w"].blocks)
    for path, content in files.items():
        system.makedirs(os.path.dirname(path), exist_ok=True)
        with system.open(path, "wb") as file:
            file.write(content)
    return LittlefsBoard(folder, bytes(system.context.buffer))


def saves_after(games):
    """A finished game's history is too long to lie in its folder's block."""
    saves = {f"euchre_saves/history/{game:06d}": bytes(667) for game in range(games)}
    return saves | {f"euchre_saves/{name}": bytes(100) for name in ("game-a", "game-b", "settings", "statistics")}


def test_a_game_with_384_kb_of_weights_installs_and_upgrades_on_a_pico_w(euchre, program, tmp_path):
    def release(seed):
        random = Random(seed)
        files = pack({f"unit{number}": random.randbytes(3300) for number in range(96)}, {})
        files |= {"expert.bin": random.randbytes(384 * 1024), "launcher.mpy": random.randbytes(2500)}
        program.clear()
        program.update({f"euchre_app/{name}": content for name, content in files.items()})
        return installed()

    first, saves = release(1), saves_after(8)
    euchre("build", "--board", "pico", "--uf2", tmp_path / "out.uf2", "--layout", "pico-w")
    with pico_w_holding({}, tmp_path / "blank") as board:
        euchre("flash", "--board", "pico", "--port", board.port)
        assert board.files() == first
    with pico_w_holding(first | saves, tmp_path / "played") as board:
        second = release(2)
        euchre("flash", "--board", "pico", "--port", board.port)
        assert board.files() == second | saves


def test_todays_game_leaves_a_pico_w_room_for_a_whole_history(euchre, tmp_path):
    with pico_w_holding(installed() | saves_after(GAMES_KEPT), tmp_path / "played") as board:
        assert "verified 3 of" in euchre("flash", "--board", "pico", "--set", "rotation=90", "--port", board.port)


def test_a_board_that_is_too_full_is_left_alone_and_told_the_truth(euchre, program, tmp_path):
    theirs = {"a/b/c/filler": bytes(204 * 4088)}  # with the folders, every block; statvfs says less than none
    with pico_w_holding(theirs, tmp_path / "full") as board:
        euchre("flash", "--board", "pico", "--port", board.port, fails="needs 132 KB free, and the board has 0 KB")
        assert board.files() == theirs


def test_a_board_that_is_too_old_is_left_alone(board, flash, monkeypatch):
    monkeypatch.setattr(suitability, "OLDEST_MICROPYTHON", (9, 0))
    flash(fails="The board has MicroPython 1.")
    assert not board.files()


def test_the_boards_own_error_is_not_blamed_on_the_cable(board):
    with (
        pytest.raises(UserError, match=r"reported an error \(ENOENT on missing"),
        connection.connect(board.port) as opened,
    ):
        opened.read("missing")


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


@pytest.mark.parametrize("same_board", [True, False])
def test_a_backup_returns_the_wiring_and_calibration_to_their_own_board(
    board, flash, program, euchre, tmp_path, monkeypatch, same_board
):
    touch = {"euchre_saves/touch": seal("touch", bytes(range(20)))}
    flash("--set", "rotation=180")
    board.put(touch | {"euchre_saves/errors.log": b"?"})
    euchre("backup", tmp_path / "b.zip", "--port", board.port)
    flash("--reset-wiring")  # as a UF2 leaves it
    (board.folder / "euchre_saves" / "touch").unlink()
    if not same_board:
        monkeypatch.setattr(connection.Connection, "identity", lambda _: "another")
    printed = euchre("restore", tmp_path / "b.zip", "--port", board.port)
    assert printed.count("left out") == (0 if same_board else 2)
    flash()
    wanted = installed("rotation=180") | touch if same_board else installed()
    assert board.files() == wanted | {"euchre_saves/errors.log": b"?"}


@pytest.mark.parametrize("changes", [[], ["rotation=270"], ["battery_pin=none"]])
def test_a_backup_takes_the_gauge_away_only_if_its_maker_did(board, program, euchre, tmp_path, changes):
    older = upgrade.fresh("picopad", [*changes, "battery_pin=none"])  # as a release with no gauge left it
    older = older._replace(changes=upgrade.fresh("picopad", changes).changes)
    board.put(installer.files_for(older, native_architecture()) | {"euchre_saves/errors.log": b"?"})
    euchre("backup", tmp_path / "b.zip", "--port", board.port)
    euchre("flash", "--board", "picopad", "--reset-wiring", "--port", board.port)
    euchre("restore", tmp_path / "b.zip", "--port", board.port)
    wanted = upgrade.fresh("picopad", changes)
    assert json.loads(board.files()[upgrade.WIRING]) == wanted.wiring
    assert board.files()[upgrade.RECORD] == wanted.encode()


@pytest.mark.parametrize(
    ("platform", "machine", "chip"),
    [
        ("rp2", "Raspberry Pi Pico 2 W with RP2350", "rp2"),
        ("esp32", "Generic ESP32 module with SPIRAM with ESP32", "esp32"),
        ("esp32", "TinyPICO with ESP32-PICO-D4", "esp32"),
        ("esp32", "Generic ESP32S3 module with Octal-SPIRAM with ESP32S3", "esp32-s3"),
        ("esp32", "LOLIN_S2_MINI with ESP32-S2FN4R2", "esp32-s2"),
        ("esp32", "ESP32C3 module with ESP32-C3", "esp32-c3"),
        ("esp32", "ESP32C6 module with ESP32C6", None),
        ("pyboard", "PYBv1.1 with STM32F405RG", None),
    ],
)
def test_only_the_wirings_own_chip_is_accepted(platform, machine, chip):
    facts = connection.Facts("micropython", (1, 25, 0), platform, machine, 0x306)
    for wanted in suitability.ARCHITECTURES:
        if wanted == chip:
            suitability.check_board(facts, wanted)
        else:
            with pytest.raises(UserError, match="but --board describes" if chip else "runs only on"):
                suitability.check_board(facts, wanted)


@pytest.mark.parametrize(
    ("mpy", "chip"), [(0x1306, "rp2"), (0x2B06, "esp32-s3"), (0x2F06, "esp32-c3"), (0x12F06, "esp32-c3")]
)
def test_a_firmware_file_gets_the_machine_code_that_its_board_asks_for(mpy, chip):
    assert connection.Facts("micropython", (), "", "", mpy).architecture == suitability.ARCHITECTURES[chip]


def test_boards_lists_each_with_what_it_is(euchre):
    listed = dict(line.split(maxsplit=1) for line in euchre("boards").splitlines())
    assert tuple(listed) == wiring.NAMES
    assert "Picopad" in listed["picopad"]


def test_doctor_says_when_the_game_is_not_installed(board, euchre):
    assert "Free heap" in euchre("doctor", "--port", board.port, fails="not installed")


@pytest.mark.parametrize(
    ("vendors", "bootsel", "cause"),
    [
        ((), False, "No board was found"),
        ((), False, "brltty"),
        ((), True, "BOOTSEL"),
        ((0x2E8A, 0x10C4), False, "(port0, port1)"),
    ],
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
    monkeypatch.setattr(repl, "HANDSHAKE_S", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = f"socket://127.0.0.1:{silent.getsockname()[1]}"
        assert "BOOT" in euchre("flash", "--board", "pico", "--port", port, fails="MicroPython does not answer")
        with silent.accept()[0] as heard:
            assert heard.recv(4096).count(b"\x03\x03\x02") == repl.HANDSHAKE_TRIES
