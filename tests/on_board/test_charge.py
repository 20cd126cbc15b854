"""The battery gauge, from the linked build."""

import json

import pytest

from euchre_host.boards import wiring
from support.micropython import on_micropython

STEADIED = [100, 80, 80, 15, 1]


@pytest.mark.parametrize(
    ("board", "readings", "most_bytes"),
    [
        ("picopad", STEADIED, 1500),
        ("odroid-go", STEADIED, 1500),
        ("picocalc", [100, 80, 82, 15, 1], 200),
        ("cyd", [-1] * 5, 200),
    ],
)
def test_a_gauge_reads_the_battery_and_holds_little(board, readings, most_bytes):
    report = json.loads(on_micropython("charge", wiring.load(board), room=0))
    print(report)
    assert report["readings"] == readings
    assert report["held"] <= most_bytes
