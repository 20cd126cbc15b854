import pytest

from euchre_handheld.game import computers
from euchre_host import players


@pytest.fixture(autouse=True)
def quick_arithmetic(monkeypatch):
    """The coach's sums would take a sixth of these tests' time. test_expert.py shows that NumPy's are the same."""
    monkeypatch.setattr(computers, "add_packed_row", players.add_packed_row)
    monkeypatch.setattr(computers, "add_rows", players.add_rows)
