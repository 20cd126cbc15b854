"""`euchre play --option`"""

import pytest

from euchre.rules import Rules
from euchre_handheld.store.files import Files
from euchre_handheld.store.settings import Settings
from euchre_handheld.store.settings_file import FIELDS
from euchre_host.boards import wiring
from euchre_host.trial_options import CHOICES, TrialSettings, parse_option
from euchre_sim.autoplay import choose_row
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld


def stored(saves):
    settings = Settings()
    settings.load(Files(str(saves)), {})
    return settings


def store(saves, **values):
    settings = Settings()
    vars(settings).update(values)
    settings.save(Files(str(saves)))


def trying(saves, *options):
    settings = TrialSettings(dict(map(parse_option, options)))
    return Handheld(Board(wiring.load("pico"), VirtualTime()), str(saves), 3, settings=settings)


def test_the_command_shows_the_option_over_stored_ones_and_changes_no_file(euchre, tmp_path):
    def picture(folder, *options):
        euchre("play", "--headless", "--state", tmp_path / folder, "--screenshot", tmp_path / "menu.png", *options)
        return (tmp_path / "menu.png").read_bytes()

    store(tmp_path / "mine", language="en", game=1)
    store(tmp_path / "theirs", language="pt", game=3)
    before = (tmp_path / "mine" / "settings").read_bytes()
    tried = picture("mine", "--option", "Language=PT", "--option", "game=british")
    assert tried == picture("theirs") != picture("mine")
    assert (tmp_path / "mine" / "settings").read_bytes() == before


def test_the_command_shows_large_print(euchre, tmp_path):
    def picture(folder, *options):
        shot = ("--screenshot", tmp_path / "table.png", "--seed", 3, "--keys", "ok")
        euchre("play", "--headless", "--state", tmp_path / folder, *shot, *options)
        return (tmp_path / "table.png").read_bytes()

    store(tmp_path / "large", large_print=1, trick_waits=1, two_taps=1, print_offered=1)
    assert picture("tried", "--option", "large-print=on") == picture("large") != picture("plain")


def test_the_very_first_picture_has_it(saves, tmp_path):
    store(tmp_path / "mine", language="en")
    first = trying(tmp_path / "mine", "language=pt", "partner=normal")
    store(saves, language="pt")
    assert first.board.panel.pixels == trying(saves).board.panel.pixels != trying(tmp_path / "mine").board.panel.pixels


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Large_Print=ON", ("large_print", 1)),
        (" game = Play to 15", ("game", 1)),
        ("deck=four_colours", ("four_colours", 1)),
        ("brightness=1", ("brightness", 0)),
        ("speed=instant", ("speed", 3)),
        ("opponents=easy", ("opponents", 0)),
        ("farmers-hand=on", ("farmers_hand", 1)),
        ("deals=12", ("deals", 12)),
        ("target=off", ("target", 0)),
    ],
)
def test_options_are_understood_as_people_type_them(typed, meant):
    assert parse_option(typed) == meant


def test_every_value_of_every_setting_that_a_player_chooses_can_be_given():
    offered = {parse_option(f"{name}={value}") for name, values in CHOICES.items() for value in values}
    missing = {name for name, choices in FIELDS for value in range(choices) if (name, value) not in offered}
    places = {"lesson", "which_lesson", "lessons_done", "lesson_note", "place", "print_offered"}
    assert missing == places | {"house_rules"}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("colour=red", "'colour' is not an option: choose from language, large-print, "),
        ("speed=3", "speed cannot be '3': choose from relaxed, normal, fast, instant"),
        ("sound", "sound needs a value, as in sound=VALUE: choose from off, on"),
        ("language=\x1b[2J", "language cannot be '\\x1b[2J': choose from en, "),
    ],
)
def test_a_wrong_option_is_named_with_the_right_ones(euchre, capsys, typed, said):
    with pytest.raises(SystemExit, match="2"):
        euchre("play", "--headless", "--option", typed)
    assert said in capsys.readouterr().err


def test_only_what_the_player_changes_during_the_run_is_stored(saves):
    store(saves, house_rules=0b00100, speed=0)
    handheld = trying(saves, "language=pt", "speed=fast", "defend-alone=on", "loners-left-leads=off", "large-print=on")
    assert handheld.app.settings.house_rules == 0b01000
    choose_row(handheld, "options", "pace", "speed", "3", "back", "house-rules", "calling", "stick_the_dealer", "1")
    kept = stored(saves)
    assert (kept.language, kept.speed, kept.house_rules) == ("en", 3, 0b00101)
    assert (kept.large_print, kept.two_taps, kept.print_offered) == (0, 0, 0)
    assert handheld.app.settings.language == "pt"
    choose_row(handheld, "back", "back", "pace", "speed", "2")
    assert stored(saves).speed == 2


def test_a_round_on_trial_hides_a_stored_target_and_leaves_it(saves):
    store(saves, house_rules=Rules(target=7).numbers()[1])
    app = trying(saves, "deals=8").app
    app.settings.save(app.files)
    assert (app.settings.rules().deals, stored(saves).rules().target) == (8, 7)


def test_large_print_brings_its_aids_unless_they_are_given_and_is_stored_once_the_player_sets_it(saves):
    app = trying(saves, "two-taps=off", "large-print=on").app
    settings = app.settings
    assert (settings.large_print, settings.trick_waits, settings.two_taps, settings.print_offered) == (1, 1, 0, 1)
    settings.set_large_print(0)
    settings.save(app.files)
    assert stored(saves).print_offered == 1
