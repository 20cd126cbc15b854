"""A person's fingers on the page: slow phones, the browser's Back, lessons and typed codes."""

import re

import pytest

from euchre_handheld.table.tools import HINT
from euchre_host.lab.browser import wait_until_ready
from euchre_sim.aiming import tap_on_row, tap_on_tool
from euchre_sim.autoplay import next_tap
from support.page import IN_A_BROWSER, PHONE, choose, on_page, press, same_pixels, wait_for_screen

pytestmark = IN_A_BROWSER


def on_a_phone(visit, make_twin, code):
    page, twin = visit(f"#code={code}", **PHONE), make_twin(wide=False, tapping=True)
    twin.play_code(code)
    twin.settle()
    return page, twin


@pytest.mark.parametrize("slower", [4, 12])
def test_on_a_slow_phone_a_double_tap_on_show_the_hint_chooses_nothing(visit, make_twin, slower):
    page, twin = on_a_phone(visit, make_twin, "000-15T-33P")
    while twin.view().table.trump < 0:
        press(page, twin, next_tap(twin))
    press(page, twin, tap_on_tool(twin, HINT))
    spot = on_page(page, twin, tap := tap_on_row(twin, "hint-yes"))
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slower})
    page.evaluate("skipped += 1000 + (pace - 1) * (performance.now() - skipped) / pace; pace = 1")
    page.touchscreen.tap(*spot)
    page.evaluate("new Promise(requestAnimationFrame)")  # the second tap is heard only once the hint is up
    page.touchscreen.tap(*spot)
    twin.keys(tap)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert same_pixels(page, twin)


def test_after_the_browsers_back_from_pause_the_prompts_still_speak_of_taps(visit, make_twin):
    page, twin = on_a_phone(visit, make_twin, "000-003-00N")
    press(page, twin, next_tap(twin))
    press(page, twin, "tap:120,10")
    wait_for_screen(page, "pause")
    page.evaluate("history.back()")
    wait_for_screen(page, "table")
    assert re.search(r"Menu\. Tap ", page.text_content("#news"))


def test_a_screen_reader_hears_of_the_passes_the_card_turned_down_and_the_left_bower(visit, twin):
    page = visit("#code=000-007-00G")
    twin.play_code("000-007-00G")
    twin.settle()
    press(page, twin, "ok")
    assert re.search(r"turned down \w+ of \w+.*West passed\. North passed\. East passed", page.text_content("#news"))
    press(page, twin, "down")  # to clubs, since the marks follow a choice
    assert "jack of spades, the left bower" in page.text_content("#news")


def test_only_what_a_browser_can_do_is_offered(visit, twin):
    page = visit()
    choose(page, twin, "friends")
    assert re.search(r"Choices: Pass & Play [^,]*, Game Code [^,]*, Back\.", page.text_content("#news"))
    choose(page, twin, "back", "options", "comfort")
    assert "Choices: Deck Two colors, Sound On, Back." in page.text_content("#news")


def test_a_lesson_keeps_its_note_through_a_turn_and_a_reload(visit, twin):
    page = visit()
    choose(page, twin, "learn", "lesson", "order")
    first = page.text_content("#news")
    press(page, twin, "ok")
    note = " ".join(twin.app.screen.prompt.note).split()
    opening = " ".join(note[:3])
    assert opening not in first
    page.set_viewport_size({"width": 240, "height": 440})
    page.wait_for_function("() => document.querySelector('canvas').width === 240")
    wait_until_ready(page)
    turned = page.evaluate("document.querySelector('canvas').toDataURL()")
    page.reload()
    wait_until_ready(page)
    assert opening in page.text_content("#news")
    assert page.evaluate("document.querySelector('canvas').toDataURL()") == turned


def test_a_code_is_typed_again_after_a_wrong_one(visit, twin):
    page = visit()
    choose(page, twin, "friends", "code")
    page.keyboard.type("G4M-JT2-3YD\n")
    wait_for_screen(page, "code")
    assert "isn't a game code" in page.text_content("#news")
    page.keyboard.type("G4M-JT2-3YC\n")
    wait_for_screen(page, "code-rules")
    twin.play_code("G4M-JT2-3YC")
    twin.settle()
    assert same_pixels(page, twin)
