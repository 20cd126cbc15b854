"""Games out of the handheld as EGN, and back through `euchre review`."""

import json
import random
import re

import pytest

from euchre_host.errors import UserError
from euchre_host.records import review as reviewer
from euchre_host.records.reader import read_record
from euchre_host.records.report import as_text
from euchre_sim.autoplay import play_until

DEAL = {
    "initialState": {"dealer": 3, "upCard": "Kh"},
    "phases": [
        {"type": "EUCHRE_BIDDING", "calls": ["Pass", "Order"], "isAlone": True},
        {
            "type": "TRICK_PLAY",
            "tricks": [
                ["Ac", "9h", "9c"],
                ["Jh", "Th", "Tc"],
                ["Jd", "Qc", "Kc"],
                ["Ah", "9s", "Ts"],
                ["As", "Qs", "Ks"],
            ],
        },
    ],
}
RECORD = json.dumps({"fileType": "Euchre Game Notation", "version": "1.4", "metadata": {}, "deals": [DEAL]}, indent=1)


@pytest.fixture
def review(euchre, tmp_path):
    def review(saved, **expected):
        (path := tmp_path / "game.egn").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        printed = euchre("review", path, "--json", **expected)
        return printed if expected else json.loads(printed)

    return review


@pytest.mark.parametrize(
    ("game", "house_rules"), [(0, 0), (1, 1), (2, 0b01100), (3, 31), (1, 31 + 672 * 61), (0, 32 + 672 * 35)]
)
def test_an_exported_game_replays_to_its_score(switch_on, saves, euchre, tmp_path, review, game, house_rules):
    handheld = switch_on(seed=game, game=game, house_rules=house_rules)
    play_until(handheld, "game-result", lambda view: view.legal[view.cards % 7 % len(view.legal)])
    euchre("export", tmp_path / "games", "--state", saves)
    [path] = (tmp_path / "games").iterdir()
    reviewed = review(path.read_bytes())
    assert reviewed["score"] == handheld.app.session.game.score()
    assert (reviewed["finished"], reviewed["warnings"]) == (True, [])
    assert any(comment["seat"] == 0 for deal in reviewed["deals"] for comment in deal["comments"])
    assert "Expert: " in euchre("review", path)


def test_export_says_what_it_cannot_write(switch_on, saves, euchre, tmp_path):
    euchre("export", tmp_path, "--state", saves, fails="no folder")
    switch_on()
    euchre("export", tmp_path, "--state", saves, fails="nothing to export")
    switch_on(game=4).keys("ok " * 20)
    assert "it is Cutthroat" in euchre("export", tmp_path, "--state", saves)


@pytest.mark.parametrize(
    "saved",
    [RECORD.encode("utf-8-sig"), RECORD.encode("utf-16"), RECORD.replace("\n", "\r\n"), RECORD.replace('h"', 'H"')],
    ids=["BOM", "UTF-16", "CRLF", "letter case"],
)
def test_a_record_reads_the_same_however_it_was_saved(review, saved):
    assert review(saved) == review(RECORD)
    assert review(saved)["score"] == [0, 4]


def test_a_title_keeps_its_words_apart_and_loses_control_characters(review):
    metadata = json.dumps({"title": "Friday\u00a0night\nfinal\a"})
    assert review(RECORD.replace("{}", metadata))["title"] == "Friday night final"


def test_a_seat_whose_cards_are_unknown_gets_no_comment(review):
    [deal] = review(RECORD)["deals"]
    assert deal["hands"][3] is None
    assert [play["card"] for trick in deal["tricks"] for play in trick if play["wins"]] == [
        "9H",
        "JH",
        "JD",
        "AH",
        "AS",
    ]
    assert all(comment["seat"] != 3 for comment in deal["comments"])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Ks"', '"Qh"', "Deal 1, trick 2, seat 0: TC is illegal"),
        ('"Ks"', '"Ac"', "Deal 1, trick 5, seat 0: AC has already been played"),
        ('"Ks"', '"2s"', "'2s' is not a card"),
        ('"Order"', '"h"', "bidding, seat 1: may not call"),
        ('"deals": [', '"deals": ["AAEC", ', "Deal 1 is a packed deal"),
        ('"metadata": {}', '"metadata": {"ruleset": {"min_rank": 7}}', "lack: min_rank = 7"),
        ('"dealer": 3', '"dealer": "3"', "must be a whole number"),
        ("Euchre Game", "Bridge Game", "not Euchre Game Notation"),
        ("{}", "{", "not JSON"),
        pytest.param(RECORD, "\n", "is empty", id="empty"),
        ('"1.4"', '"2.0"', "version '2.0'"),
        ('"1.4"', '"10.1"', "version '10.1'"),
        ('"Ks"', '"Ks", "Kd"', "trick 5: it has 4 cards"),
        pytest.param('"dealer": 3', '"dealer": ' + "3" * 5000, "over 100 digits", id="long number"),
        pytest.param("{}", "[" * 100_000 + "]" * 100_000, "nested", id="nested"),
        pytest.param("{}", "{}" + " " * 25_000_000, "over 25 MB", id="large"),
    ],
)
def test_a_bad_record_is_refused_by_name(review, old, new, cause):
    assert cause in review(RECORD.replace(old, new), fails=cause)


@pytest.mark.parametrize("start", [b"\0\n\x14Euchre Game", b"\1\n\x14Euchre Game", b"\2\n\x15Euchre Match"])
def test_the_binary_form_is_refused_by_name(review, start):
    review(start + b" Notation\x12\x031.4", fails="binary form")


def test_a_player_without_a_name_is_not_called_none(review):
    metadata = json.dumps({"title": None, "players": [None, {"name": None}, {"name": "Ana"}, "None"]})
    reviewed = review(RECORD.replace("{}", metadata))
    assert (reviewed["title"], reviewed["players"]) == ("game.egn", ["", "", "Ana", "None"])


def test_a_record_with_any_value_changed_is_replayed_or_refused_in_words(tmp_path):
    chance, path, refused = random.Random(1), tmp_path / "game.egn", 0
    values = list(re.finditer(r'"[^"]*"(?=[,\n])|\d+(?=,)|true|\{\}|\[[^][{}]*\]', RECORD))
    others = [found[0] for found in values] + ["null", "-1", "1e999", "[]", "[[]]", '""', '"Xx"', '"R"', '"\\ud800"']
    for _ in range(1000):
        found = chance.choice(values)
        path.write_text(RECORD[: found.start()] + chance.choice(others) + RECORD[found.end() :])
        try:
            reviewed = reviewer.review(read_record(path), None)
            as_text(reviewed).encode()
            refused += bool(reviewed["errors"])
        except UserError:
            refused += 1
    assert 500 < refused < 1000


def with_final_score(score, deals):
    return json.dumps(json.loads(RECORD) | {"metadata": {"finalScore": score}, "deals": deals})


def test_a_recorded_final_score_stands_with_a_warning_if_the_deals_differ(review, euchre, tmp_path):
    summed = review(RECORD)["score"]
    assert (review(with_final_score([10, 3], []))["score"], review(with_final_score(summed, [DEAL]))["warnings"]) == (
        [10, 3],
        [],
    )
    for score, wanted, warning in [
        ([10, 3], [10, 3], "is 10-3, but its deals add up to"),
        ("10-3", summed, "not two scores"),
    ]:
        (tmp_path / "other.egn").write_text(with_final_score(score, [DEAL]))
        printed = euchre("review", tmp_path / "other.egn", "--json")
        assert json.loads(printed.splitlines()[0])["score"] == wanted
        assert warning in printed.partition("Warning: ")[2]


def test_a_flood_of_errors_is_a_few_and_a_count(review):
    printed = review(json.dumps(json.loads(RECORD) | {"deals": [{}] * 20_000}), fails="And 19,980 more.")
    assert printed.count("Deal ") == 20


def test_a_season_of_500_indented_games_is_read_with_a_progress_bar(tmp_path, monkeypatch):
    game = json.loads(RECORD) | {"deals": [DEAL] * 10}
    match = {"fileType": "Euchre Match Notation", "version": "1.0", "metadata": {}, "games": [{"gameData": game}] * 500}
    (path := tmp_path / "season.emn").write_text(json.dumps(match, indent=4))
    bars = []
    monkeypatch.setattr(reviewer, "tqdm", lambda things, **_: bars.append(len(things)) or things[:2])
    reviewed = reviewer.review(read_record(path), None)
    assert path.stat().st_size > 8_600_000
    assert (bars, reviewed["errors"], len(reviewed["games"][1]["deals"])) == ([500], [], 10)
