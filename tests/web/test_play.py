"""Playing on the page, at every size."""

import pytest

from euchre_host.lab.browser import wait_until_ready
from euchre_sim.aiming import tap_on_row
from euchre_sim.autoplay import next_key, next_tap
from support.micropython import SCRIPTS, on_cpython
from support.page import IN_A_BROWSER, PHONE, choose, on_page, press, same_pixels, wait_for_screen

pytestmark = IN_A_BROWSER


def test_a_whole_game_by_keys_with_a_reload_in_mid_hand(visit, make_twin, saves):
    twin, reloads = make_twin(speed=3), 0
    twin.app.settings.save(twin.app.files)
    page = visit(stored=saves)
    while twin.screen() != "game-result":
        press(page, twin, key := next_key(twin))
        if key == "ok" and twin.view() and len(twin.view().table.plays) > 8 and not reloads:
            reloads += 1
            page.reload()
            assert same_pixels(page, twin)
        if twin.screen() != "table":
            assert same_pixels(page, twin)
    assert reloads == 1
    assert twin.app.session.game.rules.stick_the_dealer

    page.click("#link")
    page.wait_for_selector("#notice")
    assert same_pixels(page, twin)  # and the deals have not begun again


def test_a_hand_by_taps_on_a_phone_whose_prompts_speak_of_taps_from_the_start(visit, make_twin):
    page, twin = visit("#code=000-003-00N", **PHONE), make_twin(wide=False, tapping=True)
    twin.play_code("000-003-00N")
    twin.settle()
    assert page.text_content("#news").endswith("Do you want spades to be trump?")  # with no word of keys, or cursor
    while twin.screen() != "hand-result":
        press(page, twin, next_tap(twin))
        assert same_pixels(page, twin)


def test_the_table_fills_the_window_and_a_banner_leaves_the_controls_clear(visit):
    page = visit("#code=wrong", locale="pt-BR")
    sizes = [
        (1366, 625),
        (2560, 1300),
        (900, 560),
        (667, 331),
        (768, 1024),
        (390, 844),
        (375, 553),
        (320, 480),
        (568, 232),
    ]
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        wait_until_ready(page)
        glass, banner, *buttons = page.eval_on_selector_all(
            "canvas, #notice, #controls button", "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
        )
        assert glass["width"] / glass["height"] == pytest.approx(4 / 3 if width > height else 3 / 4, abs=0.01)
        assert glass["width"] * glass["height"] > 0.55 * width * height or glass["height"] > height - 1, (width, height)
        for box in (glass, banner, *buttons):
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
        for box in buttons:
            assert min(box["width"], box["height"]) >= 44
            for other in (glass, banner):
                assert box["top"] >= other["bottom"] or box["left"] >= other["right"], (width, height)


def test_turning_the_phone_keeps_the_open_screen(visit, make_twin):
    page, twin = visit(), make_twin()
    press(page, twin, "ok up down")
    page.set_viewport_size({"width": 240, "height": 440})
    upright = make_twin(wide=False)
    upright.keys("up down")
    page.wait_for_function("() => document.querySelector('canvas').width === 240")
    assert same_pixels(page, upright)
    choose(page, upright, "resume")
    assert same_pixels(page, upright)


def test_the_real_keyboard_and_the_drawn_keypad_work_and_play_is_announced(visit):
    page = visit()
    page.keyboard.press("Enter")
    wait_for_screen(page, "table")
    assert "Up card: jack of spades" in page.text_content("[aria-live]")
    page.click("[data-key=up]")
    wait_for_screen(page, "pause")
    assert "Paused" in page.text_content("[aria-live]")


def test_enter_counts_while_an_arrow_is_still_down(visit):
    page = visit(script="pace = 0.5;")
    page.keyboard.down("ArrowDown")
    page.keyboard.press("Enter")
    page.keyboard.up("ArrowDown")
    wait_for_screen(page, "challenge")


def test_a_press_moves_the_cursor_and_sliding_away_taps_nothing(visit, twin):
    page = visit()
    x, y = on_page(page, twin, tap_on_row(twin, "options"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.wait_for_selector("#news:has-text('Selected: Options')", state="attached")
    page.mouse.move(x - 60, y)
    page.mouse.up()
    wait_for_screen(page, "menu")
    page.mouse.click(x, y)
    wait_for_screen(page, "options")


def test_back_steps_back_in_the_game_and_at_last_leaves(visit, twin, served):
    page = visit()
    page.goto("about:blank")
    page.goto(served[1] + "#from-a-chat")
    wait_until_ready(page)

    def back_to(screen):
        page.evaluate("history.back()")
        wait_for_screen(page, screen)
        page.wait_for_function("(menu) => (history.state === 'outside') === menu", arg=screen == "menu")

    choose(page, twin, "options", "back")
    page.wait_for_function("() => history.state === 'outside'")
    choose(page, twin, "new-game")
    press(page, twin, "up")
    choose(page, twin, "options")
    entries = page.evaluate("history.length")
    for screen in ("pause", "table"):
        back_to(screen)
    page.reload()
    wait_for_screen(page, "table")
    for screen in ("pause", "menu"):
        back_to(screen)
    assert page.evaluate("history.length") == entries
    page.go_back()
    assert page.url == "about:blank"


# As an iPhone has it: sound starts only by a call made while a gesture's event is being handled.
STRICT_AUDIO = """
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; this.allowed = false; }
  get state() { return this.allowed ? 'running' : 'interrupted'; }
  async resume() { this.allowed ||= Boolean(window.event?.isTrusted) && /keydown|touchend|click/.test(event.type); }
};
window.heard = 0;
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, at) { heard += value > 20; return set.call(this, value, at); };
"""


def test_sound_starts_and_resumes_inside_a_gesture(visit, make_twin):
    page, twin = visit(script=STRICT_AUDIO, **PHONE), make_twin(wide=False, tapping=True)
    assert page.evaluate("window.audio") is None
    for _ in range(2):
        heard = page.evaluate("heard")
        while page.evaluate("heard") == heard:
            press(page, twin, next_tap(twin))
            assert page.evaluate("audio.state") == "running"
            assert twin.screen() == "table"
        page.evaluate("audio.allowed = false")  # a call has come in


def test_seeded_games_and_choices_agree_with_31_bit_integers_and_urandom_is_the_browsers(visit):
    page = visit()
    page.goto(page.url + "NOTICE.txt")  # two interpreters cannot share a page
    printed = page.evaluate(
        """async (source) => {
          const lines = [];
          const { loadMicroPython } = await import('./micropython.js');
          const { fetchGame, writeGame } = await import('./files.js');
          const python = await loadMicroPython({ stdout: (line) => lines.push(line) });
          writeGame(python.FS, await fetchGame());
          python.runPython(source + 'main(2)');
          crypto.getRandomValues = (numbers) => numbers.fill(0xfedcba98);
          python.runPython('import add_urandom, os; print(os.urandom(6).hex())');
          return lines;
        }""",
        (SCRIPTS / "choices.py").read_text(),
    )
    assert printed == [*on_cpython("choices", 2).splitlines(), "fedcba98fedc"]


NOTED_AUDIO = "window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };"


def test_sound_rests_in_silence_and_starts_again_for_a_tune(visit):
    page = visit(script=NOTED_AUDIO)
    page.keyboard.press("ArrowDown")
    for state in ("running", "suspended"):
        page.wait_for_function(f"() => audio.state === '{state}'")
    page.evaluate("location.hash = 'code=000-003-00N'")
    wait_for_screen(page, "table")
    for _ in range(4):  # by events that are no gestures to the piezo, so only a card's click can wake it
        page.evaluate(
            "skipped += 1000; document.querySelector('[data-key=ok]').dispatchEvent(new Event('pointerdown'))"
        )
        page.evaluate("document.querySelector('[data-key=ok]').dispatchEvent(new Event('pointerleave'))")
        wait_until_ready(page)
    assert page.evaluate("audio.state") == "running"


def test_with_sound_off_no_audio_is_started(visit, make_twin, saves):
    twin = make_twin(sound=0)
    twin.app.settings.save(twin.app.files)
    page = visit(script=NOTED_AUDIO, stored=saves)
    page.keyboard.press("Enter")
    wait_for_screen(page, "table")
    assert page.evaluate("window.audio") is None


def test_a_canvas_that_the_browser_discards_is_painted_again(visit, twin):
    page = visit()
    page.evaluate("document.querySelector('canvas').getContext('2d').reset()")
    assert not same_pixels(page, twin)
    page.dispatch_event("canvas", "contextrestored")
    assert same_pixels(page, twin)
