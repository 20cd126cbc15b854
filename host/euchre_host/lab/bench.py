"""Measures the handheld. docs/performance.md has the current figures, and what each one means."""

import gzip
import json
import shutil
import tempfile
import time
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from euchre_handheld.boot.launcher import SAVES
from euchre_sim.autoplay import keys_to_row, next_key

from .. import saves
from ..boards import wiring
from ..install import uf2
from ..packing import image
from . import browser, web
from .emulator import HOW_TO_GET_FIRMWARE, EmulatedPico, flash_with
from .lockstep import Lockstep, Press, twin_of
from .unixport import PANEL_MODEL_BYTES, run_packed

_SEED = 1
_WHOLE_SCREEN = PANEL_MODEL_BYTES
_FLIGHT_MS = 125  # a card that is played is moving for at least this long
_MENUS = (
    "look-back last-trick ok bidding ok score-sheet ok back help tips ok back "
    "options house-rules back comfort back back resume"
)

_START = "import gc,time\nfrom euchre_app.launcher import start\napp=start()\n"
_DRAWING = """
def drawn(*screen):
    app.go(*screen);gc.collect();began=time.ticks_us();app.scene.flush();print(time.ticks_us()-began)
for name in 'table','menu','options':drawn(name)
drawn('pause',app.session);drawn('topic','help-about')
"""
_WITHOUT_ROOM = "from euchre_app.launcher import mount\nmount(room=0)\n" + _START
_MOST_HEAP = """
most=0
while 1:
    app.step();gc.collect();most=max(most,gc.mem_alloc())
    if not(app.screen.busy() or app.deferred or app.guarded()):break
print(most)
"""
# What is done before each reading of the heap. The game is in mid-hand, with Normal opponents and an Expert partner.
_PLAY_ON = "while getattr(app.screen,'prompt',0):app.screen.press(4,1);app.step()"
_HEAP_STOPS = (
    [(name, f"app.go({name!r})") for name in ("menu", "options", "code", "statistics", "challenge", "past-games")]
    + [("a lesson", "app.settings.lesson=2;app.go('lesson')"), ("the table", "app.settings.lesson=0;app.go('table')")]
    + [("the pause menu", "app.screen.pause()"), ("a hint", "app.screen.choose('hint')")]
    + [("the table", _PLAY_ON)] * 5
    + [("a hand's result", "app.go('hand-result')"), ("the review", "app.open('review',app.session)")]
)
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
    for name in ("picopad", "pico"):
        board = wiring.load(name)
        print(f"On the emulated Pico as {name}, SPI at {board['spi_hz'] / 1e6:g} MHz:", flush=True)
        for figure, value in measure(firmware, board, hands).items():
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


def _flash_with_game(firmware: Path, board: dict[str, Any], seed: int) -> tuple[bytes, saves.Saves]:
    with twin_of(board, {}, seed) as twin:
        twin.keys("ok")
        stored = saves.from_folder(Path(twin.app.files.folder))
    files = image.board_files(board, "armv6m") | {f"{SAVES}/{name}": data for name, data in stored.items()}
    with tempfile.TemporaryDirectory() as scratch:
        built = Path(scratch, "euchre.uf2")
        built.write_bytes(uf2.build(files, uf2.LAYOUTS["pico"], None))
        return flash_with(firmware, built), stored


def _play_game(both: Lockstep, hands: int) -> tuple[list[Press], list[Press], bytes]:
    """The game's presses, those of them that played a card, and the flash in mid-hand."""
    twin, presses, cards, flash = both.twin, [], [], b""
    session, paused_in = twin.app.session, -1
    assert session
    while twin.screen() != "game-result" and session.game.number < hands:
        view = twin.view()
        playing = bool(view and view.table.plays)
        if view and session.game.number >= min(3, hands - 1) and len(view.table.plays) > 6 and not flash:
            flash = both.pico.flash()
            presses.append(both.press("up"))
            for step in _MENUS.split():
                presses += [both.press(key) for key in (step if step == "ok" else keys_to_row(twin, step)).split()]
        elif view and view.table.plays and sum(view.table.tricks) == 1 and session.game.number > paused_in:
            paused_in = session.game.number
            presses += [both.press("up"), both.press("ok")]
        presses.append(both.press(next_key(twin)))
        if playing and presses[-1].key == "ok":
            cards.append(presses[-1])
    return presses, cards, flash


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
    flash, stored = _flash_with_game(firmware, board, _SEED)
    with EmulatedPico(flash, board) as pico, twin_of(board, stored) as twin:
        presses, cards, flash = _play_game(Lockstep(pico, twin), hands)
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
    return figures | _measure_inside(flash, board)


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
    with EmulatedPico(flash, board) as pico:
        pico.run(1500)
        pico.execute(_WITHOUT_ROOM)
        heaps = {name: 0 for name, _ in _HEAP_STOPS}
        for name, steps in _HEAP_STOPS:  # in short commands, which take almost none of the heap that they measure
            heaps[name] = max(heaps[name], int(pico.execute(steps + _MOST_HEAP, fresh=False)))
    return {
        "A whole screen drawn and sent": _spread(drawing),
        "Power-on to the resumed hand": f"{lit_at:.0f} ms",
        "An Expert decision": f"99th percentile {quantiles(thinking, n=100)[-1]:.1f} ms; {_spread(thinking)}",
        "Flash erases per 100 saves": f"{erases / 3:.1f}",
    } | {f"Live heap without room, on {name}": f"{heap:,} bytes" for name, heap in heaps.items()}
