"""The hint at the table."""

import pytest

from euchre.coach.scores import by_outcome
from euchre.expert import grading
from euchre.expert.player import Expert
from euchre_handheld.coach.reasons import worded
from euchre_handheld.graphics.cardface import card_name
from euchre_handheld.table.asking import ask_for
from euchre_handheld.table.tools import HINT
from euchre_host.explaining import reason_for
from euchre_sim.aiming import tap_on_row, tap_on_tool
from euchre_sim.autoplay import choose_row, play_to, play_until
from support.fit import watch_text
from support.played import bars_on, cards_on, words_on

pytestmark = pytest.mark.usefixtures("unpainted")


def hinted(handheld):
    ask_for(handheld.app, handheld.app.session, "hint")
    handheld.settle()
    return handheld.app.screen


@pytest.mark.parametrize(("board", "language", "large"), [("pico", "en", 0), ("picopad", "pt", 1)])
def test_a_hint_gives_its_reason_and_odds_with_the_cards_in_view(switch_on, monkeypatch, board, language, large):
    misfits, handheld = watch_text(monkeypatch), switch_on(8, board, language=language, large_print=large)
    expert, hints = Expert(), []
    handheld.keys("ok")

    def follow_the_hint(view):
        if len(view.legal) == 1:
            return view.legal[0]
        best, _, odds = verdict = grading.verdict(expert, view)
        rival, *reason = reason_for(expert, view, verdict)
        screen, bars, table = hinted(handheld), [], view.table
        assert screen.reason == worded(language, *reason)
        for _ in range(screen.pages):
            trick = table.plays[len(table.plays) // table.active * table.active :]
            assert cards_on(handheld) == {card for card in range(25) if view.cards >> card & 1} | set(trick)
            assert table.trump >= 0 or card_name(table.up) in words_on(handheld)
            bars += bars_on(handheld)
            handheld.keys("right" * (screen.pages > 1))
        assert bars[0] == by_outcome(table.rules, odds[best])
        assert by_outcome(table.rules, odds[rival]) in bars[1:]
        choose_row(handheld, "back")
        assert handheld.app.screen.prompt.action() == best
        hints.append(best)
        return best

    play_until(handheld, "hand-result", follow_the_hint)
    choose_row(handheld, "next")
    play_until(handheld, "hand-result", follow_the_hint)
    assert len(hints) > 5
    assert handheld.app.session.assisted
    assert not misfits


def test_by_taps_the_advised_choice_is_marked_afterwards(switch_on):
    handheld = switch_on(8, "cyd")
    choose_row(handheld, "new-game")
    handheld.keys(tap_on_tool(handheld, HINT))
    choose_row(handheld, "hint-yes")
    best = handheld.app.screen.best
    handheld.keys(tap_on_row(handheld, "back"))
    prompt = handheld.app.screen.prompt
    assert ([stop.name for stop in handheld.app.trail], prompt.action(), prompt.marked) == (["table"], best, True)


def test_a_hint_can_be_left_while_expert_thinks(switch_on):
    handheld = switch_on(8)
    handheld.keys("ok up")
    handheld.app.screen.choose("hint")
    handheld.app.step()
    assert "thinking" in words_on(handheld)
    handheld.app.screen.leave()
    handheld.settle()
    assert handheld.app.screen.prompt.action() == handheld.view().legal[0]


def test_no_hint_is_offered_for_a_forced_card(switch_on):
    handheld = play_to(switch_on(), lambda view: len(view.legal) == 1)
    assert HINT not in handheld.app.screen.prompt.tools
    handheld.keys("up")
    assert "hint" not in handheld.app.screen.rows


def test_without_experts_weights_a_hint_is_normals_and_says_so(switch_on, monkeypatch):
    monkeypatch.setattr("euchre_handheld.game.computers.WEIGHTS", "no such file")
    handheld = switch_on()
    handheld.keys("ok")
    hinted(handheld)
    choose_row(handheld, "ok")
    assert "Normal's choice" in words_on(handheld)
    assert not bars_on(handheld)
