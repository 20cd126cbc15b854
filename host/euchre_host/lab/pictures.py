"""Makes the manual's pictures from the real screens and the board files."""

from tempfile import TemporaryDirectory

from PIL import Image

from euchre.players import normal
from euchre_sim.autoplay import next_key
from euchre_sim.board import Board, VirtualTime
from euchre_sim.desktop.picture import rgb
from euchre_sim.handheld import Handheld
from euchre_sim.tour.guide import LEGS, tour

from ..boards import wiring
from ..boards.diagram import diagrams
from .checkout import ROOT

PICTURES = ROOT / "docs" / "pictures"
_SHEETS = {
    "screens": ("pico", "en", 0, ("menu-continue", "bid", "play", "hand-result")),
    "large-print": ("pico", "en", 1, ("tap-bid", "tap-lifted", "trick-waits", "bowers-2")),
    "coach": ("pico", "en", 0, ("hint", "worst-moment", "my-game", "answer")),
    "treino": ("pico", "pt", 0, ("hint", "worst-moment", "my-game", "answer")),
    "landscape": ("picopad", "en", 0, ("bid", "joker", "cutthroat")),
    "telas": ("pico", "pt", 0, ("menu-continue", "bid", "play", "hand-result")),
}
_GAP = 8
_FILMED_SEED, _FRAME_MS, _THINK_MS = 3, 50, 1400


def side_by_side(screens: list[Image.Image], columns: int) -> Image.Image:
    width, height = screens[0].width + _GAP, screens[0].height + _GAP
    sheet = Image.new("RGBA", (columns * width - _GAP, -(-len(screens) // columns) * height - _GAP))
    for place, screen in enumerate(screens):
        sheet.paste(screen, (place % columns * width, place // columns * height))
    return sheet


def _film_a_hand() -> list[Image.Image]:
    """At the usual speed, from the deal to the result, with Normal in the player's seat."""
    with TemporaryDirectory() as scratch:
        handheld = Handheld(Board(wiring.load("pico"), VirtualTime()), scratch, _FILMED_SEED, {"print_offered": 1})
        handheld.settle()
        handheld.press(next_key(handheld))
        frames, waited = [], 0
        while handheld.screen() != "hand-result" or waited < 3 * _THINK_MS:
            handheld.run(_FRAME_MS)
            frames.append(Image.fromarray(rgb(handheld.board.panel)))
            waited = waited + _FRAME_MS if handheld.ready() else 0
            if waited >= _THINK_MS and handheld.screen() == "table":
                key = next_key(handheld, normal.choose)
                handheld.press(key)
                waited = 0 if key == "ok" else _THINK_MS // 2
    return frames


def write_all() -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    first, *rest = _film_a_hand()
    first.save(PICTURES / "hand.gif", save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)
    for name, (board, language, large, wanted) in _SHEETS.items():
        with TemporaryDirectory() as scratch:
            stops = (stop for leg in LEGS for stop in tour(leg, wiring.load(board), language, scratch, large))
            seen = {stop: Image.fromarray(rgb(handheld.board.panel)) for stop, handheld in stops}
        side_by_side([seen[stop] for stop in wanted], len(wanted)).save(PICTURES / f"{name}.png", optimize=True)
    for name, drawing in diagrams().items():
        (PICTURES / name).write_text(drawing, "utf-8")
