import json
import shlex
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre.notation import spell
from euchre.players import normal
from euchre_host.positions import read_position, write_position
from euchre_host.protocol import answer
from support.hands import positions

EUCHRE = [sys.executable, "-m", "euchre_host"]
POSITION = {
    "rules": {"game": "standard", "stick_the_dealer": True},
    "score": [7, 5],
    "dealer": 3,
    "seat": 1,
    "hand": ["JH", "JD", "9H", "AS", "TC"],
    "up": "KH",
    "bids": ["pass", "pass", "order"],
    "discard": None,
    "plays": ["AC"],
}
UNDER = {"rules": {"game": "standard", "go_under": True}, "bids": ["pass", "go under", "pass", "order"]}


def asked(**changes):
    return answer(json.dumps(POSITION | changes).encode(), normal.choose)


def test_every_position_reads_back_as_it_was_written():
    for hand, score in positions(400, seed=6, every_rule=True):
        view = hand.view(score)
        read = read_position(json.loads(json.dumps(write_position(view))))
        assert vars(read) | {"table": 0} == vars(view) | {"table": 0}
        assert vars(read.table) | {"rules": read.table.rules.numbers()} == vars(view.table) | {
            "rules": view.table.rules.numbers()
        }


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": {"game": "bridge"}}, "'rules' needs"),
        ({"rules": {"game": "standard", "no_trump": True}}, "unknown house rule"),
        ({"rules": {"game": "standard", "deals": True}}, "'deals' must be one of 8, 12"),
        ({"rules": {"game": "standard", "target": 9}}, "'target' must be one of 5, 7"),
        ({"rules": {"game": "standard", "deals": 8, "target": 7}}, "cannot go together"),
        ({"rules": {"game": "standard", "target": 7}}, "game is over"),
        ({"bids": ["pass", "go under", "pass", "order"]}, "bid 2"),
        (UNDER, "'buried' should have 3 cards, not 0"),
        (UNDER | {"buried": ["9S", "9D", "KS"]}, "three nines or tens"),
        ({"buried": ["9S"]}, "'buried' should have 0"),
        (
            {"rules": {"game": "standard", "must_hold_trump": True}, "seat": 0, "bids": ["order"], "plays": []}
            | {"hand": ["JD", "9S", "KS", "AS", "TC"]},
            "cannot have held a trump",
        ),
        ({"score": [10, 5]}, "game is over"),
        ({"score": [1]}, "'score' must be 2"),
        ({"seat": 2}, "seat 1's turn"),
        ({"seat": True}, "must be a seat"),
        ({"hand": ["JH", "JD", "9H", "AS"]}, "should have 5"),
        ({"hand": ["JH", "JD", "9H", "AS", "AC"]}, "AC appears twice"),
        ({"hand": ["JH", "JD", "9H", "AS", "JK"]}, "not a card of this game"),
        ({"hand": ["JH", "JD", "9H", "AS", "KH"]}, "up card"),
        ({"bids": ["call S"]}, "bid 1"),
        ({"discard": "9S"}, "'discard' is given"),
        ({"padding": "x" * 5000}, "over 4096"),
    ],
)
def test_an_impossible_position_is_answered_with_the_cause(changes, cause):
    assert asked(**changes).startswith("error: ")
    assert cause in asked(**changes)


_NAMES = st.sampled_from([spell(action) for action in range(38)])
_ANY = st.recursive(st.none() | st.integers(-2, 12) | st.text() | _NAMES, lambda inner: st.lists(inner, max_size=6))


@given(st.sampled_from(list(POSITION)), _ANY | st.dictionaries(st.just("game"), _ANY))
def test_any_value_in_any_field_gets_an_action_or_an_error_on_one_line(field, value):
    said = asked(**{field: value})
    assert said.startswith("error: ") or said in [spell(action) for action in range(38)]
    assert "\n" not in said


def test_the_bot_goes_on_after_bad_lines():
    lines = b"\xff\n" + b"[" * 3000 + b"\n" + b"x" * 100_000 + b"\n\n" + json.dumps(POSITION).encode() + b"\r\n"
    done = subprocess.run([*EUCHRE, "bot", "--level", "expert"], input=lines, capture_output=True, check=True)
    assert [line[:6] for line in done.stdout.splitlines()] == [b"error:"] * 4 + [b"TC"]


@pytest.mark.parametrize("game", ["british", "cutthroat"])
def test_a_player_draws_with_itself_through_the_protocol(euchre, game):
    bot = shlex.join([*EUCHRE, "bot", "--level", "normal"])
    assert "0.000 +- 0.000 points a hand" in euchre("match", bot, "normal", "--game", game, "-n", 20)


def test_weights_that_were_asked_for_are_never_passed_over(euchre, tmp_path):
    euchre("bot", "--weights", tmp_path / "none.bin", fails="missing")
    euchre("bot", "--level", "easy", "--weights", tmp_path / "none.bin", fails="are for Expert")


def test_a_match_reports_the_first_players_result(euchre):
    assert euchre("match", "easy", "normal", "-n", 300).startswith("-")
    assert euchre("match", "easy", "easy", "-n", 5, "--games").startswith("50.0 +- 0.0 % of 10 games")


def test_a_match_plays_rounds_and_short_games_through_the_protocol(euchre):
    bot = shlex.join([*EUCHRE, "bot", "--level", "normal"])
    for rules in (("--deals", 8, "--go-under", "--partners-best"), ("--target", 5)):
        assert euchre("match", bot, "normal", "-n", 4, "--games", *rules).startswith("50.0 +- 0.0 % of 8 games")


def test_a_match_stops_at_a_bad_player(euchre):
    euchre("match", "grandmaster", "easy", fails="neither a level")
    euchre("match", shlex.join([sys.executable, "-c", "input(); print('fold')"]), "easy", fails="answered 'fold'")
    euchre("match", "easy", "easy", "--game", "cutthroat", "--defend-alone", fails="no meaning")


def test_actions_in_any_case_and_a_blank_last_line_are_taken():
    shouted = POSITION | {"bids": ["PASS", "Pass", "ORDER"], "plays": ["ac"], "rules": {"game": "Standard"}}
    ran = subprocess.run(
        [*EUCHRE, "bot", "--level", "normal"],
        input=json.dumps(shouted) + "\r\n\r\n",
        capture_output=True,
        text=True,
        check=True,
    )
    assert ran.stdout.splitlines() == [asked()] == ["TC"]


def test_a_program_that_waits_for_the_answer_to_a_blank_line_gets_it():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*EUCHRE, "bot", "--level", "normal"], **pipes) as bot:
        print(file=bot.stdin, flush=True)
        assert bot.stdout.readline().startswith("error: ")
        assert bot.communicate(json.dumps(POSITION))[0] == "TC\n"
