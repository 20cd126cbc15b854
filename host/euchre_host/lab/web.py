"""Builds the web page into a static folder, and serves it on loopback."""

import json
import shutil
import subprocess
import webbrowser
from base64 import b64encode
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ..boards import wiring
from ..errors import UserError
from .checkout import BUILD, ROOT, node_packages

SOURCE, SITE = ROOT / "sim" / "web", BUILD / "web"
_PACKAGES = ("engine/euchre", "firmware/euchre_handheld", "sim/euchre_sim")
_NOT_FOR_A_BROWSER = {"desktop", "framebuf.py", "launcher.py", "native.py"}
_NOTICE = """This page includes MicroPython (https://micropython.org), copyright Damien P. George and
contributors, under the MIT licence: https://github.com/micropython/micropython/blob/master/LICENSE

"""


def build(site: Path = SITE) -> None:
    interpreter = node_packages(SOURCE) / "@micropython" / "micropython-webassembly-pyscript"
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(SOURCE / "site", site)
    for name in ("micropython.mjs", "micropython.wasm"):
        shutil.copy(interpreter / name, site)
    files = {}
    for package in (ROOT / name for name in _PACKAGES):
        for path in sorted(package.rglob("*")):
            name = path.relative_to(package.parent).as_posix()
            if path.suffix in (".py", ".txt", ".font", ".bin") and not _NOT_FOR_A_BROWSER & set(name.split("/")):
                files[name] = b64encode(path.read_bytes()).decode()
    game = {"wiring": wiring.load("pico", ["backlight=none"]), "files": files}
    (site / "game.json").write_text(json.dumps(game))
    font_licence = (ROOT / _PACKAGES[1] / "art" / "FONT-LICENSE").read_text("utf-8")
    (site / "NOTICE.txt").write_text(_NOTICE + font_licence, "utf-8")

    kept = sorted(path for path in site.iterdir() if path.name not in ("offline.js", "NOTICE.txt"))
    digest = sha256(b"".join(path.read_bytes() for path in kept)).hexdigest()[:12]
    names = json.dumps(["./", *(path.name for path in kept)])
    worker = site / "offline.js"
    worker.write_text(worker.read_text().replace("DIGEST", digest).replace("['FILES']", names))


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def log_message(self, format: str, *args: object) -> None:
        pass


def server(site: Path, port: int = 0) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=str(site)))
    except OSError as error:
        raise UserError(f"Cannot serve on port {port} ({error.strerror}): add ARGS='--port N'.") from None


def serve(port: int) -> None:
    with server(SITE, port) as running:
        address = f"http://127.0.0.1:{running.server_port}/"
        print(f"Serving {address} until Ctrl-C.", flush=True)
        webbrowser.open(address)
        running.serve_forever()


def lint() -> None:
    if not shutil.which("npm"):
        print("Node.js is not installed, so the JavaScript was not linted.")
        return
    eslint = node_packages(SOURCE) / ".bin" / "eslint"
    if subprocess.run(
        [eslint, "-c", "web/eslint.config.js", "web/site", "emulator"], cwd=SOURCE.parent, check=False
    ).returncode:
        raise UserError("ESLint found the problems above.")
