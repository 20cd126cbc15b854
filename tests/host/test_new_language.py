"""A language is one folder. Each test runs a copy of the project that has two more of them, and no other edit."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from euchre_host.errors import UserError
from euchre_host.lab import web
from euchre_host.lab.browser import browsing, wait_until_ready
from euchre_host.lab.checkout import ROOT, node_packages
from euchre_host.packing.lettering import FIRMWARE, check_art
from support.page import IN_A_BROWSER

pytestmark = pytest.mark.xdist_group("browser")
FOLDERS = ("engine", "firmware", "sim", "host", "tests")
NAME = "Ðuþish"  # no font has two of these letters
SWITCH_ON = """
from euchre_host.boards import wiring
from euchre_sim.autoplay import choose_row
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld
from euchre_sim.narrator import Narrator
handheld = Handheld(Board(wiring.load("pico"), VirtualTime()), "saves")
"""


def run(copy, *arguments):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(str(copy / name) for name in FOLDERS), "PYTHONUTF8": "1"}
    environment |= {"XDG_CACHE_HOME": str(copy / "cache"), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=copy, env=environment, capture_output=True, encoding="utf-8", check=False)
    assert not done.returncode, done.stderr
    return done.stdout.splitlines()


def add_language(copy, code, name, changes=()):
    """From the Portuguese, and saved as an editor on Windows would."""
    translations = copy / "firmware" / "euchre_handheld" / "translations"
    folder = shutil.copytree(translations / "pt", translations / code)
    (folder / "ui" / "language-name.txt").write_text(name + "\n", "utf-8")
    for path in folder.rglob("*.txt"):
        text = path.read_text("utf-8")
        for old, new in changes:
            text = text.replace(old, new)
        path.write_text(text, "utf-8-sig", newline="\r\n")
    return folder


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    copy = tmp_path_factory.mktemp("copy")
    for name in FOLDERS:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("node_modules", "__pycache__"))
    changes = [("=Novo Jogo", "=Nova Rodada"), ("=Escolhas", "=選択"), ("O jogo não carregou", "失敗")]
    add_language(copy, "qx-ZZ", NAME, [*changes, ("=Digitar código", "=<b>コード"), ("Este jogo precisa", "<i>必要")])
    run(copy, "-m", "euchre_host.art")
    return copy


def test_options_offers_it_the_narrator_speaks_it_and_a_fourth_language_does_not_take_its_place(copy):
    choose = """
choose_row(handheld, "options", "language")
choice = handheld.app.screen
choose_row(handheld, *[row for row in choice.rows if choice.label(row) == "Ðuþish"])
print(handheld.app.screen.value("language"))
"""
    assert run(copy, "-c", SWITCH_ON + choose)[-1] == NAME
    fourth = add_language(copy, "aa", "Primeiro")
    said = run(copy, "-c", SWITCH_ON + "print(Narrator(handheld.app).news())")[-1]
    shutil.rmtree(fourth)
    assert re.match(r"Euchre\. 選択: [^.]*Nova Rodada Padrão, ", said)


def test_the_option_shows_it(copy):
    for language in ("pt", "QX_zz"):
        options = ("--option", f"language={language}", "--screenshot", f"{language}.png")
        run(copy, "-m", "euchre_host", "play", "--headless", "--state", "trial", *options)
    assert (copy / "pt.png").read_bytes() != (copy / "QX_zz.png").read_bytes()


def test_the_flag_puts_it_on_a_board_without_the_words_of_the_web(copy):
    build = """
from euchre_host import cli
from euchre_host.packing import image
pack = image.pack
image.pack = lambda entries, *more: print(*entries, sep="\\n") or pack(entries, *more)
assert not cli.main("build --board pico --uf2 game.uf2 --languages qx-zz,en".split())
"""
    texts = [name for name in run(copy, "-c", build) if name.endswith(".txt")]
    assert "/euchre_handheld/translations/qx-ZZ/ui/common.txt" in texts
    assert [name for name in texts if "/web/" in name or "/pt/" in name] == []


def test_micropython_runs_it_from_a_pack_with_no_english(copy):
    script = """
from euchre_host.boards import wiring
from support.micropython import on_micropython
print(on_micropython("languages", wiring.load("pico"), "en", languages=("pt", "qx-ZZ"), room=0), end="")
"""
    assert run(copy, "-c", script) == ["Novo Jogo", "Nova Rodada", "Novo Jogo"]


@IN_A_BROWSER[0]
def test_the_page_picks_it_for_a_browser_that_asks_for_it(copy):
    (copy / "sim" / "web" / "node_modules").symlink_to(node_packages(web.SOURCE))
    run(copy, "-m", "euchre_host.lab", "web")
    site = copy / "build" / "web"
    assert "&lt;i&gt;必要" in (site / "index.html").read_text("utf-8")
    with browsing(site) as (browser, address), browser.new_context(service_workers="block") as context:
        wanted = {"language": "zz", "languages": ["zz", "qx", "en"]}
        for name, value in wanted.items():
            context.add_init_script(f"Object.defineProperty(navigator, '{name}', {{ value: {json.dumps(value)} }})")
        page = context.new_page()
        page.goto(address)
        wait_until_ready(page)
        assert (page.get_attribute("html", "lang"), page.text_content("#enter")) == ("qx-ZZ", "<b>コード")
        assert re.search(r"選択: [^.]*Nova Rodada", page.text_content("#news"))
        (site / "words.js").unlink()
        page.reload()
        assert page.inner_text("#notice:visible span") == "失敗. O site responde 404 para words.js."


@pytest.mark.parametrize(
    ("folder", "left_out", "said"),
    [
        ("pt copy", "", "pt copy cannot be a translation: name it with 2 to 12 letters"),
        ("en", "", "en cannot be a translation"),
        ("fr", "language-name.txt", "language-name.txt is missing or empty"),
        ("fr", "common.txt", "common.txt is missing or empty"),
    ],
)
def test_a_folder_that_the_game_would_pass_over_is_named(tmp_path, folder, left_out, said):
    ignore = shutil.ignore_patterns(left_out)
    shutil.copytree(FIRMWARE / "translations" / "pt", tmp_path / "translations" / folder, ignore=ignore)
    with pytest.raises(UserError, match=said):
        check_art(tmp_path)
