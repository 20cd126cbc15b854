"""Every screen, in each language, orientation and size, against its recorded picture. `make screens` records them."""

import hashlib
import os
import re
from pathlib import Path

import pytest
from PIL import Image

import euchre_handheld
from euchre_handheld.routes import SCREENS
from euchre_host.boards import wiring
from euchre_host.lab.checkout import BUILD
from euchre_host.lab.pictures import side_by_side
from euchre_host.packing.image import routes_in
from euchre_host.translations import LANGUAGES
from euchre_sim.desktop.picture import rgb
from euchre_sim.tour.guide import LEGS, tour
from support.micropython import on_micropython

RECORDED = Path(__file__).with_name("screens")
FIRMWARE = Path(euchre_handheld.__file__).parent
# test_text_fits.py lays out every combination. These are enough to notice a change, and to look at a translation.
VIEWS = [("picopad", "en", "ordinary"), ("picopad", "pt", "large")]
VIEWS += [("pico", tongue, "ordinary") for tongue in LANGUAGES]


def recorded(leg, board, tongue, size="ordinary"):
    """Lines of a stop's name, the digest of its pixels, and its screen."""
    return [line.split() for line in (RECORDED / f"{leg}-{board}-{tongue}-{size}.txt").read_text().splitlines()]


@pytest.mark.parametrize(("board", "tongue", "size"), VIEWS)
@pytest.mark.parametrize("leg", LEGS)
def test_screens_are_as_recorded(leg, board, tongue, size, tmp_path):
    seen, pictures = [], []
    for name, handheld in tour(leg, wiring.load(board), tongue, str(tmp_path), int(size == "large")):
        seen.append([name, hashlib.sha256(handheld.board.panel.pixels).hexdigest()[:16], handheld.screen()])
        pictures.append(Image.fromarray(rgb(handheld.board.panel)))
    sheet = BUILD / "screens" / f"{leg}-{board}-{tongue}-{size}.png"
    sheet.parent.mkdir(parents=True, exist_ok=True)
    side_by_side(pictures, min(len(pictures), 1300 // pictures[0].width)).save(sheet)
    if os.environ.get("RECORD_SCREENS"):
        RECORDED.mkdir(exist_ok=True)
        (RECORDED / f"{sheet.stem}.txt").write_text("".join(" ".join(stop) + "\n" for stop in seen))
    assert seen == recorded(leg, board, tongue, size), f"Look at {sheet}, and run `make screens` if it is right."


@pytest.mark.parametrize(
    ("board", "tongue", "size", "room"), [("picopad", "pt", "large", 0), ("pico", "en", "ordinary", None)]
)
@pytest.mark.parametrize("leg", LEGS)
def test_the_linked_build_shows_the_same_on_micropython_with_and_without_room(leg, board, tongue, size, room):
    printed = on_micropython("tour", leg, wiring.load(board), tongue, size, room=room)
    assert [line.split() for line in printed.splitlines()] == [stop[:2] for stop in recorded(leg, board, tongue, size)]


def test_the_tour_stops_at_every_screen():
    opened = {screen for leg in LEGS for *_, screen in recorded(leg, "pico", "en")}
    opened.add("linked-table")  # which goes by the name of the table
    opened.add("calibration")  # which needs a touch panel, and has test_calibration.py
    assert opened == routes_in(SCREENS).keys()


def test_every_translation_has_the_same_texts_with_the_same_blanks():
    def outline(files):
        found = {}
        for section, path in files.items():
            text = path.read_text("utf-8")
            found[section] = re.findall(r"(?m)^(?:# |(?:if|unless) \w+:)", text)
            found |= {(section, key): words.count("{") for key, words in re.findall(r"(?m)^([\w-]+)=(.*)", text)}
        return found

    english = outline({(path.parts[-3], path.stem): path for path in FIRMWARE.glob("*/text/*.txt")})
    assert ("table", "pause") in english
    for tongue in LANGUAGES[1:]:
        paths = (FIRMWARE / "translations" / tongue).glob("*/*.txt")
        assert outline({(path.parts[-2], path.stem): path for path in paths}) == english
