"""The settings file, as this release and the earlier ones wrote it."""

import shutil
from pathlib import Path

import pytest

from euchre_handheld.boot.judge import fault_of
from euchre_handheld.store.files import Files
from euchre_handheld.store.kinds import seal
from euchre_handheld.store.settings import Settings
from euchre_handheld.store.settings_file import FIELDS


def loaded(saves):
    files, settings = Files(str(saves)), Settings()
    settings.load(files, {})
    assert not files.notices
    return settings


@pytest.mark.parametrize(
    ("version", "language", "stored"),
    [
        (1, "pt", [3, 9, 1, 1, 3, 0, 1, 1, 3, 0]),
        (2, "pt", [3, 17, 1, 2, 1, 0, 0, 1, 3, 0, 0, 5]),
        (3, "en", [0, 0, 1, 1, 3, 0, 1, 1, 3, 0, 0, 0, 0, 2]),
    ],
)
def test_a_file_that_gives_its_language_by_number_opens_whole_and_is_saved_whole(saves, version, language, stored):
    shutil.copytree(Path(__file__).with_name(f"saves-format-{version}"), saves)
    for _ in range(2):
        settings = loaded(saves)
        assert settings.language == language
        assert [getattr(settings, name) for name in dict(FIELDS)] == stored + [0] * (len(dict(FIELDS)) - len(stored))
        settings.save(Files(str(saves)))


def test_any_code_and_the_highest_value_of_each_setting_come_back(saves):
    settings, highest = Settings(), {name: choices - 1 for name, choices in FIELDS}
    vars(settings).update(highest, house_rules=42_367, language="sr-Latn-ME")
    settings.save(Files(str(saves)))
    assert vars(loaded(saves)) == vars(settings)


@pytest.mark.parametrize("content", [b"\3pt", b"\2..", b"\2\xc3\xa3", b"\2\0\0", b"\15" + b"a" * 13, b"\2pt\0\x80"])
def test_what_is_no_code_or_no_house_rule_is_damage(content):
    assert fault_of("settings", seal("settings", content)) == "damaged"


def test_a_stored_language_that_is_not_here_gives_way_and_the_rest_stand(switch_on, saves):
    settings = Settings()
    settings.language, settings.game = "zz", 3
    settings.save(Files(str(saves)))
    handheld = switch_on()
    assert (handheld.screen(), handheld.app.settings.language, handheld.app.settings.game) == ("menu", "en", 3)


def test_large_print_takes_its_aids_with_it():
    settings = Settings()
    for on in (1, 0):
        settings.set_large_print(on)
        assert vars(settings) == {"large_print": on, "trick_waits": on, "two_taps": on, "print_offered": 1}
