"""A text that its font cannot draw, or a font too large to load, stops the build and the simulator."""

import shutil
import struct

import pytest

from euchre_handheld.graphics.canvas import LARGEST_THIRD_FONT
from euchre_host.art.__main__ import build
from euchre_host.errors import UserError
from euchre_host.packing import image, lettering
from euchre_host.packing.lettering import FIRMWARE, PLACES, check_art, place_of


@pytest.fixture
def firmware(tmp_path):
    shutil.copytree(FIRMWARE / "art", tmp_path / "firmware" / "art")
    (tmp_path / "firmware" / "home" / "text").mkdir(parents=True)
    return tmp_path / "firmware"


def test_the_fonts_have_what_make_art_gives_them_and_that_is_enough():
    check_art()
    for name in ("small.font", "bold.font", "title.font"):
        assert len(build()[name]) == pytest.approx(len((FIRMWARE / "art" / name).read_bytes()), rel=0.02)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("key=A long text that has a þ in it", "small.font has no 'þ' (U+00FE): run `make art`"),
        ("key=þ=1", "small.font has no 'þ'"),
        ("headline-x=Quit", "title.font has no 'Q'"),
        ("headline-x=♠", "`make art` cannot add"),
        ("key=Wait†", "`make art` cannot add"),  # it has the place of ♠
        ("key=[OK]", "`make art` cannot add"),  # the corners of boxes
        ("key=a\tb", "U+0009"),
        ("key=na\u0303o", "U+0303"),
    ],
)
def test_a_character_that_would_vanish_or_be_drawn_as_another(firmware, line, words):
    path = firmware / "home" / "text" / "new.txt"
    path.write_text(f"fine={{1}} ♠ ▲\n{line}\n", "utf-8")
    with pytest.raises(UserError) as refused:
        check_art(firmware)
    assert str(refused.value).startswith(f"{path}, line 2: ")
    assert words in str(refused.value)


@pytest.mark.parametrize("font", ["small", "bold", "large"])
@pytest.mark.parametrize(
    ("line", "lacking"), [("key=Room #1", "#"), ("key=A label?", "?"), ("# A heading? It is longer than a label", "?")]
)
def test_any_text_may_be_drawn_in_any_of_the_text_fonts(firmware, font, line, lacking):
    glyphs = bytearray((path := firmware / "art" / f"{font}.font").read_bytes())
    struct.pack_into("<H", glyphs, 2 * place_of(lacking), 2 * PLACES)  # the empty glyph
    path.write_bytes(glyphs)
    (firmware / "home" / "text" / "new.txt").write_text(f"# Fine\n{line}\n", "utf-8")
    with pytest.raises(UserError, match=f"line 2: {font}.font has no '[{lacking}]'"):
        check_art(firmware)


def test_playing_and_building_both_stop(euchre, monkeypatch, tmp_path):
    text = lettering.Text(tmp_path / "new.txt", 7, "þ", ["small"])
    monkeypatch.setattr(lettering, "texts", lambda _: [text])
    words = "new.txt, line 7: small.font has no 'þ' (U+00FE): run `make art`"
    euchre("play", "--headless", fails=words)
    euchre("build", "--board", "pico", "--uf2", tmp_path / "game.uf2", fails=words)


def test_a_character_in_the_code_is_checked_too(firmware):
    (firmware / "new.py").write_text('"""Any → here."""\nARROWS = "◄ →"', "utf-8")
    with pytest.raises(UserError, match=r"new\.py, line 2: small\.font has no '→'"):
        check_art(firmware)


def test_a_font_that_outgrows_its_buffer(firmware):
    path = firmware / "art" / "title.font"
    path.write_bytes(path.read_bytes().ljust(LARGEST_THIRD_FONT))
    check_art(firmware)
    path.write_bytes(path.read_bytes() + b" ")
    with pytest.raises(UserError, match=r"title\.font has .* `make art`"):
        check_art(firmware)


@pytest.mark.parametrize("saved", ["\ufeffa=não\nb=2\n", "a=não\r\nb=2\r\n", "a=não\nb=2", "\ufeffa=não\r\nb=2"])
def test_a_text_file_is_packed_the_same_however_it_was_saved(firmware, saved):
    (firmware / "home" / "text" / "new.txt").write_bytes(saved.encode())
    check_art(firmware)
    assert image.data_in([firmware])["/firmware/home/text/new.txt"] == "a=não\nb=2\n".encode()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_text_file_in_another_encoding_is_refused(firmware, encoding):
    (firmware / "home" / "text" / "new.txt").write_text("a=não\n", encoding)
    with pytest.raises(UserError, match=r"new\.txt, line 1: this is not UTF-8"):
        check_art(firmware)
