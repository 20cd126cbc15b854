"""Ways from the main menu that, between them, reach every screen.

A step is a menu's row, `@screen` to play on until that screen, or one of the names in take().
"""

import os

from euchre.game import Game
from euchre.rules import Rules
from euchre_handheld.drivers.keypad import OK, UP
from euchre_handheld.store.saved_game import BY_CHOICE

from .hands_on import choose_row, play_until, press_with_care, wait_until_ready

PATHS = """options game 0 house-rules classic loners back back pace back comfort test-card
friends code
RULES explain CLOSE play @hand-result
friends seats deal @table
learn help rules
my-game statistics filter
new-game TRICK PAUSE look-back last-trick CLOSE bidding CLOSE score-sheet CLOSE CLOSE menu new-game
new-game @table PAUSE hint AGREE back @table
new-game @hand-result all-hands CLOSE review WHY try-it-again @trial-result done
new-game @game-result skill back menu learn past-games 0 hands
HABITS 0 @puzzle @verdict next-puzzle
learn ask 5 11 17 23 2 8 answer play-it-out @trial PAUSE leave-trial
learn lesson tricks CLOSE order @lesson PAUSE
learn practice leads @puzzle PAUSE
NO-ATTEMPT challenge next @challenge-deal compare CLOSE next @challenge-score CLOSE results 0
NO-ATTEMPT challenge next @challenge-deal next @challenge-table PAUSE leave-challenge number UP OK OK OK
friends cable opponent
LINKED @no-link computer
TOUCH
PICTURE options comfort picture try-another
NOTICE FOUND CRASH SKIPPED"""


def can_take(handheld, step):
    """Random keys may have left the game so that a path does not lead where it did."""
    screen, hardware = handheld.app.screen, handheld.app.hardware
    if step == "PICTURE":
        return handheld.board.wiring["controller"] != "st7365p"
    if step in ("LINKED", "TOUCH"):
        return hardware.link if step == "LINKED" else hardware.touch
    return step[0] == "@" or step.isupper() or step in getattr(screen, "rows", ())


def take(handheld, step):
    app = handheld.app
    if step[0] == "@":
        yield from play_until(handheld, lambda: handheld.screen() == step[1:])
    elif step == "TRICK":
        yield from play_until(handheld, lambda: handheld.view() and sum(handheld.view().table.tricks))
    elif step == "PAUSE":
        yield from press_with_care(handheld, "tap:120,10" if app.hardware.touch else "up")
    elif step == "AGREE":  # a finger is asked first
        yield from choose_row(handheld, "hint-yes") if handheld.screen() == "confirm" else ()
    elif step == "NO-ATTEMPT":  # or the player would be asked to give one up, and might be at its last deal
        if "challenge" in os.listdir(app.files.folder):
            app.files.remove("challenge")
    elif step == "CLOSE":
        app.close()
    elif step in ("UP", "OK"):
        app.screen.press(UP if step == "UP" else OK, True)
    elif step == "LINKED":  # with a friend who has gone
        from euchre_handheld.routes import part

        app.session = part("linked-session")(Game(app.settings.rules(), app.new_seed()), 2, 2, 3, (0, 1, 0))
        app.go("table")
    elif step == "RULES":  # of a code that has every switch on
        app.open("code-rules", Rules.numbered(app.settings.game, 31 + 672 * 63), app.new_seed())
    elif step == "WHY":  # of the player's first choice, whatever Expert thinks of it
        chosen = [at for at, entry in enumerate(app.session.log) if entry & BY_CHOICE]
        app.open("why", app.session, 1 + min(chosen or [0]), [])
    elif step == "HABITS":  # which the player may not have
        app.open("habits", [(app.new_seed() % 12, 512, 0)])
    elif step == "TOUCH":
        app.open("calibration", app.hardware.touch)
        yield 1
        app.close()  # or random taps would calibrate it wrongly
    elif step == "PICTURE":
        handheld.doubt_the_panel()
    elif step == "NOTICE":
        app.open("notice", "cannot-save")
    elif step == "FOUND":
        app.open("found", {})
    elif step.isupper():
        app.go(step.lower())
    else:
        yield from choose_row(handheld, step)


def follow(handheld, path):
    """Gives up at a step that cannot be taken."""
    app = handheld.app
    app.session, app.settings.lesson = None, 0
    app.go("menu")
    for step in path.split():
        yield from wait_until_ready(handheld)
        if not can_take(handheld, step):
            return
        yield from take(handheld, step)
