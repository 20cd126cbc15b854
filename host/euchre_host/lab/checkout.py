"""Where things are in a checkout, and the programs that its tools need."""

import asyncio
import re
import shutil
import subprocess
import sys
from pathlib import Path

from ..errors import UserError

ROOT = Path(__file__).parents[3]
BUILD = ROOT / "build"
_OLDEST_MICROPYTHON = (1, 24)
_NEEDED_MODULES = "import framebuf, sys, vfs; vfs.VfsLfs2; print(sys.implementation.version)"


def node_packages(folder: Path) -> Path:
    """Installs a folder's npm packages if they are not there yet."""
    npm = shutil.which("npm")
    if not npm:
        raise UserError("This needs Node.js 20 or newer, with npm: see https://nodejs.org.")
    stamp = folder / "node_modules" / ".package-lock.json"
    if not stamp.exists() or stamp.stat().st_mtime < (folder / "package.json").stat().st_mtime:
        subprocess.run([npm, "install", "--silent", "--no-audit", "--no-fund"], cwd=folder, check=True)
        stamp.touch()
    return folder / "node_modules"


def micropython() -> str:
    """MicroPython's Unix port: a recent one on PATH, or else conda-forge's, installed beside Python."""
    own = Path(sys.prefix, "micropython", "bin", "micropython")
    on_path = shutil.which("micropython")
    if on_path and _is_recent(on_path):
        return on_path
    if not own.exists():
        asyncio.run(_install(own.parents[1]))
    return str(own)


def _is_recent(program: str) -> bool:
    answer = subprocess.run([program, "-c", _NEEDED_MODULES], capture_output=True, text=True, check=False)
    return not answer.returncode and tuple(map(int, re.findall(r"\d+", answer.stdout))) >= _OLDEST_MICROPYTHON


async def _install(prefix: Path) -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"], ["micropython >=1.28"], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, prefix, show_progress=False)
