"""`make flash` with no board named."""

import io
import subprocess
import sys

import pytest

from euchre_host.boards.asking import which_board
from euchre_host.errors import UserError
from euchre_host.lab.checkout import ROOT


@pytest.fixture
def type_in(monkeypatch, capsys):
    def type_in(text):
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        for stream in (sys.stdin, sys.stdout):
            monkeypatch.setattr(stream, "isatty", lambda: True)
        return which_board()

    return type_in


@pytest.mark.parametrize("typed", ["2\n", " CYD-2USB \r\n", "2.\n", "\n0\n99\nyellow\n2\n"])
def test_the_board_is_asked_for_until_one_is_chosen(type_in, capsys, typed):
    assert type_in(typed) == "cyd-2usb"
    assert " 2  cyd-2usb " in capsys.readouterr().out


def test_no_board_is_ever_assumed(type_in, euchre):
    euchre("flash", fails="make flash BOARD=cyd")
    with pytest.raises(UserError, match="No board was chosen"):
        type_in("\n")
    commands = subprocess.run(["make", "-n", "flash"], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "euchre flash" in commands
    assert "--board" not in commands
