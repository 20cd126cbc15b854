"""One writer at a time in a folder of saves."""

import subprocess
import sys

from euchre_host.saves import from_folder

# The simulator, with a window that stays open.
SIMULATOR = """
import sys
from euchre_host import cli
from euchre_sim.desktop.window import Window
Window.run = lambda _: input("open\\n")
cli.main(["play", "--state", sys.argv[1], "--seed", "3", "--keys", "ok ok"])
"""


def test_a_folder_in_use_is_refused_until_its_simulator_is_killed(euchre, saves, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SIMULATOR, saves], **pipes) as first:
        assert first.stdout.readline() == b"open\n"
        before = from_folder(saves)
        euchre("play", "--headless", "--state", saves, "--keys", "ok ok ok", fails="is in use")
        euchre("play", "--headless", "--state", tmp_path / "other", "--keys", "ok ok ok")
        assert from_folder(saves) == before
        first.kill()
    assert '"table"' in euchre("play", "--headless", "--state", saves)


def test_a_file_in_the_folders_place_is_named(euchre, saves):
    saves.write_text("")
    euchre("play", "--headless", "--state", saves, fails="Cannot keep saves in")
