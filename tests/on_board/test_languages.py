"""--languages chooses which texts go on a board."""

import pytest

from euchre_host.boards import wiring
from euchre_host.install import uf2
from euchre_host.translations import LANGUAGES
from support.micropython import on_micropython


@pytest.mark.parametrize(
    ("languages", "stored", "rows"),
    [
        (("en",), "pt", ["New Game"] * 3),
        (("pt",), "en", ["Novo Jogo"] * 3),
        (("en", "pt"), "pt", ["Novo Jogo", "New Game", "Novo Jogo"]),
    ],
)
def test_a_language_that_is_not_installed_is_passed_over(languages, stored, rows):
    assert on_micropython("languages", wiring.load("pico"), stored, languages=languages).splitlines() == rows


def test_the_flag_takes_codes_as_people_type_them_and_names_a_wrong_one(euchre, tmp_path, monkeypatch, capsys):
    sizes = []
    monkeypatch.setattr(uf2, "build", lambda files, *_: sizes.append(sum(map(len, files.values()))) or b"")
    build = ("build", "--board", "pico", "--uf2", tmp_path / "out.uf2")
    for flag in ((), ("--languages", ", ".join(reversed(LANGUAGES)).upper() + ","), ("--languages", "pt")):
        euchre(*build, *flag)
    assert sizes[0] == sizes[1] > sizes[2] + 15_000
    for wrong in ("en,zz", ""):
        with pytest.raises(SystemExit):
            euchre(*build, "--languages", wrong)
        assert f"'{wrong[3:]}' is not one of {', '.join(LANGUAGES)}" in capsys.readouterr().err
