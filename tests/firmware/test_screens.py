"""Every screen, in both languages and orientations, against its recorded picture. `make screens` records them."""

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
from support.fit import watch_text
from support.micropython import on_micropython

RECORDED = Path(__file__).with_name("screens")
FIRMWARE = Path(euchre_handheld.__file__).parent


def recorded(leg, board, tongue):
    """Lines of a stop's name, the digest of its pixels, and its screen."""
    return [line.split() for line in (RECORDED / f"{leg}-{board}-{tongue}.txt").read_text().splitlines()]


@pytest.mark.parametrize("tongue", LANGUAGES)
@pytest.mark.parametrize("board", ["pico", "picopad"])
@pytest.mark.parametrize("leg", LEGS)
def test_screens_are_as_recorded_and_their_text_fits(leg, board, tongue, monkeypatch, tmp_path):
    misfits, seen, pictures = watch_text(monkeypatch), [], []
    for name, handheld in tour(leg, wiring.load(board), tongue, str(tmp_path)):
        seen.append([name, hashlib.sha256(handheld.board.panel.pixels).hexdigest()[:16], handheld.screen()])
        pictures.append(Image.fromarray(rgb(handheld.board.panel)))
    sheet = BUILD / "screens" / f"{leg}-{board}-{tongue}.png"
    sheet.parent.mkdir(parents=True, exist_ok=True)
    side_by_side(pictures, min(len(pictures), 1300 // pictures[0].width)).save(sheet)
    if os.environ.get("RECORD_SCREENS"):
        RECORDED.mkdir(exist_ok=True)
        (RECORDED / f"{sheet.stem}.txt").write_text("".join(" ".join(stop) + "\n" for stop in seen))
    assert not misfits
    assert seen == recorded(leg, board, tongue), f"Look at {sheet}, and run `make screens` if it is right."


@pytest.mark.parametrize(("board", "tongue", "room"), [("pico", "pt", 0), ("picopad", "en", None)])
@pytest.mark.parametrize("leg", LEGS)
def test_the_linked_build_shows_the_same_on_micropython_with_and_without_room(leg, board, tongue, room):
    printed = on_micropython("tour", leg, wiring.load(board), tongue, room=room)
    assert [line.split() for line in printed.splitlines()] == [stop[:2] for stop in recorded(leg, board, tongue)]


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
