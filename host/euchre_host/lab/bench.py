"""Measures the handheld. docs/performance.md has the current figures, and what each one means."""

import gzip
import json
import shutil
import time
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from euchre_handheld.boot.launcher import SAVES
from euchre_sim.aiming import keys_to_row
from euchre_sim.autoplay import next_key

from .. import saves
from ..backups import Saves
from ..boards import wiring
from ..packing import image
from . import browser, web
from .emulator import HOW_TO_GET_FIRMWARE, EmulatedPico, flash_holding, set_up
from .lockstep import Lockstep, Press, twin_of
from .unixport import PANEL_MODEL_BYTES, run_packed

_SEED = 1
_WHOLE_SCREEN = PANEL_MODEL_BYTES
_FLIGHT_MS = 125  # a card that is played is moving for at least this long
_MENUS = (
    "look-back last-trick back bidding back score-sheet back back help tips back back "
    "options house-rules back comfort back back resume"
)

_START = "import gc,time\nfrom euchre_app.launcher import start\napp=start()\n"
_DRAWING = """
def drawn(*screen):
    app.go(*screen);gc.collect();began=time.ticks_us();app.scene.flush();print(time.ticks_us()-began)
for name in 'table','menu','options':drawn(name)
drawn('pause',app.session);drawn('topic','help-about')
"""
# A main.py that has the game free its code as a plain ESP32 does, and notes when it is ready for a key.
_WITHOUT_ROOM = f"""import time
from euchre_app.launcher import mount, start
mount(room=0)
app = start()
ready = time.ticks_ms()
with open("{SAVES}/ready", "w") as file:
    print(ready, file=file)
app.run()
"""
_PAUSES = 5
_EACH_ACTION = """
session=app.session;app.computers.choose(2,session.hand.view([0,0]))
def actions(level,most):
    while most:
        if not session.hand.legal():
            session.use(type(session.game)(session.game.rules,most).hand)
        view=session.hand.view([0,0]);gc.collect();began=time.ticks_us();action=app.computers.choose(level,view)
        took=time.ticks_us()-began;session.act(action)
        if level<2 or len(view.legal)>1:
            most-=1;yield took
"""


def report(firmware: Path | None, hands: int) -> None:
    print("On MicroPython's Unix port (64-bit, so sizes are about 1.45 times a board's), in bytes:")
    for scene, counts in sorted(json.loads(run_packed("euchre_sim.counts", wiring.load("pico"))).items()):
        print(f"  {scene:32} sent {counts['sent']:7,}   allocated {counts['allocated']:8,}")
    _report_web()
    if not firmware:
        print(f"No times were measured. {HOW_TO_GET_FIRMWARE}")
        return
    boards = {name: wiring.load(name) for name in ("picopad", "pico")}
    set_up()
    with ProcessPoolExecutor() as pool:
        jobs = {name: pool.submit(measure, firmware, board, hands) for name, board in boards.items()}
        for name, job in jobs.items():
            print(f"On the emulated Pico as {name}, SPI at {boards[name]['spi_hz'] / 1e6:g} MHz:", flush=True)
            for figure, value in job.result().items():
                print(f"  {figure:44} {value}", flush=True)


def _report_web() -> None:
    if not (browser.chromium() and shutil.which("npm")):
        print("The web page was not measured: that needs Node.js and Chromium.")
        return
    web.build()
    size = sum(len(gzip.compress(path.read_bytes())) for path in web.SITE.iterdir())
    times = []
    with browser.browsing(web.SITE) as (chromium, address):
        for _ in range(5):
            page = chromium.new_context().new_page()
            began = time.perf_counter()
            page.goto(address)
            browser.wait_until_ready(page)
            times.append(1000 * (time.perf_counter() - began))
            page.context.close()
    print(f"The web page: {size / 1000:.0f} KB gzipped. Cold, ready for a key in: {_spread(times)}")


def _new_game(board: dict[str, Any]) -> Saves:
    with twin_of(board, {}, _SEED) as twin:
        twin.keys("ok")
        return saves.from_folder(Path(twin.app.files.folder))


def _flash(firmware: Path, board: dict[str, Any], stored: Saves, main: str = "") -> bytes:
    files = image.board_files(board, "armv6m") | {f"{SAVES}/{name}": data for name, data in stored.items()}
    return flash_holding(firmware, files | {"main.py": main.encode()} if main else files)


def _play_game(both: Lockstep, hands: int) -> tuple[list[Press], list[Press], Saves]:
    """The game's presses, those of them that played a card, and the saves in mid-hand."""
    twin, presses, cards, mid_hand = both.twin, [], [], Saves()
    session, paused_in = twin.app.session, -1
    assert session
    while twin.screen() != "game-result" and session.game.number < hands:
        view = twin.view()
        playing = bool(view and view.table.plays)
        if view and session.game.number >= min(3, hands - 1) and len(view.table.plays) > 6 and not mid_hand:
            mid_hand = both.pico.saves()
            presses.append(both.press("up"))
            for step in _MENUS.split():
                presses += [both.press(key) for key in keys_to_row(twin, step).split()]
        elif view and view.table.plays and sum(view.table.tricks) == 1 and session.game.number > paused_in:
            paused_in = session.game.number
            presses += [both.press("up"), both.press("ok")]
        presses.append(both.press(next_key(twin)))
        if playing and presses[-1].key == "ok":
            cards.append(presses[-1])
    return presses, cards, mid_hand


def _whole_screen_ms(press: Press) -> float:
    """Cards may go on moving after it. The pause menu covers only a part."""
    sent = 0
    ends = (last for _, last, size in press.transfers if (sent := sent + size) >= _WHOLE_SCREEN)
    return next(ends, press.transfers[-1][1])


def _pausing(presses: list[Press], before: str, after: str) -> list[float]:
    return [press.transfers[-1][1] for press in presses if (press.before, press.after) == (before, after)]


def _frame_gaps(press: Press) -> list[float]:
    starts = [press.transfers[0][0]] + [now[0] for before, now in pairwise(press.transfers) if now[0] - before[1] > 5]
    return [later - earlier for earlier, later in pairwise(starts) if later < _FLIGHT_MS]


def measure(firmware: Path, board: dict[str, Any], hands: int) -> dict[str, str]:
    stored = _new_game(board)
    with EmulatedPico(_flash(firmware, board, stored), board) as pico, twin_of(board, stored) as twin:
        presses, cards, stored = _play_game(Lockstep(pico, twin), hands)
    arrows = [press for press in presses if press.key != "ok" and press.before == press.after]
    oks = [press for press in presses if press.key == "ok"]
    opening = [
        press for press in presses if press.before != press.after and (press.before, press.key) != ("table", "ok")
    ]
    frame_ms = median(gap for press in cards for gap in _frame_gaps(press))
    figures = {
        "Arrow to last pixel, at the table": _spread(p.transfers[-1][1] for p in arrows if p.after == "table"),
        "Arrow to last pixel, in menus": _spread(p.transfers[-1][1] for p in arrows if p.after != "table"),
        "OK to first pixel, at the table": _spread(p.transfers[0][0] for p in oks if p.before == "table"),
        "OK to first pixel, anywhere": _spread(p.transfers[0][0] for p in oks),
        "Key to the last pixel of a new screen": _spread(map(_whole_screen_ms, opening)),
        "Key to the last pixel of the pause menu": _spread(_pausing(presses, "table", "pause")),
        "The same for the table behind it": _spread(_pausing(presses, "pause", "table")),
        "A moving card": f"{1000 / frame_ms:.0f} frames a second",
    }
    return figures | _measure_inside(_flash(firmware, board, stored), board) | _without_room(firmware, board, stored)


def _without_room(firmware: Path, board: dict[str, Any], stored: Saves) -> dict[str, str]:
    with EmulatedPico(_flash(firmware, board, stored, _WITHOUT_ROOM), board) as pico, twin_of(board, stored) as twin:
        both = Lockstep(pico, twin)
        pico.run(1000)
        presses = [both.press(key) for key in ("up", "ok") * _PAUSES]
        ready = int(pico.saves()["ready"])
    return {
        "No idle code: power-on to the resumed hand": f"{pico.lit_at:.0f} ms, and ready for a key at {ready} ms",
        "No idle code: key to the pause menu": _spread(_pausing(presses, "table", "pause")),
        "No idle code: key to the table behind it": _spread(_pausing(presses, "pause", "table")),
    }


def _spread(times: Iterable[float]) -> str:
    known = list(times)
    return f"median {median(known):.1f} ms, worst {max(known):.1f} ms, of {len(known)}"


def _measure_inside(flash: bytes, board: dict[str, Any]) -> dict[str, str]:
    """What cannot be seen from outside, by short programs on the board."""
    with EmulatedPico(flash, board) as pico:
        pico.run(1500)
        lit_at = pico.lit_at
        drawing = [int(us) / 1000 for us in pico.execute(_START + _DRAWING).split()]
        thinking = [
            int(us) / 1000 for us in pico.execute(_START + _EACH_ACTION + "for us in actions(2,400):print(us)").split()
        ]
        erases = pico.erases
        pico.execute(_START + _EACH_ACTION + "for _ in actions(1,300):session.save(app.files)")
        erases = pico.erases - erases
    return {
        "A whole screen drawn and sent": _spread(drawing),
        "Power-on to the resumed hand": f"{lit_at:.0f} ms",
        "An Expert decision": f"99th percentile {quantiles(thinking, n=100)[-1]:.1f} ms; {_spread(thinking)}",
        "Flash erases per 100 saves": f"{erases / 3:.1f}",
    }
