"""Several people pass one handheld round."""

import json

import pytest

from euchre.cards import cards_in
from euchre.table import OVER
from euchre_handheld.graphics import cardface
from euchre_handheld.graphics.scene import Scene
from euchre_handheld.store.statistics import Statistics
from euchre_handheld.table.slots import HAND
from euchre_handheld.ui.page import BODY
from euchre_sim.autoplay import choose_row, next_key, play_to, play_until
from support.played import store_game, words_on


def begin(handheld, people):
    handheld.app.people = people
    handheld.keys("ok")
    return handheld


@pytest.mark.parametrize(("game", "people"), [(0, 0b0101), (2, 0b1111), (3, 0b0110), (4, 0b1011)])
def test_no_hidden_card_is_ever_drawn_but_those_of_whoever_took_the_handheld(switch_on, monkeypatch, game, people):
    handheld, holder, shown, put = switch_on(game=game, house_rules=31 * (game % 2), speed=2), [None], set(), Scene.put

    def watched_put(scene, slot, item):
        session = handheld.app.session
        if item and item[4] is cardface.paint_card and handheld.screen() == "table":
            hand, card = session.hand, item[5][0]
            owner = next((seat for seat, held in enumerate(hand.held) if held >> card & 1), None)
            being_played = owner == hand.table.turn and card in hand.legal() and not session.holds(owner)
            if owner is not None and card != hand.table.up and not (being_played and slot not in range(HAND, HAND + 6)):
                assert owner == holder[0]
                shown.add(owner)
        put(scene, slot, item)

    monkeypatch.setattr(Scene, "put", watched_put)
    monkeypatch.setattr(Scene, "send", lambda *_: None)
    begin(handheld, people)
    while handheld.screen() != "game-result":
        if handheld.screen() == "hand-over":
            assert handheld.view() is None
            holder[0] = handheld.app.session.hand.table.turn
        elif handheld.screen() == "hand-result":
            holder[0] = None
        else:
            assert handheld.app.screen.felt.places[holder[0]] == 0
        handheld.keys(next_key(handheld))
    assert shown == set(cards_in(handheld.app.session.people))
    assert len(shown) == people.bit_count()


def test_in_cutthroat_the_blue_score_is_that_of_whoever_holds_the_handheld(switch_on):
    handheld = begin(switch_on(game=4, speed=3), 0b1011)
    for seat in (1, 2, 0):
        play_to(handheld, lambda view, seat=seat: view.seat == seat)
        width, pixels = handheld.app.scene.width, handheld.board.panel.pixels
        faces = [pixels[2 * side * (width // 3 + 2) :][:2] for side in range(3)]
        assert [faces.count(face) == 1 for face in faces] == [side == seat for side in range(3)]


@pytest.mark.parametrize("gap", [200, 350, 500])
def test_a_second_ok_neither_shows_the_next_persons_cards_nor_chooses_for_them(switch_on, gap):
    handheld = begin(switch_on(), 0b1111)
    session = handheld.app.session
    for screen, actions in (("table", 0), ("hand-over", 1), ("table", 1)):
        handheld.run(1500)
        handheld.keys("down" * (screen == "table"))
        handheld.press("ok")
        handheld.run(gap)
        handheld.press("ok")
        handheld.settle()
        assert (handheld.screen(), len(session.log)) == (screen, actions)


def test_ok_alone_never_shows_the_cards_and_back_leaves(switch_on):
    handheld = begin(switch_on(), 0b0101)
    handheld.keys("ok ok ok")
    assert (handheld.screen(), "Press ▼ first" in words_on(handheld)) == ("hand-over", True)
    handheld.keys("back")
    assert handheld.screen() == "menu"


@pytest.mark.parametrize("row", ["all-hands", "review", ""])
def test_nothing_is_undone_once_the_cards_may_have_been_shown(switch_on, row):
    handheld = begin(switch_on(), 0b0011)
    play_until(handheld, "hand-result")
    assert handheld.app.session.may_undo()
    if row:
        choose_row(handheld, row)
        handheld.keys("back")
    else:
        handheld = switch_on()
    handheld.keys("back")
    assert (handheld.screen(), "undo" in handheld.app.screen.rows) == ("pause", False)


@pytest.mark.parametrize(
    ("people", "headlines"), [(0b0101, ("Euchred", "They win")), (0b0011, ("Euchred them!", "Game over"))]
)
def test_a_result_is_told_from_the_side_that_the_people_share(switch_on, saves, people, headlines):
    session = store_game(saves, 6, 99, people=people, choose=lambda view: view.legal[-1 if view.seat == 0 else 0])
    assert (session.hand.table.maker, session.hand.table.points()[0], session.game.winner()) == (0, 0, 1)
    handheld = switch_on()
    for headline in headlines:
        assert handheld.app.scene.items[BODY][5][0] == headline
        handheld.keys("ok" * (headline == headlines[0]))


def test_one_person_keeps_the_seat_that_they_chose(switch_on):
    assert begin(switch_on(), 0b0010).app.screen.felt.names == ["South", "You", "North", "East"]


def test_power_on_and_the_main_menu_both_hide_the_cards(switch_on):
    handheld = play_to(begin(switch_on(), 0b0101), lambda view: view.table.plays)
    assert switch_on().screen() == "hand-over"
    handheld.keys("up")
    choose_row(handheld, "menu", "continue")
    assert handheld.screen() == "hand-over"


def test_hints_undo_and_the_code_wait(switch_on):
    handheld = play_to(begin(switch_on(), 0b0101), lambda view: len(view.table.plays) > 4)
    handheld.keys("up")
    pause = handheld.app.screen
    assert ({"hint", "undo"} & set(pause.rows), pause.note("resume")) == (set(), "")
    play_until(handheld, "hand-result")
    handheld.keys("up")
    choose_row(handheld, "undo")
    assert (handheld.screen(), handheld.app.session.hand.table.phase != OVER) == ("hand-over", True)


def test_the_hand_over_tells_what_happened_since_that_persons_turn_but_not_the_discard(switch_on):
    handheld = begin(switch_on(), 0b0101)
    assert handheld.app.screen.news() == ["South dealt, and turned up J♠.", "West passed."]
    handheld.keys("down ok down ok")
    assert handheld.app.screen.news()[-1] == "North ordered up ♠."
    play_to(handheld, lambda view: view.seat == 0).keys("ok")
    assert handheld.app.screen.news() == ["South discarded.", "West led 9♣."]


def test_a_shared_game_is_exported_and_stays_out_of_the_statistics(switch_on, saves, euchre, tmp_path):
    handheld = switch_on()
    choose_row(handheld, "friends", "seats", "deal")
    play_until(handheld, "game-result")
    assert not any(Statistics(handheld.app.files).latest)
    euchre("export", tmp_path / "games", "--state", saves)
    [record] = (tmp_path / "games").iterdir()
    assert json.loads(record.read_text())["metadata"]["players"] == ["South", "West (Normal)", "North", "East (Normal)"]
    choose_row(handheld, "menu", "new-game")
    assert not handheld.app.session.shared


def test_the_command_seats_people_and_prints_no_position_at_a_hand_over(euchre, saves):
    def play(*options):
        return json.loads(euchre("play", "--headless", "--state", saves, "--seed", 3, *options))

    assert play("--people", "South, north", "--keys", "ok") == {"screen": "hand-over", "position": None}
    assert play("--keys", "ok ok")["position"] is None
    assert play("--keys", "down ok")["position"]["seat"] == 2
    with pytest.raises(SystemExit, match="2"):
        play("--people", "south,middle")


def test_the_last_hand_cannot_be_undone_since_its_result_tells_the_code(saves):
    session = store_game(saves, 11, 99, people=0b0101)
    assert (session.keeps_secrets(), session.may_undo()) == (False, False)
