"""Builds the page that installs the game on a board, with the files that it writes."""

import json
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from ..boards import catalogue, wiring
from ..terminal import tell
from .board_drawings import drawings
from .checkout import ROOT, node_packages
from .page_words import words_by_language
from .ready_files import ReadyFile, ready_files

SOURCE = ROOT / "sim" / "web" / "install"
# The flasher's own build holds these too.
_FLASHER = ("esp-web-tools", "esptool-js", "improv-wifi-serial-sdk", "@material/web", "lit", "tslib", "pako")
# No key of these boards is marked OK, and their screens have no legend.
_STARTS = {"picocalc": "start-picocalc", "picopad": "start-a-and-b", "odroid-go": "start-a-and-b"}


def build(folder: Path, firmware: dict[str, Path]) -> None:
    """`firmware` is what firmware_in() found."""
    packages = node_packages(SOURCE.parent)
    shutil.copytree(SOURCE, folder)
    shutil.copytree(packages / _FLASHER[0] / "dist" / "web", folder / "flasher")
    _write_notice(folder, packages)
    for name, drawing in drawings().items():
        (folder / name).write_text(drawing, "utf-8")
    files: dict[str, list[dict[str, str]]] = {board: [] for board in catalogue.IN_ORDER}
    for ready in ready_files(firmware):
        (folder / ready.name).write_bytes(ready.content)
        files[ready.board].append({"model": ready.model, "file": ready.name} | _write_manifest(folder, ready))
    boards = [_describe(folder, name) | {"files": own} for name, own in files.items()]
    exports = {"BOARDS": boards, "WHEEL": _write_wheel(folder), "WORDS": words_by_language("install-page")}
    data = "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in exports.items())
    (folder / "data.js").write_text(data, "utf-8")
    if missing := [name for name, own in files.items() if not own]:
        tell(f"The install page has no file for {', '.join(missing)}, since the folder has no firmware to suit.")


def _describe(folder: Path, name: str) -> dict[str, object]:
    """A board that is wired by hand gets its diagram from the manual."""
    parts, diagram = wiring.load(name), ROOT / "docs" / "pictures" / f"wiring-{name}.svg"
    start = _STARTS.get(name, "start-menu")
    if name in catalogue.WITH_EITHER_PANEL:
        start = "start-picture-tap" if "touch" in parts else "start-picture"
    board: dict[str, object] = {"name": name, "isPico": parts["chip"] == "rp2", "start": start}
    return board | {"wiring": Path(shutil.copy(diagram, folder)).name} if diagram.exists() else board


def _write_wheel(folder: Path) -> str:
    """The `euchre` command, for an upgrade that keeps the saves."""
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", str(folder), str(ROOT)]
    subprocess.run(pip, check=True)
    return next(folder.glob("*.whl")).name


def _write_manifest(folder: Path, ready: ReadyFile) -> dict[str, str]:
    """An ESP32's flasher reads this, and refuses a board with another chip."""
    chip = wiring.load(ready.board)["chip"]
    if chip == "rp2":
        return {}
    name = Path(ready.name).with_suffix(".json").name
    manifest = {
        "name": "Euchre",
        "version": version("euchre-handheld"),
        "new_install_improv_wait_time": 0,  # the game has no Wi-Fi to set up
        "builds": [{"chipFamily": chip.upper(), "parts": [{"path": ready.name, "offset": 0}]}],
    }
    (folder / name).write_text(json.dumps(manifest), "utf-8")
    return {"manifest": name}


def _write_notice(folder: Path, packages: Path) -> None:
    parts = ["The files for the boards hold MicroPython and the game's fonts: see ../NOTICE.txt."]
    for package in _FLASHER:
        licence = next((packages / package).glob("LICENSE*")).read_text("utf-8")
        parts.append(f"This page includes {package}, under this licence:\n\n{licence}")
    (folder / "NOTICE.txt").write_text("\n\n".join(parts), "utf-8")
