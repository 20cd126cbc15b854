"""A linked program does what its source does, on real MicroPython, or the build says where and why not."""

import re
from pathlib import Path

import pytest

from euchre_host.errors import UserError
from euchre_host.packing import image
from euchre_host.packing.linker import link
from support.linking import built, from_pack, from_source, units_of, write

_PARTS = re.split(r"^=== (.*)\n", Path(__file__).with_name("linker_samples.txt").read_text("utf-8"), flags=re.MULTILINE)
SAMPLES = dict(zip(_PARTS[1::2], _PARTS[2::2], strict=True))
OTHERS = "\n# one.py\nx = 1\ndef f(): pass\n# two.py\ndef f(): pass\nif f():\n maybe = 1\n"


@pytest.mark.parametrize("name", SAMPLES)
def test_it_prints_the_same_from_source_and_linked(tmp_path, name):
    package = write(tmp_path, SAMPLES[name])
    expected = from_source(package)
    for resident in [("sample.main", "sample.table"), ()]:
        files = built(package, resident=resident)
        assert from_pack(files, package) == expected
        assert from_pack(files, package, room=100_000) == expected


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("from .one import *", 1, "list the names"),
        ("import sample.one", 1, "write `from sample import one`"),
        ("from . import one\nmodules = [one]", 2, "used as a value"),
        ("def g():\n from . import one\n return getattr(one, 'x')", 3, "used as a value"),
        ("def g(a):\n from . import one\n if a: one = a\n return one.x", 2, "used as a value"),
        ("try:\n from . import one as it\nexcept ImportError:\n from . import two as it", 2, "used as a value"),
        ("from . import one\ndef g():\n one.x = 2", 3, "with `global x`"),
        ("def g():\n from . import one\n del one.x", 3, "another module's variable"),
        ("from .one import y", 1, "sample.one defines no y"),
        ("def g():\n from .three import y", 2, "no module sample.three"),
        ("from .. import one", 1, "fewer dots"),
        ("x = 1\ndef g(): return globals()['x']", 2, "globals()"),
        ("def g(): return eval('g')", 1, "eval()"),
        ("def g(name): return __import__(name)", 1, "plain import"),
        ("import sys\ndef g(): return sys.modules[__name__]", 2, "plain import"),
        ("def g():\n import sys\n return sys.modules", 3, "plain import"),
        ("from sys import modules", 1, "plain import"),
        ("class A: pass\nname = A.__module__", 2, "__module__"),
        ("name = __package__", 1, "write its value out"),
        ("x = 1\nimport itertools", 2, "not every board has the module itertools"),
        ("def g(a):\n if a:\n  from typing import Any", 3, "TYPE_CHECKING"),
        ("import os.path", 1, "os.path"),
        ("class A:\n def f(self):\n  self.__secret = 1", 3, "one underscore"),
        ("open = open", 1, "rename it"),
        ("x = 1\nclass A:\n if x:\n  x = 2\n y = x", 3, "the class's or the module's"),
        ("def g(a, kind): return isinstance(a, kind)", 1, "name the class"),
        ("def g(a, b): return type(a) is type(b)", 1, "name the class"),
        ("def g():\n from .one import f\ng()", 3, "imports on demand"),
        ("from .main import run as again", 1, "sample.main imports sample.main"),
        ("import micropython\n@micropython.viper\ndef g(): pass", 3, "portable.py"),
        ("def g(a):\n\n match a:\n  case 1: pass", 3, "MicroPython cannot compile"),
        ("def g(a):\n return [*a, 1]", 2, "MicroPython cannot compile"),
        ("def g(a):\n return f'{a!a}'", 2, "use !r"),
        ("x = 1\ndef g(:", 2, "Python cannot read"),
        ("from .two import maybe", 1, "give it a value there first"),
        ("class A:\n def __del__(self): pass", 2, "never calls __del__"),
        ("class A(metaclass=type): pass", 1, "plain class"),
        ("TYPE_CHECKING = True", 1, "another name"),
    ],
)
def test_what_cannot_be_linked_is_refused_with_its_place_and_cure(tmp_path, text, line, words):
    package = write(tmp_path, text + "\ndef run(): pass" + OTHERS)
    with pytest.raises(UserError) as refused:
        built(package)
    assert str(refused.value).startswith(f"{package / 'main.py'}, line {line}: ")
    assert words in str(refused.value)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("from . import one\n# one.py\nfrom . import two\n# two.py\n\nfrom . import one", "two.py, line 2"),
        ("from .deep import one\n# deep/__init__.py\n\nprint()\n# deep/one.py\n", "__init__.py, line 2"),
        (
            "from .deep import a\n# deep/__init__.py\nfrom . import b\n# deep/a.py\n# deep/b.py\nprint()",
            "__init__.py, line 1",
        ),
    ],
)
def test_a_circle_of_imports_or_a_package_that_acts_is_refused(tmp_path, text, place):
    with pytest.raises(UserError, match=place):
        built(write(tmp_path, "def run(): pass\n" + text))


@pytest.mark.parametrize("use", ['borrow("game.ledger").SCREEN', 'borrow("screens.pause").Pause', "borrow"])
def test_only_a_screen_can_be_borrowed(tmp_path, use):
    text = f'from euchre_handheld.drivers.memory import borrow\ndef run():\n borrow("screens.a").SCREEN\n return {use}'
    with pytest.raises(UserError, match=r"main\.py, line 4: borrow\(\) serves only"):
        link(image.modules_in([write(tmp_path, text), image.FIRMWARE]), {"sample.main": "run"}, ())


def test_constants_cost_nothing_and_tables_that_are_only_read_can_be_freed(tmp_path):
    text = """
        from .other import LAST
        def run():
            from .screen import pick
            return pick(LAST)
        # other.py
        FIRST, LAST = range(2)
        def unused(): pass
        # screen.py
        NAMES = {"a": (1, 2)}
        SQUARES = tuple(n * n for n in range(4))
        class Screen:
            rows = ("a", "b")
        SCREEN = Screen
        def pick(at): return NAMES["a"][at], SQUARES[at]
    """
    units = {unit.name: unit for unit in units_of(write(tmp_path, text))}
    assert {name: bool(unit.kept) for name, unit in units.items()} == {"sample.main": True, "sample.screen": False}
    assert "pick(1)" in units["sample.main"].text
    assert "unused" not in units["sample.main"].text


def test_source_may_have_a_byte_order_mark_and_crlf(tmp_path):
    package = write(tmp_path, "")
    (package / "main.py").write_bytes('def run():\r\n    return """♠\r\n"""'.encode("utf-8-sig"))
    assert from_pack(built(package), package) == "♠\n\n"
