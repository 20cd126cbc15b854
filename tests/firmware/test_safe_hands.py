"""Two made-up players go through every screen. One hurries and chooses nothing; the other is slow and always heard."""

import random

import pytest

from board_scripts.paths import PATHS, can_take, take
from euchre.players import normal
from euchre.presets import preset_number
from euchre_handheld.routes import SCREENS
from euchre_handheld.table.slots import HAND
from euchre_host.packing.image import routes_in
from euchre_sim.aiming import tap_at, tap_in
from euchre_sim.autoplay import choose_row, next_key, next_tap
from euchre_sim.handheld import spot_of
from euchre_sim.kinds import is_table
from support.played import words_on

pytestmark = pytest.mark.usefixtures("unpainted")

WANDER = 30
ARROWS = ("up", "down", "left", "right")
UPRIGHT, WIDE = ("rotation=0",), ("rotation=90",)
# These have nothing to choose with care, or pass by themselves.
UNTRIED = {"calibration", "test-card", "skipped", "next-puzzle", "linked-table"}


def rest(handheld, ms):
    """In long steps, since nothing is pressed meanwhile."""
    end = handheld.time.ms + ms
    while handheld.time.ms < end:
        wait = handheld.app.step()
        handheld.time.ms += min(end - handheld.time.ms, wait if wait < 10 or not handheld.ready() else 200)


def strike(handheld, key, chance=None, wander=0):
    """A key or a tap, of the least length that is heard. Returns the milliseconds that it took."""
    began, scene = handheld.time.ms, handheld.app.scene
    if spot := spot_of(key):
        x, y = (at + (chance.randint(-wander, wander) if wander else 0) for at in spot)
        handheld.app.step((min(max(x, 0), scene.width - 1), min(max(y, 0), scene.height - 1)))
    else:
        for down in (True, False):
            handheld.board.hold(key, down)
            handheld.run(30)
    return handheld.time.ms - began


def where(handheld):
    return handheld.app.trail[-1], getattr(handheld.app.screen, "prompt", None)


def picture(handheld):
    scene = handheld.app.scene
    return where(handheld), [item and item[:4] + item[5:] for item in (*scene.items, scene.toast)]


def along_the_paths(handheld):
    """Stops after each step of the ways that lead to every screen."""
    app = handheld.app
    for path in PATHS.split("\n"):
        steps = path.split()
        for length in range(1, len(steps) + 1):
            if "@game-result" in steps[:length] and app.session and app.session.finished:
                app.go("game-result")  # which is slow to play to again
                todo = steps[steps.index("@game-result") + 1 : length]
            else:
                app.session, app.settings.lesson, todo = None, 0, steps[:length]
                app.go("menu")
            for step in todo:
                handheld.settle()
                for ms in take(handheld, step) if can_take(handheld, step) else ():
                    rest(handheld, ms)
            handheld.settle()
            if handheld.screen() not in UNTRIED:
                yield


def targets(handheld):
    """Every place on the screen that looks as if it could be tapped."""
    screen = handheld.app.screen
    if not is_table(screen):
        return [box for box in screen.boxes if box]
    prompt, layout = screen.prompt, screen.felt.layout
    held = [item[:4] for item in handheld.app.scene.items[HAND : HAND + 6] if item]
    tools = [box for tool, box in zip(prompt.tools, layout.tools, strict=True) if tool >= 0]
    return getattr(prompt, "boxes", held) + tools


@pytest.mark.parametrize(("changes", "large"), [(UPRIGHT, 0), (WIDE, 1)])
def test_a_slow_and_shaky_player_is_answered_on_every_screen_and_no_tremor_gets_through(switch_on, changes, large):
    handheld = switch_on(changes=changes, large_print=large, two_taps=large)
    chance, app, tried = random.Random(large), handheld.app, set()
    for _ in along_the_paths(handheld):
        rest(handheld, chance.randrange(1500, 9000))
        rest(handheld, 1500 * app.guarded())  # a screen has just come up by itself, and a slow player reads it
        name, options, before = handheld.screen(), dict(vars(app.settings)), picture(handheld)
        key = "ok" if chance.random() < 0.25 else tap_in(chance.choice(targets(handheld)))
        strike(handheld, key, chance, 10)
        assert picture(handheld) != before, f"{key} had no answer on {name}"
        assert app.say("too-soon") not in words_on(handheld), f"{key} was refused on {name}"
        if where(handheld) != before[0]:
            reached = None
            for gap in chance.choice(([600 if key == "ok" else 900], [300, 300, 300], [80, 150], [220])):
                rest(handheld, gap - 60 * (key == "ok"))
                reached = reached or (not app.screen.busy() and (where(handheld), app.screen.focus))
                strike(handheld, key, chance, 10)
                reading = getattr(where(handheld)[1], "may_be_hurried", False) or handheld.screen() == "lesson"
                assert not reached or reading or (where(handheld), app.screen.focus) == reached, (
                    f"{key} twice on {name}"
                )
        assert handheld.screen() != "crash" or name == "crash"
        vars(app.settings).update(options)
        app.use_language()
        tried.add(name)
    assert tried == routes_in(SCREENS).keys() - UNTRIED


def hurry(handheld, chance, last):
    """Until well after the table has come to rest. Fails if anything is chosen, or anyone's cards are shown."""
    app, scene = handheld.app, handheld.app.scene
    middles = [tap_at(scene.width // 2, y) for y in (scene.height // 2, 100, 60)]
    key = chance.choice([*middles, *middles, last, last, "ok", *ARROWS])
    gap, resting, extra = chance.choice([80, 1200, chance.randrange(80, 1201), chance.randrange(80, 1201)]), None, 0
    rest(handheld, gap if key == last or chance.random() < 0.3 else 0)
    while extra < 6:
        asked = where(handheld)[1] if key in ARROWS else handheld.view()  # an arrow does not read on
        waiting = asked or not (is_table(app.screen) or handheld.screen() == "next-puzzle")
        resting = resting or (waiting and where(handheld))
        rest(handheld, gap - strike(handheld, key, chance, WANDER))
        if resting and handheld.screen().endswith("pause"):  # UP opens it, which chooses nothing
            app.close()
            return key, resting[0].name
        assert not resting or where(handheld) == resting, f"{key} every {gap} ms chose on {resting[0].name}"
        extra += bool(resting)
    assert handheld.screen() != "hand-over" or app.session.covered
    return key, handheld.screen()


@pytest.mark.parametrize("changes", [UPRIGHT, WIDE])
@pytest.mark.parametrize(
    ("path", "options", "ends"),
    [
        ("new-game", {"speed": 1}, "table hand-result"),
        (
            "new-game",
            {"speed": 0, "game": 4, "house_rules": 1, "trick_waits": 1, "large_print": 1},
            "table hand-result",
        ),
        ("new-game", {"speed": 2}, "table hand-result"),
        ("new-game", {"speed": 1, "seed": 6, "house_rules": preset_number("kitchen-table")}, "table hand-result"),
        ("friends seats deal", {"speed": 2}, "hand-over hand-result"),
        ("friends seats deal", {"speed": 1}, "hand-over hand-result"),
        ("challenge next", {"speed": 1}, "challenge-table challenge-deal"),
        ("learn lesson order", {"speed": 1}, "lesson course"),
    ],
)
def test_a_player_who_hurries_never_chooses_anything_or_sees_anothers_cards(switch_on, changes, path, options, ends):
    handheld, chance, reached = switch_on(changes=changes, **options), random.Random(path + str(changes)), set()
    app, screen = handheld.app, None
    choose_row(handheld, *path.split())
    for _ in range(70):
        rest(handheld, 1400)
        handheld.settle()
        screen, before = app.screen, where(handheld)
        choose = (
            (lambda _, lesson=screen: lesson.actions[len(lesson.session.log)]) if hasattr(screen, "actions") else None
        )
        key = chance.choice([next_key, next_tap])(handheld, choose or normal.choose)
        strike(handheld, key)
        if is_table(app.screen) and where(handheld) != before and (app.screen.busy() or is_table(screen)):
            reached.add(hurry(handheld, chance, key)[1])
    assert reached >= set(ends.split())
