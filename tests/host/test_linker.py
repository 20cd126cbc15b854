"""A linked program does what its source does, on real MicroPython, or the build says where and why not."""

import re
from pathlib import Path

import pytest

from euchre_host.errors import UserError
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
        ("def g(app): return app.loader.borrow('sample.one')", 1, "add a route"),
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


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        ("SEEN = []", 1, "use a tuple"),
        ("NAMES = {'a': 1}", 1, "use a tuple"),
        ("ROWS = (1, [2])", 1, "use a tuple"),
        ("MISSING = object()", 1, "use a tuple"),
        ("NUMBERS = (n for n in range(9))", 1, "use a tuple"),
        ("from .shared import ROWS\nMINE = ROWS", 2, "use a tuple"),
        ("class Box: pass\nBOX = Box()", 2, "inside a function"),
        ("class Box:\n seen = []", 2, "use a tuple"),
        ("x = 1\nprint(x)", 2, "move it into a function"),
        ("for x in (1, 2): pass", 1, "move it into a function"),
        ("def f(seen=[]): pass", 1, "such as None"),
        ("def d(f): return f\n@d\ndef f(): pass", 2, "do without it"),
        ("n = 0\ndef f():\n global n\n n += 1", 4, "keep it in an object"),
        ("class Box:\n n = 0\ndef f():\n Box.n += 1", 4, "keep it in an object"),
        ("class Box:\n n = 0\n def f(self):\n  type(self).n = 1", 4, "keep it in an object"),
    ],
)
def test_a_module_that_comes_and_goes_may_hold_nothing_that_changes(tmp_path, text, line, cure):
    package = write(tmp_path, f"def run():\n from . import screen\n# shared.py\nROWS = []\n# screen.py\n{text}\n")
    assert units_of(package)
    with pytest.raises(UserError) as refused:
        units_of(package, passing=["screen"])
    assert str(refused.value).startswith(f"{package / 'screen.py'}, line {line}: this module comes and goes")
    assert cure in str(refused.value)
    assert "residency.py" in str(refused.value)


def test_a_module_that_stays_may_not_hold_one_that_comes_and_goes(tmp_path):
    package = write(tmp_path, "\n\nimport gc\nfrom .screen import show\ndef run(): pass\n# screen.py\ndef show(): pass")
    with pytest.raises(UserError, match=r"main\.py, line 2: .*import that inside a function"):
        units_of(package, passing=["screen"])


def test_constants_cost_nothing_and_only_what_is_declared_comes_and_goes(tmp_path):
    text = """
        from .other import LAST
        def run():
            from .help import topic
            from .feature.screen import pick
            return pick(LAST)
        # other.py
        FIRST, LAST = range(2)
        # help.py
        def topic(): pass
        # feature/__init__.py
        # feature/screen.py
        SQUARES = tuple(n * n for n in range(4))
        class Screen:
            rows = ("a", "b")
            @property
            def first(self): return self.rows[0]
        def pick(at, kind=Screen): return kind.rows[at], SQUARES[at]
    """
    units = {unit.name: unit for unit in units_of(write(tmp_path, text), passing=["feature"])}
    assert {name for name, unit in units.items() if not unit.stays} == {"sample.feature.screen"}
    assert units.keys() == {"sample.main", "sample.help", "sample.feature.screen"}
    assert "pick(1)" in units["sample.main"].text


def test_source_may_have_a_byte_order_mark_and_crlf(tmp_path):
    package = write(tmp_path, "")
    (package / "main.py").write_bytes('def run():\r\n    return """♠\r\n"""'.encode("utf-8-sig"))
    assert from_pack(built(package), package) == "♠\n\n"
