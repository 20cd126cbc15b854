"""What a screen reader is told."""

import re

import pytest
from euchre_handheld.ui.pages import Pages

from euchre_handheld.graphics.canvas import CENTRE, SMALL
from euchre_handheld.graphics.cardface import card_item
from euchre_handheld.graphics.colours import FELT, PAPER
from euchre_handheld.graphics.items import label
from euchre_handheld.table.slots import NOTE
from euchre_host.boards import wiring
from euchre_sim.autoplay import choose_row, play_to, play_until
from euchre_sim.narrator import Narrator
from euchre_sim.tour.guide import LEGS
from support.micropython import on_micropython


def heard(handheld):
    return Narrator(handheld.app).news()


def test_a_menu_is_read_whole_and_then_only_its_cursor(switch_on):
    handheld = switch_on()
    narrator = Narrator(handheld.app)
    assert re.match(r"Euchre\. Choices: New Game, .*Options.*Selected: New Game\. Standard", narrator.news())
    assert narrator.news() == ""
    handheld.keys("up")
    assert narrator.news().startswith("Selected: Options")


def test_the_table_with_a_note_and_under_the_pause_sheet(switch_on):
    handheld = switch_on()
    play_to(handheld, lambda view: view.table.led >= 0)
    narrator = Narrator(handheld.app)
    assert re.search(r"Trump: \w+, by .*On the table: \w+ \w+ of .*Your hand: .*Selected: \w+ of \w+", narrator.news())
    handheld.app.scene.put(NOTE, label("Keep the 10♥.", SMALL, 0, 0, 200, CENTRE, PAPER, FELT))
    assert narrator.news().startswith("Keep the ten of hearts. Selected: ")
    handheld.keys("up")
    paused = narrator.news()
    assert paused.startswith("Paused. Choices: ")
    assert "Your hand" not in paused


def test_a_screen_of_pages_that_it_has_never_met(switch_on):
    class New(Pages):
        pages = 2

        def put_page(self, page):
            self.add_paragraph("Mesmo texto.", 40)
            self.add(card_item(14 + page, 20, 80, 0, mark="D"))
            self.add_tiles([24, 1], 20, 160)
            return "Nova"

    handheld = switch_on(language="pt")
    app, narrator = handheld.app, Narrator(handheld.app)
    app.scene.clear(FELT)
    app.screen = New(app)
    app.screen.show()
    assert narrator.news() == "Nova. 1/2. Mesmo texto. valete de copas. curinga, dez de paus. Voltar"
    handheld.keys("right")
    assert narrator.news() == "Nova. 2/2. Mesmo texto. dama de copas. curinga, dez de paus. Voltar"


def test_the_hand_over_says_who_is_next_and_no_hidden_card(switch_on):
    handheld = switch_on()
    handheld.app.people = 0b1111
    choose_row(handheld, "new-game")
    play_until(handheld, "hand-over")
    said = heard(handheld)
    assert said.startswith("Pass It to West. South dealt")
    assert re.findall(r"\w+ of \w+s\b", said) == ["jack of spades"]  # the up card


@pytest.mark.parametrize("leg", sorted(set(LEGS) - {"games"}))  # that one is long, and the others visit the table
def test_the_stops_of_the_tour_are_put_into_words(leg):
    for line in on_micropython("narrated", leg, wiring.load("picopad")).splitlines():
        name, said = line.split(" ", 1)
        assert len(said.split()) >= 3, name
        assert not re.search(r"[♣♦♥♠▲▼◄►✩]|\. \.|(\b[a-z]+ )\1\1", said), line
