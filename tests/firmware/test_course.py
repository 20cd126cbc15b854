"""Learn to Play."""

import re

import pytest

from euchre.actions import PASS
from euchre.expert.player import Expert
from euchre.points import POINT
from euchre_handheld.graphics.cardface import card_name
from euchre_handheld.lessons.script import LESSONS, read_lesson
from euchre_handheld.store.settings import FIELDS
from euchre_handheld.table.slots import BUTTON, DEALER_BADGE, DECK, HAND, NOTE, PLATES, STATUS_LINE, TRICK, UP_NOTE
from euchre_handheld.ui.texts import Words, read_text
from euchre_sim.autoplay import choose_row, tap_at
from euchre_sim.tour.course import notes
from support.fit import watch_text

# Release 1.0.0's settings, in the guided hand with the ace of clubs led
SETTINGS_OF_1_0 = bytes.fromhex("53010b0000000001020300000103051b7dd5b5")


def in_lesson(switch_on, name, **options):
    handheld = switch_on(**options)
    choose_row(handheld, "learn", "lesson", name)
    return handheld


def go_to(handheld, note):
    assert note in notes(handheld)


def note_text(handheld):
    return " ".join(handheld.app.scene.items[NOTE + 1][5][0])


def overlap(one, other):
    return all(one[at] < other[at] + other[at + 2] and other[at] < one[at] + one[at + 2] for at in (0, 1))


def slots_spoken_of(handheld):
    felt, text = handheld.app.screen.felt, note_text(handheld)
    slots = [TRICK + seat for seat in range(4)] + [DECK]
    slots += [HAND + at for at, card in enumerate(felt.cards) if card_name(card) in text]
    slots += [PLATES + seat for seat in range(1, 4) if felt.names[seat] in text]
    slots += [PLATES + 2] * bool(re.search("marks under|marcas sob", text))
    slots += [DEALER_BADGE] * (f"({felt.say('dealer-mark')})" in text)
    slots += [UP_NOTE] * (felt.table.round == 2 and card_name(felt.table.up) in text)
    return slots


@pytest.mark.parametrize(
    ("board", "language"), [("pico", "pt"), ("picopad", "en"), ("pico-display", "pt"), ("pico-restouch", "en")]
)
def test_the_whole_course_reads_well_and_leaves_the_game_alone(switch_on, monkeypatch, saves, board, language):
    handheld = switch_on(board=board, language=language, auto_play=1, game=4)
    choose_row(handheld, "new-game")
    handheld.app.go("menu")
    handheld.settle()
    others = {path: path.read_bytes() for path in saves.glob("game-*")}
    misfits, app = watch_text(monkeypatch), handheld.app
    choose_row(handheld, "learn", "lesson")
    for number, name in enumerate(LESSONS):
        assert (app.screen.rows[app.screen.focus], "✩" in app.screen.label(name)) == (name, False)
        choose_row(handheld, name)
        seen = []
        for note in notes(handheld):
            seen.append(note)
            items = app.scene.items
            assert not [slot for slot in slots_spoken_of(handheld) if items[slot] and overlap(items[slot], items[NOTE])]
            assert not re.search(r"OK|[▲▼►◄]" if app.tapping else r"◄|\b[Tt](ap|oque)\b", note_text(handheld))
            assert not items[BUTTON]
        assert seen == " ".join(read_lesson(number)[3]).split()
        assert "✩" in app.screen.label(name)
    assert app.screen.rows[app.screen.focus] == "menu"
    assert not misfits
    assert others == {path: path.read_bytes() for path in saves.glob("game-*")} != {}
    again = switch_on()
    assert (again.screen(), again.app.settings.lessons_done) == ("table", 0b11111)


@pytest.mark.parametrize("board", ["pico", "picopad"])
@pytest.mark.parametrize("language", ["en", "pt"])
def test_every_note_fits_its_box(switch_on, saves, board, language):
    for number in range(len(LESSONS)):
        lesson = switch_on(board=board, language=language, lesson=1, which_lesson=number).app.screen
        for lesson.note in " ".join(read_lesson(number)[3]).split():
            for lesson.app.tapping in (False, True):
                lesson.refresh()
                assert lesson.scene.items[NOTE + 1][3] <= lesson.scene.items[NOTE][3], lesson.note
        (saves / "settings").unlink(missing_ok=True)


@pytest.mark.parametrize(("number", "points"), list(enumerate([1, 2, 2, 2, 4])))
def test_a_lesson_asks_by_name_for_what_expert_thinks_sound_and_ends_as_it_says(number, points):
    name, hand, actions, keys = read_lesson(number)
    expert, words = Expert(), [Words(language, "lessons/" + name) for language in ("en", "pt")]
    for action, before in zip(actions, keys[:-1], strict=True):
        view = hand.view([0, 0])
        assert bool(before) == (view.seat == 0)
        if before and len(view.legal) > 1:
            values = expert.values(view, view.legal)
            assert max(values) - values[view.legal.index(action)] < POINT // 5, before
        if before and action < PASS:
            assert all(card_name(action) in say(before.split()[-1]) for say in words)
        hand.apply(action)
    assert hand.table.points() == [points, 0]
    assert all(re.search(f"{points} po[in]", say("outcome")) for say in words)
    written = {
        line.split("=")[0].removesuffix("-tap") for line in read_text("en", "lessons/" + name).decode().splitlines()
    }
    assert written == {key.lstrip("_") for key in " ".join(keys).split()}


def test_a_wrong_choice_is_not_taken(switch_on):
    handheld = in_lesson(switch_on, "order")
    go_to(handheld, "order")
    handheld.keys("ok")
    lesson = handheld.app.screen
    assert (len(lesson.session.log), lesson.note, lesson.felt.status) == (1, "order", "Not that one: try again")
    handheld.keys("down ok")
    assert lesson.note == "follow"


@pytest.mark.parametrize("board", ["pico", "picopad"])
def test_taps_go_on_and_play_the_card_that_is_named(switch_on, board):
    handheld = in_lesson(switch_on, "order", board=board)
    lesson, items = handheld.app.screen, handheld.app.scene.items
    handheld.keys(tap_at(30, items[STATUS_LINE][1] + 8))
    assert (lesson.note, lesson.felt.status) == ("_trump", "Tap to go on")
    go_to(handheld, "ranks")
    handheld.keys(tap_at(120, 12))  # on the note, where the bar would be
    assert lesson.note == "bowers"
    go_to(handheld, "ruff")
    x, y = items[HAND + 2][:2]
    handheld.keys(tap_at(x + 20, y + 30))
    assert card_name(lesson.session.hand.table.plays[5]) == "9♥"


def test_a_power_cut_at_any_turn_comes_back_to_it(switch_on):
    handheld = in_lesson(switch_on, "defend")
    for note in ("_makers", "guard", "_outcome"):
        go_to(handheld, note)
        again = switch_on()
        assert again.board.panel.pixels == handheld.board.panel.pixels
        handheld = again
    assert handheld.app.settings.lessons_done == 0b01000


def test_a_place_stored_by_release_1_0_is_kept(switch_on, saves):
    saves.mkdir()
    (saves / "settings").write_bytes(SETTINGS_OF_1_0)
    handheld = switch_on()
    lesson = handheld.app.screen
    assert [card_name(card) for card in lesson.felt.cards] == ["J♥", "J♦", "9♥", "A♠", "10♣"]
    assert (lesson.note, [card_name(card) for card in lesson.felt.table.plays]) == ("follow", ["A♣"])
    assert list(notes(handheld))[-1] == "_scoring"


def test_a_lesson_waits_under_its_menu_and_stays_left(switch_on):
    handheld = in_lesson(switch_on, "discard")
    go_to(handheld, "void")
    before = bytes(handheld.board.panel.pixels)
    handheld.keys("up ok")
    assert handheld.board.panel.pixels == before
    handheld.keys("up")
    choose_row(handheld, "help", "back", "resume")
    assert handheld.app.screen.note == "void"
    handheld.keys("up")
    choose_row(handheld, "leave-lesson")
    assert (handheld.screen(), handheld.app.settings.lessons_done, switch_on().screen()) == ("course", 0, "menu")
    choose_row(handheld, "back", "back")
    assert handheld.screen() == "menu"


def test_the_settings_have_room_for_every_lesson():
    room = dict(FIELDS)
    assert room["which_lesson"] >= len(LESSONS)
    assert room["lessons_done"] >= 1 << len(LESSONS)
    assert max(len(read_lesson(number)[2]) for number in range(len(LESSONS))) + 1 < room["lesson"]
