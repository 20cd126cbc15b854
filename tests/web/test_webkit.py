"""The page in WebKit, the engine of Safari, by its real keyboard and mouse."""

import os
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from euchre_handheld.store.kinds import GAME_FILES
from euchre_host.backups import from_backup, to_backup
from euchre_host.lab.browser import driving_webkit, serving, webkit
from euchre_host.saves import from_folder
from euchre_sim.autoplay import next_key, next_tap
from euchre_sim.handheld import spot_of
from support.page import IN_A_BROWSER, PIXELS, shows

pytestmark = [*IN_A_BROWSER, pytest.mark.skipif(not (webkit() or os.environ.get("CI")), reason="needs WebKitGTK")]

CODE = "000-003-00N"
KEYS = {"ok": Keys.RETURN, "up": Keys.UP, "down": Keys.DOWN, "right": Keys.RIGHT}
FORMAT_2 = Path(__file__).parents[1] / "firmware" / "saves-format-2"


@pytest.fixture
def opened(site):
    with serving(site) as address, driving_webkit() as browser:
        browser.set_window_size(800, 600)
        yield browser, address


def wait_for(browser, selector):
    return WebDriverWait(browser, 40, 0.02).until(lambda _: browser.find_element("css selector", selector))


def wait_for_screen(browser, screen):
    return wait_for(browser, f"canvas[data-screen={screen}][aria-busy=false]")


def test_a_hand_by_keys_and_clicks_with_a_reload_and_back(opened, twin):
    browser, address = opened

    def check():
        wait_for_screen(browser, twin.screen())
        assert shows(browser.execute_script(f"return ({PIXELS})([320, 240])"), twin)

    def play(step):
        twin.keys(step)
        browser.execute_script("window.skipped += 1000")  # which ends a run of presses
        actions = ActionChains(browser, duration=0)
        if spot := spot_of(step):
            canvas = wait_for(browser, "canvas")
            zoom = canvas.rect["width"] / 320
            actions.move_to_element_with_offset(canvas, (spot[0] - 160) * zoom, (spot[1] - 120) * zoom).click()
        else:
            actions.send_keys(KEYS[step])
        actions.perform()
        check()

    def loaded():
        browser.execute_script(
            "window.skipped = 0; const now = performance.now.bind(performance);"
            "performance.now = () => now() + window.skipped;"
        )
        check()

    browser.get(f"{address}#code={CODE}")
    twin.play_code(CODE)
    twin.settle()
    loaded()
    while not twin.view().table.plays:
        play(next_key(twin))
    browser.refresh()
    loaded()
    while twin.screen() == "table":
        play(next_tap(twin))
    browser.back()
    wait_for_screen(browser, "pause")


def test_a_backup_is_restored_and_made_again(opened, tmp_path):
    browser, address = opened
    to_backup(from_folder(FORMAT_2), tmp_path / "in.zip")
    browser.get(address)
    wait_for_screen(browser, "menu")
    wait_for(browser, "#backup").click()
    browser.execute_script(
        """const chosen = new DataTransfer(), input = document.querySelector('#zip');
        chosen.items.add(new File([new Uint8Array(arguments[0])], 'in.zip'));
        input.files = chosen.files;
        input.dispatchEvent(new Event('change'));""",
        list((tmp_path / "in.zip").read_bytes()),
    )
    WebDriverWait(browser, 40, 0.02).until(lambda _: wait_for(browser, "#replace").is_displayed())
    wait_for(browser, "#replace").click()
    wait_for_screen(browser, "hand-over")
    browser.execute_script(
        """URL.createObjectURL = (blob) => { window.made = blob; return '#'; };
        HTMLAnchorElement.prototype.click = () => {};"""
    )
    wait_for(browser, "#backup").click()
    wait_for(browser, "#back-up").click()
    WebDriverWait(browser, 40, 0.02).until(lambda _: browser.execute_script("return !!window.made"))
    made = browser.execute_async_script("made.arrayBuffer().then((all) => arguments[0]([...new Uint8Array(all)]))")
    (tmp_path / "out.zip").write_bytes(bytes(made))
    saved_again = dict.fromkeys(GAME_FILES)
    assert from_backup(tmp_path / "out.zip") | saved_again == from_folder(FORMAT_2) | saved_again
