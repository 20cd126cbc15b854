import pytest

from euchre_host.boards import wiring
from euchre_host.install import uf2
from euchre_host.packing import image


def firmware_for(layout, path):
    """Just enough of a MicroPython image to be recognised."""
    pages = {0x10000000: layout.board_name.ljust(256, b"\0")}
    whole = uf2.build({}, layout, uf2.Firmware(b"", layout.family, pages))
    path.write_bytes(whole[:512])
    return pages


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
    for path, content in image.board_files(wiring.load("pico"), "armv6m").items():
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
