import struct

import pytest

from euchre_handheld.store.history import GAMES_KEPT
from euchre_host.install import littlefs_image, uf2, upgrade
from euchre_host.install.flash import files_for
from support.made_up_firmware import firmware_for


@pytest.mark.parametrize("name", uf2.LAYOUTS)
def test_the_file_holds_the_firmware_and_a_file_system_with_the_game(euchre, tmp_path, name):
    layout, given, out = uf2.LAYOUTS[name], tmp_path / "micropython.uf2", tmp_path / "out.uf2"
    pages = firmware_for(layout, given)
    printed = euchre("build", "--board", "pico", "--uf2", out, "--firmware", given)
    assert f"the {name} layout" in printed
    assert "saves included" in printed
    built = uf2.read_firmware(out)
    assert built.family == layout.family
    assert pages.items() <= built.pages.items()
    system = uf2.file_system(layout.blocks, b"".join(page for at, page in built.pages.items() if at >= layout.address))
    for path, content in files_for(upgrade.fresh("pico", []), "armv6m").items():
        with system.open(path, "rb") as file:
            assert file.read() == content


def test_what_cannot_work_is_refused(euchre, tmp_path):
    given, out = tmp_path / "micropython.uf2", tmp_path / "out.uf2"
    euchre("build", "--board", "esp32", "--uf2", out, fails="for a Pico")
    firmware_for(uf2.LAYOUTS["pico-w"], given)
    euchre("build", "--board", "pico", "--uf2", out, "--firmware", given, "--layout", "pico", fails="pico-w layout")
    euchre("build", "--board", "pico", "--uf2", given, "--firmware", given, fails="would overwrite")
    given.write_bytes(b"not firmware")
    euchre("build", "--board", "pico", "--uf2", out, "--firmware", given, fails="not a UF2")
    assert not out.exists()


@pytest.mark.parametrize(
    ("banner", "named", "cause"),
    [
        (b"MicroPython v1.22.2 on 2024-02-22", True, "is MicroPython 1.22.2, which is too old"),
        (b"MicroPython v1.9 on 2017-05-26", True, "too old"),
        (b"MicroPython 3823aeb on 2024-06-02, MicroPython-1.23.0-arm", False, "too old"),
        (b"Adafruit CircuitPython 9.2.1, from MicroPython", False, "is not MicroPython"),
        (b"blink", False, "is not MicroPython"),
    ],
)
def test_firmware_that_flash_would_refuse_is_refused(euchre, tmp_path, banner, named, cause):
    given, out = tmp_path / "micropython.uf2", tmp_path / "out.uf2"
    firmware_for(uf2.LAYOUTS["pico"], given, banner, named)
    euchre("build", "--board", "pico", "--uf2", out, "--firmware", given, "--layout", "pico", fails=cause)
    assert not out.exists()


@pytest.mark.parametrize(("banner", "doubt"), [(b"", "does not give its version"), (b"MicroPython v2.0.0", "may not")])
def test_firmware_that_cannot_be_judged_gets_a_warning(euchre, tmp_path, banner, doubt):
    given = tmp_path / "micropython.uf2"
    firmware_for(uf2.LAYOUTS["pico"], given, banner)
    assert doubt in euchre("build", "--board", "pico", "--uf2", tmp_path / "out.uf2", "--firmware", given)


def test_a_pico_w_has_12_sectors_to_spare_beside_a_full_history(monkeypatch):
    monkeypatch.setattr(littlefs_image, "ROOM_FOR_SAVES", 0)  # they are among the files
    saves = {f"euchre_saves/history/{game:06d}": bytes(667) for game in range(GAMES_KEPT)}
    saves |= {f"euchre_saves/{name}": bytes(1000) for name in ("rating", "mistakes", "statistics", "errors.log")}
    layout, files = uf2.LAYOUTS["pico-w"], files_for(upgrade.fresh("pico", []), "armv6m") | saves
    system = uf2.file_system(layout.blocks, littlefs_image.holding(files, layout.blocks, uf2._GEOMETRY))
    print("spare:", layout.blocks - system.used_block_count)
    assert layout.blocks - system.used_block_count >= 12


def test_a_build_that_does_not_fit_says_what_to_do(euchre, tmp_path, monkeypatch):
    monkeypatch.setitem(uf2.LAYOUTS, "pico-w", uf2.LAYOUTS["pico-w"]._replace(blocks=100))
    out = tmp_path / "out.uf2"
    euchre("build", "--board", "pico", "--uf2", out, "--layout", "pico-w", fails="400 KB for files: choose fewer")
    assert not out.exists()


def test_another_makers_layout_is_read_from_the_firmwares_binary_info(euchre, tmp_path):
    flash, pico = 0x10000000, uf2.LAYOUTS["pico"]
    header = struct.pack("<5I", 0x7188EBF2, flash + 0x200, flash + 0x204, 0, 0xE71AA390)
    table = struct.pack("<IH2xIII", flash + 0x204, 7, flash + 0x214, flash + 0x100000, 1 << 20) + b"MicroPython"
    parts = [b"MicroPython v1.25.0 on 2025-04-15; " + pico.board_name, header, table]
    pages = {flash + 256 * at: part.ljust(256, b"\0") for at, part in enumerate(parts)}
    given, out = tmp_path / "theirs.uf2", tmp_path / "out.uf2"
    given.write_bytes(uf2.build({}, pico, uf2.Firmware(b"", pico.family, pages))[: 3 * 512])
    euchre(
        "build", "--board", "pico", "--uf2", out, "--firmware", given, "--layout", "pico", fails="leave out --layout"
    )
    euchre("build", "--board", "pico", "--uf2", out, "--firmware", given)
    assert "main.py" in uf2.file_system(256, uf2.read_firmware(out).at(flash + 0x100000, 1 << 20)).listdir("/")
