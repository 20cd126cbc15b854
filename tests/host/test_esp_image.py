"""`euchre build --bin`, on made-up firmware with the structure of MicroPython's."""

from hashlib import sha256
from pathlib import Path

import pytest

from euchre_host.install import esp_image, upgrade
from euchre_host.install.connection import connect
from euchre_host.install.flash import files_for
from support.made_up_firmware import MB, PLAIN, firmware
from support.unix_board import LittlefsBoard

WITH_VFS = [*PLAIN, (1, 2 * MB, 2 * MB, b"vfs")]
OTA = [(1, 0x9000, 0x4000, b"nvs"), (0, 0x10000, 0x180000, b"ota_0"), (0, 0x190000, 0x180000, b"ota_1")]


@pytest.fixture
def build(euchre, tmp_path):
    def build(content, *options, **expected):
        (tmp_path / "given.bin").write_bytes(content)
        paths = "--bin", tmp_path / "out.bin", "--firmware", tmp_path / "given.bin"
        return euchre("build", "--board", "esp32", *paths, *options, **expected)

    return build


@pytest.mark.parametrize(
    ("partitions", "options", "start", "end", "said"),
    [
        (PLAIN, (), 2 * MB, 4 * MB, "exactly 4 MB"),
        (PLAIN, ("--flash-size", "8MB"), 2 * MB, 8 * MB, "exactly 8 MB"),
        (WITH_VFS, ("--flash-size", "16"), 2 * MB, 4 * MB, "at least 4 MB"),
        (PLAIN, ("--board", "odroid-go"), 2 * MB, 16 * MB, "exactly 16 MB"),
        (OTA, (), 0x310000, 4 * MB, "exactly 4 MB"),
    ],
)
def test_micropython_finds_the_game_where_it_looks(build, tmp_path, partitions, options, start, end, said):
    given = firmware(partitions)
    printed = build(given, "--set", "rotation=90", *options)
    assert said in printed
    assert "write-flash 0x0 " in printed
    built = (tmp_path / "out.bin").read_bytes()
    assert built[:start] == (b"\xff" * 0x1000 + given).ljust(start, b"\xff")
    assert len(built) == end
    files = files_for(upgrade.fresh("odroid-go" if "odroid-go" in options else "esp32", ["rotation=90"]), "xtensawin")
    with LittlefsBoard(tmp_path / "board", built[start:], program_size=32) as board, connect(board.port) as mounted:
        assert board.files() == files
        assert mounted.digest(upgrade.WIRING) == sha256(files[upgrade.WIRING]).hexdigest()


@pytest.mark.parametrize(
    ("number", "chip", "offset"), [(2, "esp32-s2", 0x1000), (9, "esp32-s3", 0), (5, "esp32-c3", 0)]
)
@pytest.mark.parametrize("from_offset_0", [False, True])
def test_each_chips_bootloader_is_put_where_it_starts(tmp_path, number, chip, offset, from_offset_0):
    given = firmware(chip=number)
    (tmp_path / "given.bin").write_bytes(b"\xff" * offset * from_offset_0 + given)
    read = esp_image.read_firmware(tmp_path / "given.bin")
    assert read == (chip, b"\xff" * offset + given, 4 * MB)
    assert esp_image.choose_layout(Path(), read, None) == (2 * MB, 4 * MB, True)


@pytest.mark.parametrize(
    ("given", "options", "cause"),
    [
        (firmware(chip=9), (), "is for an ESP32-S3, but --board describes an ESP32:"),
        (firmware(chip=13), (), "ESP32-C6, and the game runs only on"),
        (firmware(WITH_VFS, banner=b"MicroPython v1.23.0 on 2024-06-02"), (), "1.23.0, which is too old"),
        (firmware(banner=b"arduino"), (), "is not MicroPython"),
        (b"UF2\nWQ]\x9e" * 64, (), "is not firmware for an ESP32"),
        (b"", (), "is not firmware for an ESP32"),
        (firmware()[0xF000:], (), "not the .app-bin"),
        (firmware()[:-100], (), "cut short"),
        (firmware()[:0x9000], (), "cut short"),
        (firmware([*PLAIN, (1, 2 * MB, MB, b"ffat")]), (), "on FAT"),
        (firmware([*PLAIN, (1, 2 * MB, 0x20000, b"vfs")]), (), "leaves 128 KB"),
        (firmware([*PLAIN, (1, 2 * MB, 0xFFFF0000, b"vfs")]), (), "damaged"),
        (firmware().ljust(2 * MB, b"\xff") + b"littlefs", (), "already holds a file system"),
        (firmware(), ("--flash-size", "2MB"), "needs more than 2 MB"),
        (firmware(WITH_VFS), ("--flash-size", "2MB"), "needs more than 2 MB"),
        (firmware(), ("--layout", "pico"), "--layout is for a Pico"),
        (firmware(), ("--board", "pico"), "For a Pico, use --uf2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_work_is_refused(build, tmp_path, given, options, cause):
    build(given, *options, fails=cause)
    assert not (tmp_path / "out.bin").exists()


def test_the_firmware_is_needed_and_is_not_overwritten(euchre, tmp_path):
    out = tmp_path / "out.bin"
    out.write_bytes(firmware())
    euchre("build", "--board", "esp32", "--bin", out, fails="--bin needs --firmware")
    euchre("build", "--board", "esp32", "--bin", out, "--firmware", out, fails="would overwrite")
    assert out.read_bytes() == firmware()


def test_an_s3_takes_only_an_s3s_firmware(build, tmp_path):
    build(firmware(), "--board", "esp32-s3", fails="is for an ESP32, but --board describes an ESP32-S3")
    build(firmware(chip=9), "--board", "esp32-s3", fails="give --flash-size")
    old = firmware(chip=9, banner=b"MicroPython v1.24.0")
    build(old, "--board", "esp32-s3", "--flash-size", "8", fails="get 1.24.1 or newer")
    assert "--chip esp32s3" in build(firmware(chip=9), "--board", "esp32-s3", "--flash-size", "8")
    assert (tmp_path / "out.bin").read_bytes().startswith(firmware(chip=9))
