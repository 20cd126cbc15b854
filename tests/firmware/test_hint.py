"""The hint at the table."""

import re

import pytest

from euchre.expert import grading
from euchre.expert.player import Expert
from euchre.points import EVEN, POINT
from euchre_handheld.coach.reasons import reason_text
from euchre_handheld.graphics.cardface import card_name
from euchre_handheld.table.asking import ask_for
from euchre_handheld.table.slots import WORDS
from euchre_handheld.table.tools import HINT, MORE
from euchre_sim.aiming import tap_on_tool
from euchre_sim.autoplay import choose_row, play_to, play_until
from support.fit import watch_text
from support.keeping import kept

pytestmark = pytest.mark.usefixtures("unpainted")


def overlap(one, other):
    return all(one[at] < other[at] + other[at + 2] and other[at] < one[at] + one[at + 2] for at in (0, 1))


def hinted(handheld):
    ask_for(handheld.app, handheld.app.session, "hint")
    handheld.settle()
    return " ".join(line for page in handheld.app.screen.prompt.note for line in page)


@pytest.mark.parametrize(("board", "language", "large"), [("pico", "en", 0), ("picopad", "pt", 1)])
def test_a_hint_gives_its_reason_and_the_next_best_and_hides_nothing(switch_on, monkeypatch, board, language, large):
    misfits, handheld = watch_text(monkeypatch), switch_on(8, board, language=language, large_print=large)
    app, views, comparisons = handheld.app, [], []
    handheld.keys("ok")

    def follow_the_hint(view):
        if view not in views:  # the last hint has gone with its turn
            assert not app.screen.prompt.note
            views.append(view)
        text, items, (best, costs) = hinted(handheld), app.scene.items, grading.verdict(Expert(), view)[:2]
        assert app.screen.prompt.action() == best
        assert text.startswith(reason_text(language, view, best))
        assert not [item for item in items if item and item is not items[WORDS] and overlap(item, items[WORDS])]
        if others := sorted((costs[each], each) for each in costs if each != best):
            (cost, runner_up), comparison = others[0], text.removeprefix(reason_text(language, view, best))
            figure = re.search(r"\d[.,]\d\d", comparison)
            assert comparison
            assert bool(figure) == (cost >= EVEN)
            if figure:
                assert float(figure[0].replace(",", ".")) == pytest.approx(cost / POINT, abs=0.0051)
                assert runner_up >= 25 or card_name(runner_up) in comparison
            comparisons.append(comparison)
        return best

    play_until(handheld, "hand-result", follow_the_hint)
    choose_row(handheld, "next")
    play_until(handheld, "hand-result", follow_the_hint)
    assert len(comparisons) > 3
    assert not misfits


def test_a_long_hint_has_pages_that_go_round(switch_on):
    handheld = switch_on(8, "picopad", large_print=1)
    handheld.keys("ok")
    hinted(handheld)
    pages, seen = list(handheld.app.screen.prompt.note), []
    for _ in range(len(pages) + 1):
        seen.append(handheld.app.scene.items[WORDS][5][0])
        handheld.keys(tap_on_tool(handheld, MORE))
    assert seen == [*pages, pages[0]]
    assert len(pages) > 1


def test_no_hint_is_offered_for_a_forced_card(switch_on):
    handheld = play_to(switch_on(), lambda view: len(view.legal) == 1)
    assert HINT not in handheld.app.screen.prompt.tools
    handheld.keys("up")
    assert "hint" not in handheld.app.screen.rows


def test_without_experts_weights_a_hint_is_normals_and_says_so(switch_on, monkeypatch):
    def missing(*_):
        raise ValueError

    monkeypatch.setattr(kept("euchre.expert.checksum"), "checking", missing)
    handheld = switch_on()
    handheld.keys("ok")
    ask_for(handheld.app, handheld.app.session, "hint")
    handheld.app.step()
    assert "Normal's choice" in " ".join(line for page in handheld.app.screen.prompt.note for line in page)
