"""How large and how clear things are, measured on the pixels that reach the panel."""

from itertools import combinations

import numpy as np
import pytest

from euchre_handheld.graphics import colours
from euchre_handheld.graphics.canvas import BOLD, LEFT, SMALL
from euchre_handheld.graphics.cardface import suit_colour
from euchre_handheld.graphics.items import item
from euchre_sim.autoplay import choose_row
from euchre_sim.desktop.picture import rgb

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
}


def rows_inked(handheld, text, font):
    """How many rows of pixels are at least half white."""

    def paint(canvas, x, y, width, height):
        canvas.text(text, font, x + 10, y + 20, width - 10, LEFT, colours.WHITE, colours.BLACK)

    scene = handheld.app.scene
    scene.clear(colours.BLACK)
    scene.put(0, item(0, 0, scene.width, 80, paint))
    scene.flush()
    return (rgb(handheld.board.panel)[:, :, 1] > 127).any(axis=1).sum()


def linear(colour):
    shares = np.array(list(colours.RGB[3 * colour : 3 * colour + 3])) / 255
    return np.where(shares < 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)


def contrast(one, other):
    dark, light = sorted(linear(colour) @ [0.2126, 0.7152, 0.0722] + 0.05 for colour in (one, other))
    return light / dark


@pytest.mark.parametrize(("large", "least"), [(0, 11), (1, 14)])
@pytest.mark.parametrize("font", [SMALL, BOLD])
def test_capitals_are_tall_enough(switch_on, large, least, font):
    assert rows_inked(switch_on(large_print=large), "H", font) >= least


@pytest.mark.parametrize("large", [0, 1])
@pytest.mark.parametrize("font", [SMALL, BOLD])
def test_no_letter_hangs_below_its_line(switch_on, large, font):
    canvas = switch_on(large_print=large).app.scene.canvas
    glyphs = canvas._fonts[font]
    starts = np.frombuffer(glyphs, "<u2", 224)
    assert max(glyphs[at + 2] + glyphs[at + 4] for at in starts.tolist()) <= canvas.lines[font]


@pytest.mark.parametrize("four_colours", [0, 1])
def test_a_greyed_card_can_be_read(four_colours):
    assert min(contrast(suit_colour(suit, four_colours), colours.GREY) for suit in range(4)) >= 3


@pytest.mark.parametrize("eye", EYES)
def test_the_four_suits_differ_to_red_green_colour_blindness(eye):
    seen = [255 * np.clip(EYES[eye] @ linear(suit_colour(suit, 1)), 0, 1) ** (1 / 2.2) for suit in range(4)]
    assert min(np.linalg.norm(one - other) for one, other in combinations(seen, 2)) > 60


@pytest.mark.parametrize(("row", "large"), [("large-print", 1), ("new-game", 0)])
def test_large_print_is_offered_once(switch_on, row, large):
    handheld = switch_on(print_offered=0)
    choose_row(handheld, row)
    handheld = switch_on(print_offered=0)
    handheld.app.go("menu")
    assert ("large-print" in handheld.app.screen.rows, handheld.app.scene.canvas.large) == (False, large)
