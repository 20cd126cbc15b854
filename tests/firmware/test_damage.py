"""A damaged file costs only what was damaged, and the notice says what that was."""

import shutil
from pathlib import Path

import pytest

from euchre_handheld.boot.judge import fault_of
from euchre_handheld.store import history, mistakes
from euchre_handheld.store.files import Files
from euchre_handheld.store.kinds import kind_of
from euchre_handheld.store.records import end_of_record
from euchre_host.saves import from_folder
from euchre_sim.autoplay import choose_row, play_until
from support.played import store_game

pytestmark = pytest.mark.usefixtures("unpainted")

SAMPLES = [Path(__file__).with_name(f"saves-format-{number}") for number in (2, 3)]
KEPT_TOTALS = ["statistics", "rating", "mistakes", "challenge", "challenge-results"]


@pytest.fixture(params=SAMPLES, ids=lambda path: path.name)
def between_games(request, saves):
    shutil.copytree(request.param, saves, ignore=shutil.ignore_patterns("game-?", "settings"))
    return from_folder(saves)


@pytest.mark.parametrize("name", KEPT_TOTALS)
@pytest.mark.parametrize("length", [0, -1])
def test_an_empty_or_cut_file_is_named_at_the_start_and_kept_aside(between_games, switch_on, saves, name, length):
    (saves / name).write_bytes(damaged := between_games[name][:length])
    handheld = switch_on()
    assert (handheld.app.screen.message, handheld.app.files.notices) == (f"damaged-{name}", [])
    assert (saves / "aside" / f"000001-{name}.damaged").read_bytes() == damaged
    others = {other: data for other, data in between_games.items() if other != name}
    assert others.items() <= from_folder(saves).items()
    assert switch_on().screen() == "menu"


@pytest.mark.parametrize("name", KEPT_TOTALS)
def test_an_empty_file_is_never_restored_over_a_good_one(between_games, saves, euchre, tmp_path, name):
    emptied = shutil.copytree(saves, tmp_path / "emptied")
    (emptied / name).write_bytes(b"")
    assert f"{name} is damaged" in euchre("backup", tmp_path / "b.zip", "--state", emptied)
    refusal = None if name == "mistakes" else "Nothing was restored"
    assert f"{name} is damaged" in euchre("restore", tmp_path / "b.zip", "--state", saves, fails=refusal)
    assert from_folder(saves) == between_games


@pytest.mark.parametrize("folder", SAMPLES, ids=lambda path: path.name)
def test_no_file_passes_for_one_of_another_kind(folder):
    stored = from_folder(folder)
    for name in [*stored, "touch", "puzzle"]:
        for other, data in stored.items():
            assert fault_of(name, data) == ("" if kind_of(other) == kind_of(name) else "damaged"), (other, name)


def test_a_challenge_copied_over_the_results_is_set_aside(between_games, switch_on, saves):
    shutil.copy(saves / "challenge", saves / "challenge-results")
    handheld = switch_on()
    handheld.keys("ok" * (handheld.screen() == "notice"))
    choose_row(handheld, "challenge")
    handheld.keys("ok" * (handheld.screen() == "notice") + " down")
    assert handheld.screen() == "challenge"
    assert (saves / "aside" / "000001-challenge-results.damaged").read_bytes() == between_games["challenge"]


def test_a_history_keeps_every_hand_but_the_one_that_is_damaged(saves):
    store_game(saves, 3, 5)
    path = saves / "history" / "000001"
    whole, hands = path.read_bytes(), history.records(Files(str(saves)), 1)
    start = 0
    for lost in range(len(hands)):
        end = end_of_record(whole, start)
        for at in (start, start + 2, start + 10, end - 1):
            for changed in (b"", bytes([whole[at] ^ 0x55])):
                path.write_bytes(whole[:at] + changed + whole[at + 1 :])
                files = Files(str(saves))
                assert history.with_gaps(history.stored(files, 1)) == [*hands[:lost], b"", *hands[lost + 1 :]]
                assert files.notices == ["damaged-history"]
                assert not fault_of("history/000001", path.read_bytes())
        start = end


def test_whole_mistakes_outlast_a_damaged_one(between_games, saves):
    before = mistakes.waiting(Files(str(saves)))
    (saves / "mistakes").write_bytes(between_games["mistakes"][:-1])
    assert mistakes.waiting(Files(str(saves))) == before[:-1] != []


def test_pruning_takes_only_the_games_own_files(switch_on, saves):
    theirs = {f"history/202601{day:02d}-notes.txt": b"mine" for day in range(25)}
    theirs |= {"history/000012 (1)": b"mine", "history/7": b"mine", "aside/000001-notes.damaged": b"mine"}
    store_game(saves, 3, 3)
    for name, content in theirs.items():
        (saves / name).parent.mkdir(exist_ok=True)
        (saves / name).write_bytes(content)
    for _ in range(12):
        (saves / "settings").write_bytes(b"?")
        switch_on()
    handheld = switch_on()
    play_until(handheld, "game-result")
    assert {name: (saves / name).read_bytes() for name in theirs} == theirs
    assert history.PastHand(history.records(handheld.app.files, 1)[-1]).winner() >= 0


def test_files_that_are_named_like_games_cost_no_game_and_are_never_deleted(switch_on, saves):
    store_game(saves, 3, 3)
    shutil.copy(saves / "history" / "000001", saves / "history" / "999999")
    notes = {261201 + day: b"Hearts night %d" % day for day in range(25)}
    for number, note in notes.items():
        (saves / "history" / str(number)).write_bytes(note)
    (saves / "new").write_bytes(b"mine")
    play_until(handheld := switch_on(), "game-result")
    choose_row(handheld, "new-game")
    play_until(handheld, "hand-result")
    files = handheld.app.files
    assert not any(history.records(files, number) for number in notes)
    assert history.games(files) == [1, handheld.app.session.number, 999999]
    assert set(notes.values()) <= set(from_folder(saves).values())
    assert (saves / "new").read_bytes() == b"mine"


def test_a_line_break_after_a_history_loses_no_hand(saves):
    store_game(saves, 3, 3)
    hands = history.stored(Files(str(saves)), 1)
    with (saves / "history" / "000001").open("ab") as file:
        file.write(b"\r\n")
    assert history.stored(Files(str(saves)), 1) == hands
