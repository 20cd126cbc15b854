"""The build's short names change nothing that the code does. test_screens.py runs the whole game with them."""

import pytest

from euchre_host.packing import image, lines
from euchre_host.packing.linker import Unit
from euchre_host.packing.shortening import shortened

SAMPLE = """
import math
def helper(first_value, by_keyword=1):
    return first_value * by_keyword
class Counter:
    _class_step = 2
    def __init__(self):
        self._hidden = self._by_string = self._in_braces = self.public = helper(3, by_keyword=2)
    def _doubled(self):
        return self._hidden * self._class_step
def entry():
    made = Counter()
    return (made._doubled(), getattr(made, '_by_string'), f'{made._in_braces}', math.floor(made.public), "it's")
"""


def short(text):
    return shortened([Unit("sample", text, lines.LineMap([], []), True, False, ("entry",))])[0].text


def test_shortened_code_does_the_same_on_the_same_lines():
    before, after = {}, {}
    exec(SAMPLE, before)
    exec(short(SAMPLE), after)
    assert after["entry"]() == before["entry"]() == (12, 6, "6", 6, "it's")
    assert short(SAMPLE).count("\n") == SAMPLE.count("\n")


@pytest.mark.parametrize("name", ["helper(", "first_value", "_class_step", "_hidden", "_doubled"])
def test_what_only_the_code_sees_is_shortened(name):
    assert name not in short(SAMPLE)


@pytest.mark.parametrize("name", ["Counter", "public", "by_keyword", "__init__"])
def test_what_something_else_may_know_keeps_its_name(name):
    assert short(SAMPLE).count(name) == SAMPLE.count(name)


def test_a_traceback_gets_its_functions_name_back():
    unit = next(unit for unit in shortened(image.linked()) if unit.name == "euchre_handheld.app")
    short = next(short for short, name in unit.lines.functions if name == "_idle")
    log = f'  File "{unit.lines.label()}", line 1, in {short}'
    assert ", in _idle\n" in lines.explained(log, {unit.lines.label(): unit.lines}, [image.ENGINE, image.FIRMWARE])
