"""The page in a stock Firefox, by its real keyboard and mouse."""

import os

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys

from euchre_host.lab.browser import driving_firefox, firefox, serving
from euchre_sim.autoplay import next_key, next_tap
from euchre_sim.handheld import TAP
from support.page import IN_A_BROWSER, PIXELS, shows

pytestmark = [*IN_A_BROWSER, pytest.mark.skipif(not (firefox() or os.environ.get("CI")), reason="needs Firefox")]

CODE = "000-003-00N"
KEYS = {"ok": Keys.RETURN, "up": Keys.UP, "down": Keys.DOWN, "right": Keys.RIGHT}


def test_a_hand_by_keys_and_clicks_with_a_reload_and_back(site, twin):
    with serving(site) as address, driving_firefox() as browser:

        def run(script, *arguments):
            return browser.execute_script(script, arguments, sandbox=None)

        def wait_for(screen):
            ready = f"canvas[data-screen={screen}][aria-busy=false]"
            Wait(browser, 40, 0.02).until(lambda _: browser.find_elements(By.CSS_SELECTOR, ready))

        def check():
            wait_for(twin.screen())
            assert shows(run(f"return ({PIXELS})([320, 240])"), twin)

        def play(step):
            twin.keys(step)
            run("window.skipped += 1000")  # which ends a run of presses
            if step.startswith(TAP):
                box, (x, y) = browser.find_element(By.TAG_NAME, "canvas").rect, step.removeprefix(TAP).split(",")
                spot = [round(box[axis] + int(at) * box["width"] / 320) for axis, at in (("x", x), ("y", y))]
                browser.actions.sequence("pointer", "mouse").pointer_move(*spot).click().perform()
            else:
                browser.actions.sequence("key", "keys").key_down(KEYS[step]).key_up(KEYS[step]).perform()
            check()

        def opened():
            run("window.skipped = 0")
            run("const now = performance.now.bind(performance); performance.now = () => now() + window.skipped;")
            check()

        browser.set_window_rect(width=640, height=480)
        browser.navigate(f"{address}#code={CODE}")
        twin.play_code(CODE)
        twin.settle()
        opened()
        while not twin.view().table.plays:
            play(next_key(twin))
        browser.refresh()
        opened()
        while twin.screen() == "table":
            play(next_tap(twin))
        browser.go_back()
        wait_for("pause")
