"""Drives the web page in Chromium. A simulator, its twin, runs beside it to choose the moves and give the pixels."""

import os
import shutil
from base64 import b64decode

import pytest

from euchre_host.lab.browser import chromium, wait_until_ready
from euchre_sim.aiming import keys_to_row
from euchre_sim.desktop.picture import rgb
from euchre_sim.handheld import TAP

IN_A_BROWSER = [
    pytest.mark.skipif(
        not ((chromium() and shutil.which("npm")) or os.environ.get("CI")), reason="needs Node.js and Chromium"
    ),
    pytest.mark.xdist_group("browser"),
]
SEED, TODAY = 3, 10
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
KEYBOARD = {"ok": "Enter", "up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
# The seed and the date are fixed. The clock runs fast, so that a whole game takes seconds, and can be moved on.
SET_UP = f"""
crypto.getRandomValues = (numbers) => numbers.fill({SEED} << 2);
const now = performance.now.bind(performance);
Object.assign(window, {{ pace: 12, skipped: 0, calendar: '2027-01-03T12:00' }});
performance.now = () => pace * now() + skipped;
window.Date = class extends Date {{ constructor(...given) {{ super(...(given.length ? given : [calendar])); }} }};
"""
PIXELS = """([width, height]) => {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.imageSmoothingEnabled = false;
  context.drawImage(document.querySelector('canvas'), 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const pieces = [];
  for (let at = 0; at < data.length; at += 4096) {
    pieces.push(String.fromCharCode.apply(null, data.subarray(at, at + 4096)));
  }
  return btoa(pieces.join(''));
}"""
# Both events in one task, or the fast clock would make the key repeat. A pause first ends any run of presses.
_PRESS = """async (keys) => {
  const canvas = document.querySelector('canvas');
  for (const key of keys) {
    skipped += 1000;
    for (const kind of ['keydown', 'keyup']) {
      document.activeElement.dispatchEvent(new KeyboardEvent(kind, { key, bubbles: true }));
    }
    while (canvas.ariaBusy === 'true') await new Promise(requestAnimationFrame);
  }
}"""


def press(page, twin, steps):
    """Keys and taps, as Handheld.keys() takes them."""
    for step in steps.split():
        twin.keys(step)
        if step.startswith(TAP):
            page.evaluate("skipped += 1000")
            page.touchscreen.tap(*on_page(page, twin, step))
            page.evaluate("new Promise(requestAnimationFrame)")
            wait_until_ready(page)
        else:
            page.evaluate(_PRESS, [KEYBOARD[step]])


def choose(page, twin, *rows):
    for row in rows:
        press(page, twin, keys_to_row(twin, row))


def on_page(page, twin, tap):
    box, (x, y) = page.locator("canvas").bounding_box(), map(int, tap.removeprefix(TAP).split(","))
    zoom = box["width"] / twin.app.scene.width
    return box["x"] + (x + 0.5) * zoom, box["y"] + (y + 0.5) * zoom


def shows(encoded, twin):
    """Whether what PIXELS returned is the twin's picture."""
    pixels = bytearray(b64decode(encoded))
    del pixels[3::4]
    return pixels == rgb(twin.board.panel).tobytes()


def same_pixels(page, twin):
    wait_until_ready(page)
    return shows(page.evaluate(PIXELS, list(twin.board.panel.size())), twin)


def wait_for_screen(page, name):
    page.wait_for_selector(f"canvas[data-screen={name}][aria-busy=false]")


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")
