"""The coach on the host: `euchre bot --explain`, and the costs in `euchre review`."""

import io
import json
import sys

import pytest

from euchre.notation import spell
from euchre.players import player
from euchre_host.players import load_expert
from euchre_host.positions import write_position
from euchre_sim.autoplay import play_until
from support.hands import position, positions


@pytest.fixture
def bot(euchre, monkeypatch):
    def run(lines, *options, **expected):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("".join(line + "\n" for line in lines).encode())))
        return euchre("bot", "--explain", *options, **expected).splitlines()

    return run


@pytest.mark.parametrize("level", [None, "easy"])
def test_each_position_gets_the_levels_action_a_reason_and_experts_values(bot, level):
    expert, lines, expected = load_expert(), [], []
    choose = player(level) if level else expert.choose
    for hand, score in positions(8, seed=2):
        view = hand.view(score)
        lines.append(json.dumps(write_position(view)))
        expected.append((spell(choose(view)), spell(expert.choose(view)), [spell(each) for each in view.legal]))
    answers = [json.loads(line) for line in bot(lines, *(["--level", level] if level else []))]
    for answer, (action, best, legal) in zip(answers, expected, strict=True):
        assert answer["action"] == action
        assert list(answer["values"]) == list(answer["odds"]) == legal
        assert all(sum(odds.values()) == pytest.approx(1) for odds in answer["odds"].values())
        assert max(answer["values"].values()) == answer["values"][best] == 0
        assert answer["reason"].isascii()
        assert answer["reason"].endswith(".")
    assert min(min(answer["values"].values()) for answer in answers) < -0.5


def test_odds_are_by_net_points_with_the_most_first(bot):
    [answer] = bot([json.dumps(write_position(position("JH JD AH 9C TS", up="9H")))])
    odds = json.loads(answer)["odds"]
    assert (list(odds["order"]), list(odds["order alone"])) == (["2", "1"], ["4", "1"])
    assert list(odds["pass"]) == ["4", "2", "1", "0", "-1", "-2", "-4"]


def test_errors_are_as_without_it(bot):
    assert bot(["{}"]) == ["error: 'rules' is missing"]


def test_it_needs_experts_weights_at_any_level(bot, monkeypatch, tmp_path):
    monkeypatch.setattr("euchre_host.players.WEIGHTS", str(tmp_path / "none.bin"))
    bot([], "--level", "easy", fails="missing")


def test_a_review_adds_up_what_each_seat_gave_up(switch_on, saves, euchre, tmp_path):
    play_until(switch_on(), "game-result", lambda view: view.legal[view.cards % 7 % len(view.legal)])
    euchre("export", tmp_path / "games", "--state", saves)
    [path] = (tmp_path / "games").iterdir()
    reviewed, text = json.loads(euchre("review", path, "--json")), euchre("review", path)
    given_up, deals = reviewed["given_up"], reviewed["deals"]
    assert given_up == pytest.approx([sum(deal["given_up"][seat] for deal in deals) for seat in range(4)], abs=0.02)
    mistakes = [comment for deal in deals for comment in deal["comments"] if comment["seat"] == 0]
    assert max(given_up) == given_up[0] > sum(mistake["cost"] for mistake in mistakes) - 0.02 > 1
    assert "Expert: {expert}. Cost: {cost:.2f} points. {reason}.".format(**mistakes[0]) in text
    assert f" {given_up[0]:.2f}, " in text.split("Points given up")[1]
