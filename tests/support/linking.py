"""Runs a small program on MicroPython, from its source or linked. Its files are written as one text."""

import re
import textwrap

from euchre_host.lab.unixport import run_beside
from euchre_host.packing import image
from euchre_host.packing.linker import link
from euchre_host.packing.units import Plan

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


def units_of(package, resident=("sample.main",), passing=()):
    """`passing` names the modules of the package that come and go."""
    paths = image.modules_in([package])
    plan = Plan({"sample.main": ["run"]}, dict.fromkeys(resident, ()), tuple(f"sample.{name}" for name in passing))
    return link(paths, plan)


def built(package, **options):
    return image.build(units_of(package, **options), image.modules_in([package]), image.data_in([package]), None)


def from_source(package):
    code = f"import builtins, sys\nsys.path.insert(0, {str(package.parent)!r})\nbuiltins.let_go = lambda: None\n"
    return run_beside({image.LINES: b""}, code + "from sample.main import run\nprint(run())", HEAP, [])


def from_pack(files, package, room=0):
    """The program has the `pack`, and may call let_go() as the game does after each step."""
    code = f"import builtins, launcher\npack = launcher.mount('.', {room})\n"
    code += "builtins.pack, builtins.let_go = pack, pack.let_go\n"
    return run_beside(files, code + "print(pack.borrow('sample.main').run())", HEAP, [package])
