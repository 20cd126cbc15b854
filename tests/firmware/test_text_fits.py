"""Lays out every text of every language, at both sizes and both ways up, and names any that does not fit."""

import re
from pathlib import Path

import pytest

import euchre_handheld
from euchre.actions import is_card
from euchre.game import Game
from euchre.rules import HOUSE_RULES, Rules
from euchre_handheld.challenge.attempt import DEALS, Attempt
from euchre_handheld.drivers.keypad import RIGHT
from euchre_handheld.game.session import Session
from euchre_handheld.lessons.note import pages_of
from euchre_handheld.options.rule_group import GROUPS
from euchre_handheld.store import statistics
from euchre_handheld.store.rows import row_of
from euchre_handheld.table.tools import MENU, MORE
from euchre_handheld.ui.texts import Words
from euchre_host.boards import wiring
from euchre_host.translations import LANGUAGES
from euchre_sim.aiming import tap_at
from euchre_sim.autoplay import choose_row, play_to, play_until
from euchre_sim.kinds import is_table
from euchre_sim.tour.guide import LEGS, tour
from support.fit import watch_text
from support.played import store_game
from support.understudies import understudies

pytestmark = pytest.mark.usefixtures("unpainted")

FIRMWARE = Path(euchre_handheld.__file__).parent
ENGLISH = {f"{path.parts[-3]}/{path.stem}": path for path in FIRMWARE.glob("*/text/*.txt")}
KEYS = {section: re.findall(r"(?m)^([\w-]+)=", path.read_text("utf-8")) for section, path in ENGLISH.items()}
NOT_ON_A_SCREEN = (
    "web/page",
    "web/install-page",
    "web/narrator",
    "challenge/share",
    "ui/language-name",
    ("home/menu", "title"),
)
NOTES = [section for section in KEYS if section.startswith("lessons/") and section != "lessons/course"]
REASONS = [section for section in KEYS if section.startswith("coach/") and section != "coach/advice"]


class Prompter:
    """Hears which texts are said, and can have one said in the place of another."""

    def __init__(self, monkeypatch, language):
        self.said, self.missing, self.swap, self.language = set(), set(), {}, language
        make, self._say = Words.__init__, Words.__call__

        def made(words, language, section, common=None):
            words.section = section
            make(words, language, section, common)

        monkeypatch.setattr(Words, "__init__", made)
        monkeypatch.setattr(Words, "__call__", lambda words, key, *values: self.say(words, key, values))

    def say(self, words, key, values):
        if (words.section, key) in self.swap:
            return self.understudy(words.section, *self.swap[words.section, key], values)
        self.said.add((words.section, key))
        if key in KEYS.get(words.section, ()) and f"\n{key}=".encode() not in b"\n" + words._lines:
            self.missing.add(f"{words.section}: {key} is missing")
            return key
        return self._say(words, key, *values)

    def understudy(self, section, key, given=(), inherited=()):
        common = Words(self.language, "ui/common")
        seat, suit = (max((common(kind + str(at)) for at in range(4)), key=len) for kind in ("seat", "suit"))
        values = [{"SEAT": seat, "SUIT": suit}.get(value, value) for value in given] or inherited
        return Words(self.language, section)(key, *values, *[seat] * 6)


def redraw(handheld):
    screen = handheld.app.screen
    if not is_table(screen):
        screen.show()
    elif screen.prompt:
        screen.put_contract()
        prompt, tool = screen.prompt, screen.prompt.tool
        for place in [at for at, each in enumerate(prompt.tools) if each >= 0] + [tool]:
            prompt.tool = place
            prompt.draw()
            handheld.app.scene.flush()
    handheld.app.scene.flush()


def with_the_understudies(handheld, prompter, places):
    """Draws the open screen again with each, and takes from `places` those that it has."""
    earlier, prompter.said = prompter.said, set()
    redraw(handheld)
    for place in prompter.said & places.keys():
        for understudy in places.pop(place):
            prompter.swap = {place: understudy}
            redraw(handheld)
        prompter.swap = {}
        redraw(handheld)
    prompter.said |= earlier


def every_page(app):
    app.scene.flush()
    for _ in range(app.screen.pages):
        app.screen.turn(1)
        app.scene.flush()


def every_message(app):
    questions = [("confirm", key[:-4], None) for key in KEYS["ui/messages"] if key.endswith("-yes")]
    for screen in questions + [("notice", key) for key in KEYS["ui/notices"]]:
        app.go(*screen)
        every_page(app)


def every_option(app):
    groups = [("rule-group", group) for group, _ in GROUPS]
    for screen in [(name,) for name in ("options", "house-rules", "pace", "comfort")] + groups:
        app.settings.game = 0
        app.go(*screen)
        every_page(app)
        for row in app.screen.rows[:-1]:
            app.go(*screen)
            for _ in app.screen.options(row):
                app.screen.focus_on(app.screen.choices.index(row))
                app.screen.press(RIGHT, True)
                app.scene.flush()
            if app.screen.options(row):
                app.screen.choose(row)
                every_page(app)


def the_help_under_any_rules(app):
    for app.settings.game, app.tapping, app.hardware.legend in ((0, True, ""), (3, False, "A B"), (4, False, "")):
        for topic in ("help-rules", "help-controls"):
            app.go("topic", topic)
            every_page(app)
    for rules in (Rules(target=21, go_under=True), Rules(deals=12, **dict.fromkeys(HOUSE_RULES, True))):
        app.settings.game, app.settings.house_rules = rules.numbers()
        for screen in (
            ("topic", "help-rules", rules),
            ("code-rules", rules, 0),
            ("explain", rules),
            ("house-rules",),
            ("menu",),
        ):
            app.go(*screen)
            every_page(app)
    finished = app.session
    for kind in (0, 4):
        app.session = Session(Game(Rules.numbered(kind, 64), 1, number=11), 1, 1)  # the last hand of twelve
        app.go("table")
        app.scene.flush()
    app.session, app.settings.game, app.settings.house_rules = finished, 3, 31
    app.go("rule-group", "loners")
    app.screen.choose("canadian_loner")
    every_page(app)


def the_statistics_of_a_lifetime(app):
    """100,000 hands."""
    kept, totals = statistics.Statistics(app.files), [100_000] * statistics.STREAK + [999, 999]
    totals[statistics.EUCHRED] = 1
    kept._put(row_of(0, 1, 0), totals)
    kept.save()
    for shown in (None, {"game": 0, "level": 1, "assisted": 0}):
        app.go("statistics", shown)
        every_page(app)


def a_challenge_from_an_earlier_release(app):
    attempt = Attempt(9999, 1, True)
    attempt.marked, attempt.points = False, [-4, 4] * (DEALS - 1)
    app.go("challenge-table", attempt)
    app.scene.flush()
    attempt.points += [-4, 4]
    app.go("challenge-score", attempt)
    every_page(app)


def a_low_battery(app):
    app.hardware.charge = lambda: 5
    for name in ("menu", "options", "learn"):
        app.go(name)
        every_page(app)


def a_wild_cutthroat_game(handheld):
    app = handheld.app
    app.go("menu")
    choose_row(handheld, "new-game", "replace-yes")
    play_until(handheld, "hand-result")
    app.session.game.score = lambda: [10, 10, 3]  # a tie at the target
    redraw(handheld)
    del app.session.game.score
    play_until(handheld, "game-result", lambda view: view.legal[view.cards % 7 % len(view.legal)])
    for screen in (("score-sheet", app.session), ("past-hands", app.session.number), ("past-games",)):
        app.go(*screen)
        every_page(app)


def the_words_at_the_table(handheld, prompter, places):
    """While there are bids, and then cards, which leave other room."""

    def texts(wanted):
        lines = [(section, others) for (section, place), others in places.items() if place == wanted]
        return [prompter.understudy(section, *other) for section, others in lines for other in others]

    app = handheld.app
    notes = texts("NOTE") + [prompter.understudy(section, key) for section in NOTES for key in KEYS[section]]
    app.go("menu")
    for cards in (False, True):
        table = play_to(handheld, lambda view, cards=cards: is_card(view.legal[0]) == cards).app.screen
        for put, text in [(app.answer, text) for text in texts("TOAST")] + [
            (table.felt.put_status, text) for text in texts("STATUS")
        ]:
            put(text)
            app.scene.flush()
        for page in (page for note in notes for page in pages_of(table.felt, note)):
            table.prompt.note, table.prompt.tools = page, [-1, MORE, MENU]
            table.prompt.draw()
            app.scene.flush()


def every_reason(handheld, prompter):
    """Each on the page that has least room, with the widest values."""
    play_to(handheld, lambda view: len(view.table.plays) % view.table.active > 1)
    handheld.app.open("hint", handheld.app.session)
    handheld.settle()
    screen = handheld.app.screen
    for section in REASONS:
        for key in KEYS[section]:
            screen.reason = prompter.understudy(section, key) + " " + screen.say("same-in-your-game")
            screen.show()
            every_page(handheld.app)


def the_touch_screens(handheld):
    app = handheld.app
    app.go("test-card")
    handheld.settle()
    app.go("calibration", app.hardware.touch)
    for _ in range(5):  # all on one spot, which is refused
        handheld.keys(tap_at(100, 100))
    for _ in range(5):
        x, y, width, *_ = app.scene.items[3]  # the bar of the cross
        handheld.keys(tap_at(x + width // 2, y + 1))


@pytest.mark.parametrize("large", [0, 1], ids=["ordinary", "large"])
@pytest.mark.parametrize("rotation", [0, 90], ids=["upright", "wide"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_there_and_fits(language, rotation, large, switch_on, saves, monkeypatch, tmp_path):
    misfits, prompter, places = watch_text(monkeypatch), Prompter(monkeypatch, language), understudies()
    turned, options = [f"rotation={rotation}"], {"language": language, "large_print": large, "house_rules": 31}
    for leg in LEGS:
        (scratch := tmp_path / leg).mkdir()
        for _, handheld in tour(leg, wiring.load("pico", turned), language, str(scratch), large):
            with_the_understudies(handheld, prompter, places)

    store_game(saves, 5, 3, people=3)
    handheld = switch_on(7, changes=turned, game=4, **options)
    a_wild_cutthroat_game(handheld)
    for walk in (every_message, the_help_under_any_rules, every_option, the_statistics_of_a_lifetime, a_low_battery):
        walk(handheld.app)
    a_challenge_from_an_earlier_release(handheld.app)
    the_words_at_the_table(handheld, prompter, places)
    every_reason(handheld, prompter)
    the_touch_screens(switch_on(board="cyd", changes=turned, **options))

    every = {(section, key) for section, keys in KEYS.items() for key in keys if section not in NOT_ON_A_SCREEN}
    every -= set(NOT_ON_A_SCREEN)
    unseen = {
        f"{section}: {key} is not laid out: see support/understudies.py" for section, key in every - prompter.said
    }
    faults = "\n".join(sorted(prompter.missing | misfits | unseen))
    assert not faults, faults
