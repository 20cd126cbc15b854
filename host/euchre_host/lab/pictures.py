"""Makes the manual's pictures from the real screens and the board files."""

from tempfile import TemporaryDirectory

from PIL import Image

from euchre_sim.desktop.picture import rgb
from euchre_sim.tour.guide import LEGS, tour

from ..boards import wiring
from ..boards.diagram import diagrams
from .checkout import ROOT

PICTURES = ROOT / "docs" / "pictures"
_SHEETS = {
    "screens": ("pico", "en", 0, ("menu-continue", "bid", "play", "hand-result")),
    "large-print": ("pico", "en", 1, ("tap-bid", "tap-lifted", "trick-waits", "bowers-2")),
    "landscape": ("picopad", "en", 0, ("bid", "joker", "cutthroat")),
    "telas": ("pico", "pt", 0, ("menu-continue", "bid", "play", "hand-result")),
}
_GAP = 8


def side_by_side(screens: list[Image.Image], columns: int) -> Image.Image:
    width, height = screens[0].width + _GAP, screens[0].height + _GAP
    sheet = Image.new("RGBA", (columns * width - _GAP, -(-len(screens) // columns) * height - _GAP))
    for place, screen in enumerate(screens):
        sheet.paste(screen, (place % columns * width, place // columns * height))
    return sheet


def write_all() -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    for name, (board, language, large, wanted) in _SHEETS.items():
        with TemporaryDirectory() as scratch:
            stops = (stop for leg in LEGS for stop in tour(leg, wiring.load(board), language, scratch, large))
            seen = {stop: Image.fromarray(rgb(handheld.board.panel)) for stop, handheld in stops}
        side_by_side([seen[stop] for stop in wanted], len(wanted)).save(PICTURES / f"{name}.png", optimize=True)
    for name, drawing in diagrams().items():
        (PICTURES / name).write_text(drawing, "utf-8")
