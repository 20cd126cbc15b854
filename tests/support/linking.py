"""Runs a small program on MicroPython, from its source or linked. Its files are written as one text."""

import re
import textwrap

from euchre_host.lab.unixport import run_beside
from euchre_host.packing import image
from euchre_host.packing.linker import link

HEAP = 4_000_000


def write(folder, text):
    """A line `# name.py` starts a file of the package `sample`, and what comes before any is main.py."""
    parts = re.split(r"^# (\S+\.py)\n", textwrap.dedent(text).lstrip("\n"), flags=re.MULTILINE)
    for name, content in {
        "__init__.py": "",
        "main.py": parts[0],
        **dict(zip(parts[1::2], parts[2::2], strict=True)),
    }.items():
        path = folder / "sample" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, "utf-8")
    return folder / "sample"


def units_of(package, resident=("sample.main",)):
    return link(image.modules_in([package]), {"sample.main": "run"}, resident)


def built(package, **options):
    return image.build(units_of(package, **options), image.modules_in([package]), image.data_in([package]), None)


def from_source(package):
    code = f"import sys\nsys.path.insert(0, {str(package.parent)!r})\nfrom sample.main import run\nprint(run())"
    return run_beside({image.LINES: b""}, code, HEAP, [])


def from_pack(files, package, room=0):
    return run_beside(
        files, f"import launcher\nprint(launcher.mount('.', {room}).borrow('sample.main').run())", HEAP, [package]
    )
