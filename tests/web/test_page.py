"""The page in a real headless Chromium. A simulator runs beside it, to choose the moves and give the pixels."""

import os
import shutil
from base64 import b64decode

import pytest

from euchre import gamecode
from euchre.rules import Rules
from euchre_host.lab import web
from euchre_host.lab.browser import browsing, chromium, wait_until_ready
from euchre_sim.autoplay import keys_to_row, next_key, next_tap
from euchre_sim.desktop.picture import rgb
from support.micropython import SCRIPTS, on_cpython

pytestmark = [
    pytest.mark.skipif(
        not ((chromium() and shutil.which("npm")) or os.environ.get("CI")), reason="needs Node.js and Chromium"
    ),
    pytest.mark.xdist_group("browser"),
]

SEED = 3
KEYBOARD = {"ok": "Enter", "up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
# Seeds are fixed, and the page's clock runs fast so that a whole game takes seconds.
SET_UP = f"""
crypto.getRandomValues = (numbers) => numbers.fill({SEED} << 2);
const now = performance.now.bind(performance);
performance.now = () => 12 * now();
"""
CANVAS = """() => {
  const { data } = document.querySelector('canvas').getContext('2d').getImageData(0, 0, 240, 320);
  return btoa(Array.from(data.filter((_, at) => at % 4 < 3), (byte) => String.fromCharCode(byte)).join(''));
}"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    web.build(site := tmp_path_factory.mktemp("site"))
    with browsing(site) as (browser, address):
        yield browser, address


@pytest.fixture
def visit(served):
    """Opens a tab. The tabs of one test share their storage. No error may be thrown, and no other site asked."""
    browser, address = served
    contexts, faults = [], []

    def visit(link="", script="", **options):
        if not contexts:
            contexts.append(browser.new_context(**options))
            contexts[0].add_init_script(SET_UP + script)
            contexts[0].on("weberror", lambda error: faults.append(error.error))
            contexts[0].on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        page = contexts[0].new_page()
        page.goto(address + link)
        wait_until_ready(page)
        return page

    yield visit
    contexts[0].close()
    assert not faults


@pytest.fixture
def twin(switch_on):
    return switch_on(SEED, changes=["backlight=none"], house_rules=1, partner=2, speed=1)


def press(page, twin, keys):
    for key in keys.split():
        twin.keys(key)
        # Both events in one task, or the fast clock would make the key repeat.
        page.evaluate(
            "key => ['keydown', 'keyup'].forEach((kind) =>"
            " document.activeElement.dispatchEvent(new KeyboardEvent(kind, { key, bubbles: true })))",
            KEYBOARD[key],
        )
        wait_until_ready(page)


def same_pixels(page, twin):
    return b64decode(page.evaluate(CANVAS)) == rgb(twin.board.panel).tobytes()


def make_instant(page, twin):
    for row in ("options", "speed", "speed", "back", "new-game"):
        press(page, twin, keys_to_row(twin, row))


def test_a_whole_game_by_keys_with_a_reload_in_mid_hand(visit, twin):
    page, reloads = visit(), 0
    make_instant(page, twin)
    while twin.screen() != "game-result":
        press(page, twin, key := next_key(twin))
        if key == "ok" and twin.view() and len(twin.view().table.plays) > 8 and not reloads:
            reloads += 1
            page.reload()
            wait_until_ready(page)
        if key == "ok":
            assert same_pixels(page, twin)
    assert reloads == 1
    assert twin.app.session.game.rules.stick_the_dealer


def test_a_whole_game_by_taps_on_a_phone(visit, twin):
    page = visit(viewport={"width": 375, "height": 667}, device_scale_factor=2, has_touch=True)
    make_instant(page, twin)
    box = page.locator("canvas").bounding_box()
    assert box["width"] / 240 * 30 >= 44  # the height of a row, for a thumb
    assert page.evaluate("document.documentElement.scrollHeight") <= 667
    while twin.screen() != "game-result":
        x, y = next_tap(twin)
        twin.tap(x, y)
        twin.settle()
        page.touchscreen.tap(box["x"] + (x + 0.5) * box["width"] / 240, box["y"] + (y + 0.5) * box["height"] / 320)
        wait_until_ready(page)
        assert same_pixels(page, twin)


def test_the_real_keyboard_and_the_drawn_keypad_work_and_play_is_announced(visit):
    page = visit()
    page.keyboard.press("Enter")
    wait_until_ready(page)
    assert "Up card: jack of spades" in page.text_content("[aria-live]")
    page.click("[data-key=up]")
    wait_until_ready(page)
    assert "Paused" in page.text_content("[aria-live]")


def test_the_language_follows_the_browsers(visit):
    assert "Nova Partida" in visit(locale="pt-BR").text_content("[aria-live]")


def test_a_link_starts_its_deals_and_asks_before_replacing_others(visit, twin):
    code = gamecode.encode(Rules("cutthroat"), 77)
    page = visit(f"#code={code}")
    twin.play_code(code)
    twin.settle()
    assert same_pixels(page, twin)
    assert visit("?code=000-003-00N").get_attribute("canvas", "data-screen") == "confirm"


def test_a_malformed_code_gives_a_message_and_no_markup(visit):
    page = visit("#code=<img src=x id=planted>")
    assert "not valid" in page.inner_text("#notice")
    assert "planted" not in page.content()


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } });",
        "Storage.prototype.setItem = () => { throw new Error('full'); };",
    ],
)
def test_storage_that_is_blocked_or_full_gives_a_notice_and_a_playable_game(visit, twin, script):
    page = visit(script=script)
    press(page, twin, "ok ok")
    assert "blocked or full" in page.inner_text("#notice")
    assert same_pixels(page, twin)


def test_an_older_tab_stops_and_cannot_spoil_the_newer_ones_game(visit, twin):
    older = visit()
    press(older, twin, "ok")
    newer = visit()
    press(newer, twin, "down ok")
    older.keyboard.press("Enter")
    assert "another tab" in older.inner_text("#notice")
    older.click("#notice button")
    older.wait_for_selector("body:not(.stopped) canvas[aria-busy=false]")
    assert same_pixels(older, twin)


def test_it_opens_offline_once_it_has_loaded(visit, twin):
    page = visit()
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.context.set_offline(True)
    page.reload()
    wait_until_ready(page)
    press(page, twin, "ok")
    assert same_pixels(page, twin)


def test_seeded_games_and_choices_agree_with_31_bit_integers(visit):
    page = visit()
    page.goto(page.url + "NOTICE.txt")  # two interpreters cannot share a page
    printed = page.evaluate(
        """async (source) => {
          const lines = [];
          const { loadMicroPython } = await import('./micropython.mjs');
          const python = await loadMicroPython({ stdout: (line) => lines.push(line) });
          (await import('./files.js')).writeFiles(python.FS, '/lib', (await (await fetch('game.json')).json()).files);
          python.runPython(source + 'main(4)');
          return lines;
        }""",
        (SCRIPTS / "choices.py").read_text(),
    )
    assert printed == on_cpython("choices", 4).splitlines()
