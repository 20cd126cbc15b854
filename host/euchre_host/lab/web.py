"""Builds the web page into a static folder, and serves it on loopback."""

import html
import json
import shutil
import subprocess
import tempfile
import webbrowser
from collections.abc import Iterator
from fnmatch import fnmatch
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import mpy_cross
import pygame

from euchre_sim.live import DAY_ZERO

from ..boards import wiring
from ..errors import UserError
from ..packing.lettering import check_art
from ..translations import WEB
from . import install_page
from .checkout import BUILD, ROOT, node_packages
from .page_words import words_by_language
from .ready_files import firmware_in

SOURCE, SITE = ROOT / "sim" / "web", BUILD / "web"
_PACKAGES = ("engine/euchre", "firmware/euchre_handheld", "sim/euchre_sim")
# All else in those packages goes in, so a new folder or kind of file needs no word here.
_NOT_FOR_A_BROWSER = (
    *(
        "euchre_sim/" + name
        for name in ("desktop/*", "tour/*", "aiming.py", "autoplay.py", "counts.py", "framebuf.py", "freeing.py")
    ),
    *(
        "*/launcher.py",
        "*/residency.py",
        "*/native.py",
        "*/FONT-LICENSE",
        "*/py.typed",
        f"*/{WEB}/*page.txt",
        "*.toml",
        "*.pyi",
        "*/__pycache__/*",
        "*/.*",
    ),
)
_INTERPRETER = "@micropython/micropython-webassembly-pyscript/micropython"
# As .js, since some hosts do not know that .mjs is JavaScript.
_BORROWED = {"micropython.js": f"{_INTERPRETER}.mjs", "micropython.wasm": f"{_INTERPRETER}.wasm"}
_BORROWED |= {"zip.js": "@zip.js/zip.js/index-native.min.js"}
_ICON_SIDES, _FELT = (180, 192, 512), "#105c3c"
_NOTICE = """This page includes MicroPython (https://micropython.org), copyright Damien P. George and
contributors, under the MIT licence: https://github.com/micropython/micropython/blob/master/LICENSE

"""


def game_files() -> Iterator[tuple[str, Path]]:
    """What the browser's MicroPython needs: each file's name from its package on, and where it is."""
    for package in (ROOT / name for name in _PACKAGES):
        for path in sorted(package.rglob("*")):
            name = path.relative_to(package.parent).as_posix()
            if path.is_file() and not any(fnmatch(name, pattern) for pattern in _NOT_FOR_A_BROWSER):
                yield name, path


def _contents() -> Iterator[tuple[str, bytes]]:
    """Code goes compiled, which is smaller and spares a phone the compiling."""
    with tempfile.TemporaryDirectory() as scratch:
        compiled = Path(scratch, "out.mpy")
        for name, path in (*game_files(), ("add_urandom.py", SOURCE / "add_urandom.py")):
            if path.suffix != ".py":
                yield name, path.read_bytes()
            elif mpy_cross.run("-s", f"/lib/{name}", "-o", str(compiled), str(path)).wait():
                raise UserError(f"MicroPython cannot compile {path}: see above.")
            else:
                yield name.removesuffix("py") + "mpy", compiled.read_bytes()


def build(site: Path = SITE, downloads: Path | None = None) -> None:
    """With a folder of MicroPython's downloads, it adds the install page, which is not kept offline."""
    firmware = firmware_in(downloads) if downloads else {}
    if downloads and downloads.resolve().is_relative_to(site.resolve()):
        raise UserError(f"{site} is emptied at each build, so keep the firmware somewhere else.")
    check_art()
    packages = node_packages(SOURCE)
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(SOURCE / "site", site)
    _write_words(site)
    for name, path in _BORROWED.items():
        shutil.copy(packages / path, site / name)
    for side in _ICON_SIDES:
        _write_icon(site / "icon.svg", side)
    files = dict(_contents())
    (site / "game.bin").write_bytes(b"".join(files.values()))
    board = wiring.load("pico", ["backlight=none", "link_tx=none", "link_rx=none"])
    sizes = [(name, len(content)) for name, content in files.items()]
    (site / "game.json").write_text(json.dumps({"wiring": board, "dayZero": DAY_ZERO, "files": sizes}))
    font_licence = (ROOT / _PACKAGES[1] / "art" / "FONT-LICENSE").read_text("utf-8")
    zip_licence = "It includes zip.js, under this licence:\n\n" + (packages / "@zip.js/zip.js/LICENSE").read_text(
        "utf-8"
    )
    (site / "NOTICE.txt").write_text(f"{_NOTICE}{zip_licence}\n\n{font_licence}", "utf-8")
    write_worker(site)
    if firmware:
        install_page.build(site / "install", firmware)


def _write_words(site: Path) -> None:
    """Into the files that show them, since a message that some file is missing cannot wait for another."""
    words = words_by_language("page")
    at_start = {
        code: {key: text for key, text in own.items() if key.startswith("load-") or key == "reload"}
        for code, own in words.items()
    }
    blanks = [("words.js", "{/* WORDS */}", json.dumps(words)), ("start.js", "{/* WORDS */}", json.dumps(at_start))]
    for key in ("slow", "noScript"):  # with no script to pick a language, these show in all
        spans = (f'<span lang="{code}">{html.escape(own[key])}</span>' for code, own in words.items())
        blanks.append(("index.html", f"<!-- {key} -->", " ".join(spans)))
    for name, blank, filling in blanks:
        (site / name).write_text((site / name).read_text("utf-8").replace(blank, filling), "utf-8")


def _write_icon(drawing: Path, side: int) -> None:
    """Square and opaque, with a margin, since each phone cuts its own shape out of it."""
    icon, inner = pygame.Surface((side, side)), side * 4 // 5
    icon.fill(_FELT)
    icon.blit(pygame.image.load_sized_svg(drawing, (inner, inner)), ((side - inner) // 2,) * 2)
    pygame.image.save(icon, drawing.with_name(f"icon-{side}.png"))


def write_worker(site: Path) -> None:
    """The script that keeps the offline copy. It changes with any file, which is how browsers learn of a build."""
    kept = sorted(path for path in site.iterdir() if path.name not in ("offline.js", "NOTICE.txt", "install"))
    digest = sha256(b"".join(path.read_bytes() for path in kept)).hexdigest()[:12]
    names = json.dumps([path.name for path in kept])
    worker = (SOURCE / "site" / "offline.js").read_text()
    (site / "offline.js").write_text(worker.replace("DIGEST", digest).replace("['FILES']", names))


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def log_message(self, format: str, *args: object) -> None:
        pass


def server(site: Path, port: int = 0) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=str(site)))
    except OSError as error:
        raise UserError(f"Cannot serve on port {port} ({error.strerror}): add ARGS='--port N'.") from None


def serve(port: int) -> None:
    with server(SITE, port) as running:
        address = f"http://127.0.0.1:{running.server_port}/" + "install/" * (SITE / "install").exists()
        print(f"Serving {address} until Ctrl-C.", flush=True)
        webbrowser.open(address)
        running.serve_forever()


def lint() -> None:
    if not shutil.which("npm"):
        print("Node.js is not installed, so the JavaScript was not linted.")
        return
    eslint = node_packages(SOURCE) / ".bin" / "eslint"
    if subprocess.run(
        [eslint, "-c", "web/eslint.config.js", "web/site", "web/install", "emulator"], cwd=SOURCE.parent, check=False
    ).returncode:
        raise UserError("ESLint found the problems above.")
