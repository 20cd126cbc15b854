"""Learn to Play."""

import re

import pytest

from euchre.actions import PASS
from euchre.cards import beating
from euchre.expert.player import Expert
from euchre.notation import parse, spell
from euchre.points import MISTAKE
from euchre_handheld.graphics.cardface import CHOSEN, card_name
from euchre_handheld.lessons.script import read_lesson
from euchre_handheld.store.settings import LESSONS, TABLE_LESSONS
from euchre_handheld.store.settings_file import FIELDS
from euchre_handheld.table.slots import HAND, WORDS
from euchre_handheld.ui.texts import Words, read_text
from euchre_sim.autoplay import choose_row
from euchre_sim.spoken import Listener
from euchre_sim.tour.course import notes
from support.fit import watch_text
from support.grades import grade
from support.played import words_on

# Release 1.0.0's settings, in the guided hand with the ace of clubs led
SETTINGS_OF_1_0 = bytes.fromhex("53010b0000000001020300000103051b7dd5b5")


def in_lesson(switch_on, name, **options):
    handheld = switch_on(**options)
    choose_row(handheld, "learn", "lesson", name)
    return handheld


def go_to(handheld, note):
    assert note in notes(handheld)


def note_text(handheld):
    return " ".join(handheld.app.scene.items[WORDS][5][0])


def overlap(one, other):
    return all(one[at] < other[at] + other[at + 2] and other[at] < one[at] + one[at + 2] for at in (0, 1))


def gold_things(app):
    buttons = [listener.words() for item in app.scene.items if item and (listener := Listener(app, item)).on_gold]
    return buttons + [item[5][0] for item in app.scene.items[HAND : HAND + 6] if item and item[5][2] == CHOSEN]


@pytest.mark.parametrize(
    ("board", "language", "large"),
    [("pico", "pt", 1), ("picopad", "en", 1), ("pico-display", "pt", 0), ("pico-restouch", "en", 0)],
)
def test_the_whole_course_reads_well_and_leaves_the_game_alone(switch_on, monkeypatch, saves, board, language, large):
    handheld = switch_on(board=board, language=language, auto_play=1, game=4, large_print=large, two_taps=large)
    choose_row(handheld, "new-game")
    handheld.app.go("menu")
    handheld.settle()
    others = {path: path.read_bytes() for path in saves.glob("game-*")}
    misfits, app = watch_text(monkeypatch), handheld.app
    choose_row(handheld, "learn", "lesson")
    for name in ("tricks", "trump", "bowers", "order", "discard", "round-2", "defend", "alone"):
        assert (app.screen.choices[app.screen.focus], "✓" in app.screen.label(name)) == (name, False)
        choose_row(handheld, name)
        while handheld.screen() == "primer":
            choose_row(handheld, "later")
        seen = []
        for note in filter(None, notes(handheld)):
            seen += [note] * (seen[-1:] != [note])
            items, prompt = app.scene.items, app.screen.prompt
            assert not [item for item in items if item and item is not items[WORDS] and overlap(item, items[WORDS])]
            assert not re.search(r"OK|[▲▼►◄]|\b[Tt](ap|oque)\b", note_text(handheld))
            assert len(gold_things(app)) == 1
            assert prompt.action() == (app.screen.actions[len(app.screen.session.log)] if prompt.view else -1)
        if LESSONS.index(name) < TABLE_LESSONS:
            assert seen == " ".join(read_lesson(LESSONS.index(name))[3]).split()
        assert "✓" in app.screen.label(name)
    assert not misfits
    assert others == {path: path.read_bytes() for path in saves.glob("game-*")} != {}
    again = switch_on()
    assert (again.screen(), again.app.settings.lessons_done) == ("table", 255)


@pytest.mark.parametrize("name", LESSONS[TABLE_LESSONS:])
def test_the_ringed_card_of_each_pictured_trick_is_the_one_that_takes_it(name):
    tricks = re.findall(r"(?m)^show (.*\*.*?)(?: on (.))?:", read_text("en", "lessons/" + name).decode())
    assert tricks
    for shown, trump in tricks:
        cards = [parse(card.rstrip("*")) for card in shown.split()]
        best = cards[0]
        for card in cards:  # with no trump, clubs or spades stand in: whichever the trick lacks
            suit = "CDHS".index(trump) if trump else min({0, 3} - {each // 6 for each in cards} or {0})
            best = card if beating(best, suit) >> card & 1 else best
        assert spell(best) + "*" in shown


def test_every_term_that_the_coach_uses_is_in_the_glossary():
    glossary = read_text("en", "home/help-glossary").decode().lower()
    topics = ("any", "bids", "leads", "follows", "throws", "partner", "words")
    reasons = " ".join(read_text("en", "coach/" + name).decode() for name in topics)
    said = re.sub(r"(?m)^[\w-]+=", "", reasons).lower()
    jargon = (
        "bower cash donate draw euchre finesse guard lead loner march order promote ruff side.ace side.suit stopper"
    )
    used = [
        term
        for term in (*jargon.split(), "cross", "kitty", "next", "second hand", "stuck", "sweep", "trump", "void")
        if re.search(r"\b" + term, said)
    ]
    assert len(used) > 8
    assert [term for term in used if not re.search(r"\b" + term, glossary)] == []


@pytest.mark.parametrize(("number", "points"), list(enumerate([1, 2, 2, 2, 4])))
def test_a_lesson_asks_by_name_for_what_expert_thinks_sound_and_ends_as_it_says(number, points):
    name, hand, actions, keys = read_lesson(number)
    expert, words = Expert(), [Words(language, "lessons/" + name) for language in ("en", "pt")]
    for action, before in zip(actions, keys[:-1], strict=True):
        view = hand.view([0, 0])
        assert bool(before) == (view.seat == 0)
        if before and len(view.legal) > 1:
            assert grade(expert, view, action)[1] < MISTAKE, before
        if before and action < PASS:
            assert all(card_name(action) in say(before.split()[-1]) for say in words)
        hand.apply(action)
    assert hand.table.points() == [points, 0]
    assert all(re.search(f"{points} po[in]", say("outcome")) for say in words)
    written = {line.split("=")[0] for line in read_text("en", "lessons/" + name).decode().splitlines()}
    assert written == set(" ".join(keys).split())


def test_a_wrong_choice_is_not_taken(switch_on):
    handheld = in_lesson(switch_on, "order")
    go_to(handheld, "order")
    handheld.keys("up ok")
    lesson = handheld.app.screen
    assert (len(lesson.session.log), lesson.note) == (1, "order")
    assert "Not that one" in words_on(handheld)
    handheld.keys("ok")
    assert lesson.note == "follow"


@pytest.mark.parametrize("gap_ms", [400, 600, 1000])
def test_reading_on_is_never_blocked_and_stops_at_the_question(switch_on, gap_ms):
    handheld, seen = in_lesson(switch_on, "order", board="cyd"), []
    handheld.run(2000)
    for _ in range(8):
        seen.append(handheld.app.screen.note)
        handheld.tap(120, 305)  # on Next
        handheld.run(gap_ms - 90)
    assert seen == ["welcome", "trump", "bowers", "dealer"] + ["order"] * 4


def test_a_lesson_in_pictures_comes_back_to_the_same_one(switch_on):
    handheld = in_lesson(switch_on, "trump")
    for _ in range(4):
        assert switch_on().board.panel.pixels == handheld.board.panel.pixels
        handheld.keys("ok")
    assert "Calling Trump" in words_on(switch_on(board="picopad"))


def test_a_power_cut_at_any_turn_comes_back_to_it(switch_on):
    handheld = in_lesson(switch_on, "defend")
    for note in ("makers", "guard", "outcome"):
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
    assert list(notes(handheld))[-1] == "scoring"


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
    assert max(len(read_lesson(number)[2]) for number in range(TABLE_LESSONS)) + 1 < room["lesson"]
