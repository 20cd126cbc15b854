"""The install page's files, from a folder of downloads as people really have one."""

import json

import pytest

from euchre_host.boards import catalogue, wiring
from euchre_host.errors import UserError
from euchre_host.install import uf2, upgrade
from euchre_host.lab import web
from euchre_host.lab.ready_files import firmware_in, ready_files
from support.made_up_firmware import MB, PLAIN, firmware, firmware_for


def test_the_catalogue_has_every_stock_board():
    assert sorted(catalogue.IN_ORDER) == sorted(wiring.NAMES)
    assert set(catalogue.MEGABYTES) == {name for name in wiring.NAMES if wiring.load(name)["chip"] != "rp2"}


def test_the_newest_plain_build_is_picked_out_of_a_downloads_folder(tmp_path, capsys):
    for name, content in {
        "ESP32_GENERIC-20250911-v1.26.1 (1).BIN": firmware(),
        "ESP32_GENERIC-20250415-v1.25.0.bin": firmware(banner=b"MicroPython v1.25.0"),
        "ESP32_GENERIC-20290101-v2.0.0.bin": firmware(banner=b"MicroPython v2.0.0"),
        "ESP32_GENERIC-SPIRAM-20251209-v1.27.0.bin": firmware(banner=b"MicroPython v1.27.0"),
        "ESP32_GENERIC_C3-20250911-v1.26.1.bin": firmware(chip=5),
        "ESP32_GENERIC_S3-20240222-v1.22.2.bin": firmware(chip=9, banner=b"MicroPython v1.22.2"),
        "cut-short.bin": firmware()[:-200],
        "._pico.uf2": b"a Mac's",
        "notes.txt": b"",
    }.items():
        (tmp_path / name).write_bytes(content)
    firmware_for(uf2.LAYOUTS["pico2"], tmp_path / "renamed.uf2")
    found = {target: path.name for target, path in firmware_in(tmp_path).items()}
    assert found == {"esp32": "ESP32_GENERIC-20250911-v1.26.1 (1).BIN", "pico2": "renamed.uf2"}
    assert capsys.readouterr().err.count("is left out") == 4


def test_a_folder_that_cannot_serve_is_refused_before_the_last_build_is_lost(tmp_path):
    (kept := tmp_path / "site" / "index.html").parent.mkdir()
    kept.touch()
    (kept.parent / "esp32.bin").write_bytes(firmware())
    for folder, cause in ((tmp_path, "no firmware"), (kept, "not a folder"), (kept.parent, "somewhere else")):
        with pytest.raises(UserError, match=cause):
            web.build(kept.parent, folder)
    assert kept.exists()


def test_each_file_is_named_after_its_board_and_holds_that_boards_wiring(tmp_path):
    firmware_for(layout := uf2.LAYOUTS["pico"], tmp_path / "given.uf2")
    asking = {}
    for ready in ready_files(firmware_in(tmp_path)):
        assert ready.name == ready.board + ".uf2"
        (tmp_path / "made").write_bytes(ready.content)
        pages = uf2.read_firmware(tmp_path / "made").pages
        system = uf2.file_system(layout.blocks, b"".join(page for at, page in pages.items() if at >= layout.address))
        with system.open(upgrade.WIRING) as file:
            held = json.load(file)
        asking[ready.board] = held.pop("ask_panel", False)
        assert held == wiring.load(ready.board)
    assert (len(asking), [name for name in asking if asking[name]]) == (6, ["pico"])


@pytest.mark.parametrize(
    ("partitions", "ends"), [(PLAIN, {4: 4, 8: 8, 16: 16}), ([*PLAIN, (1, 2 * MB, 6 * MB, b"vfs")], {8: 8, 16: 8})]
)
def test_an_s3_gets_a_file_for_each_size_of_flash_that_its_firmware_suits(tmp_path, partitions, ends):
    (tmp_path / "given.bin").write_bytes(firmware(partitions, chip=9))
    sizes = {ready.name: len(ready.content) for ready in ready_files(firmware_in(tmp_path))}
    assert sizes == {f"esp32-s3-on-{size}mb.bin": end * MB for size, end in ends.items()}
