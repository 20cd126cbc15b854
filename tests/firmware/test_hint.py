"""The hint at the table."""

import re

import pytest

from euchre.expert import grading
from euchre.expert.player import Expert
from euchre.points import EVEN, POINT
from euchre_handheld.coach.reasons import reason_text
from euchre_handheld.graphics.cardface import card_name
from euchre_handheld.table.asking import give_hint
from euchre_handheld.table.slots import HAND, NOTE, TRICK
from euchre_sim.autoplay import choose_row, play_until
from support.fit import watch_text
from support.keeping import kept


def overlap(one, other):
    return all(one[at] < other[at] + other[at + 2] and other[at] < one[at] + one[at + 2] for at in (0, 1))


@pytest.mark.parametrize(("board", "language"), [("pico", "en"), ("picopad", "pt")])
def test_a_hint_gives_its_reason_and_the_next_best_and_hides_no_card(switch_on, monkeypatch, board, language):
    misfits, handheld, footers = watch_text(monkeypatch), switch_on(8, board, language=language), []
    app, views = handheld.app, []
    handheld.keys("ok")

    def hinted(view):
        if view not in views:  # the last hint has gone with its turn
            assert not app.scene.items[app.scene.first + NOTE]
            views.append(view)
        give_hint(app)
        handheld.settle()
        items, (best, costs) = app.scene.items[app.scene.first :], grading.costs(Expert(), view)
        assert app.screen.prompt.action() == best
        assert items[NOTE][5] == (reason_text(language, view, best),)
        assert not any(overlap(items[NOTE], card) for card in items[TRICK : TRICK + 4] + items[HAND : HAND + 6] if card)
        footer, others = app.screen.felt.status, sorted((costs[each], each) for each in costs if each != best)
        if others:
            cost, runner_up = others[0]
            assert (
                {"en": "equal", "pt": "quase"}[language] in footer.lower() if cost < EVEN else re.search(r"-\d", footer)
            )
            if cost >= EVEN and runner_up < 25:
                figure = re.search(card_name(runner_up) + r" (-\d[.,]\d\d)", footer)[1]
                assert float(figure.replace(",", ".")) == pytest.approx(-cost / POINT, abs=0.0051)
            footers.append(footer)
        return best

    play_until(handheld, "hand-result", hinted)
    choose_row(handheld, "next")
    play_until(handheld, "hand-result", hinted)
    assert len(footers) > 3
    assert not misfits


def test_without_experts_weights_a_hint_is_normals_and_says_so(switch_on, monkeypatch):
    def missing(_self):
        raise ValueError

    monkeypatch.setattr(kept("euchre.expert.network").Networks, "checking", missing)
    handheld = switch_on()
    handheld.keys("ok")
    give_hint(handheld.app)
    handheld.app.step()
    assert "Normal" in handheld.app.screen.felt.status
    assert handheld.app.scene.items[handheld.app.scene.first + NOTE]
