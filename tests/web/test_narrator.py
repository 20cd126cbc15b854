"""What a screen reader is told."""

import re

import pytest

from euchre_handheld.graphics.colours import FELT
from euchre_handheld.ui.card_row import add_cards, add_tiles
from euchre_handheld.ui.menu import Menu
from euchre_host.boards import wiring
from euchre_sim.autoplay import choose_row, play_to, play_until
from euchre_sim.narrator import Narrator
from euchre_sim.spoken import Listener, aloud
from euchre_sim.tour.guide import LEGS, tour
from support.micropython import on_micropython
from support.played import store_game


def heard(handheld):
    return Narrator(handheld.app).news()


def test_a_menu_is_read_whole_and_then_only_its_cursor(switch_on):
    handheld = switch_on()
    narrator = Narrator(handheld.app)
    assert re.match(r"Euchre\. Choices: New Game Standard, .*Options.*Selected: New Game Standard", narrator.news())
    assert narrator.news() == ""
    handheld.keys("up")
    assert narrator.news().startswith("Selected: Options")


def test_the_table_with_a_note_and_under_the_pause_sheet(switch_on):
    handheld = switch_on()
    play_to(handheld, lambda view: view.table.led >= 0)
    narrator = Narrator(handheld.app)
    assert re.search(r"\w+ Trump by .*On the table: \w+ \w+ of .*Your hand: .*Selected: \w+ of \w+", narrator.news())
    handheld.app.screen.felt.put_status("Keep the 10♥.")
    assert narrator.news().startswith("Keep the ten of hearts. Selected: ")
    handheld.keys("up")
    paused = narrator.news()
    assert paused.startswith("Paused. Choices: ")
    assert "Your hand" not in paused


def test_a_screen_of_pages_that_it_has_never_met(switch_on):
    class New(Menu):
        rows = ("back",)

        def heading(self):
            return "Nova"

        def lay_out(self, flow):
            for page in range(2):
                flow.turn()
                flow.text("Mesmo texto.")
                add_cards(flow, [14 + page], [], 0, 2)
                add_tiles(flow, "", [24, 1], 0)

    handheld = switch_on(language="pt")
    app, narrator = handheld.app, Narrator(handheld.app)
    app.scene.clear(FELT)
    app.screen = New(app)
    app.screen.show()
    assert narrator.news().startswith(
        "Nova 1 de 2. Mesmo texto. valete de copas. curinga, dez de paus. Escolhas: Fechar"
    )
    handheld.keys("right")
    assert narrator.news().startswith("Nova 2 de 2. Mesmo texto. dama de copas. curinga, dez de paus. Escolhas: Fechar")


def test_it_tells_of_the_passes_the_card_turned_down_and_the_left_bower(switch_on):
    handheld = switch_on()
    handheld.play_code("000-007-00G")
    handheld.settle()
    narrator = Narrator(handheld.app)
    narrator.news()
    handheld.keys("ok")
    assert re.search(r"turned down \w+ of \w+.*West passed\. North passed\. East passed", narrator.news())
    play_to(handheld, lambda view: view.table.plays and view.cards >> (6 * (3 - view.table.trump) + 2) & 1)
    assert re.search(r"Your hand: .*jack of \w+, the left bower", heard(handheld))


@pytest.mark.parametrize("leg", LEGS)
def test_every_word_and_card_that_is_shown_is_heard(leg, tmp_path, monkeypatch):
    monkeypatch.setattr("euchre_handheld.graphics.scene.Scene.send", lambda *_: None)
    for name, handheld in tour(leg, wiring.load("pico"), "en", str(tmp_path)):
        app, said = handheld.app, heard(handheld).lower()
        shown = [Listener(app, item).words() for item in app.scene.items[app.scene.first :] if item]
        shown = [words.rstrip("►") for words in shown if words != "◄"]  # a page's buttons are heard by their names
        words = re.findall(r"\w+ of \w+s\b|\w+", aloud(" . ".join(shown), "en").lower())
        assert [word for word in words if word not in said] == [], name


@pytest.mark.parametrize("large_print", [0, 1])
def test_a_pictures_cards_are_heard_with_the_rim_of_the_winner(switch_on, large_print):
    handheld = switch_on(large_print=large_print)
    choose_row(handheld, "learn", "lesson", "tricks")
    pages = []
    for _ in range(handheld.app.screen.pages):
        pages.append(heard(handheld))
        handheld.keys("right")
    assert "West ten of clubs. North king of clubs, which is winning. East nine of clubs" in " ".join(pages)
    assert pages[1].endswith("Choices: Close, Previous, Next. Selected: Next")


def test_the_plot_and_the_odds_are_heard(switch_on, saves):
    store_game(saves, 5, 3)
    handheld = switch_on()
    choose_row(handheld, "review")
    handheld.keys("ok")
    assert re.search(r", best: (we|they) score [^.]+%; [^.]+%\. [^.]+, -\d\.\d\d: ", heard(handheld))
    handheld.app.go("my-game")
    assert f"your ratings were {handheld.app.screen.ratings[0]}" in heard(handheld)


def test_the_pad_says_which_character_has_the_cursor(switch_on):
    handheld = switch_on()
    choose_row(handheld, "friends", "code")
    handheld.keys("right up up")
    assert heard(handheld).endswith("Selected: 2")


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
