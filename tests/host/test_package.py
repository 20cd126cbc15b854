"""The commands have all that they need, away from the checkout and from what other tests have imported."""

import json
import os
import pkgutil
import subprocess
import sys
import zipfile

import pytest

from euchre_host import commands
from euchre_host.lab.checkout import ROOT

USE = """
import sys, euchre_host
from euchre_host.cli import main
assert euchre_host.__file__.startswith(sys.argv[1])
assert not main(["build", "--board", "pico", "--uf2", "game.uf2"])
assert not main(["play", "--headless", "--state", "saves", "--keys", "ok"])
"""


def test_the_wheel_plays_and_builds_the_files_for_a_board(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    [wheel], site = tmp_path.glob("*.whl"), tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    environment = os.environ | {"PYTHONPATH": str(site)}
    printed = subprocess.check_output([sys.executable, "-c", USE, site], cwd=tmp_path, env=environment)
    assert json.loads(printed.splitlines()[-1])["screen"] == "table"
    packages = {path.name for path in site.iterdir() if not path.suffix}
    assert packages == {"euchre", "euchre_handheld", "euchre_sim", "euchre_host"}


@pytest.mark.parametrize("name", [module.name for module in pkgutil.iter_modules(commands.__path__)])
def test_each_commands_module_loads_in_a_fresh_interpreter(name):
    subprocess.run([sys.executable, "-c", f"import euchre_host.commands.{name}"], check=True)
