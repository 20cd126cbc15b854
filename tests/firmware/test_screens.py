"""Every screen, in both languages and orientations, against its recorded picture. `make screens` records them."""

import hashlib
import json
import os
import re
from pathlib import Path

import pytest

import euchre_handheld
from euchre_host.lab.checkout import BUILD
from euchre_host.lab.tour import tour
from euchre_sim.desktop.picture import save_png
from support.fit import watch_text

RECORDED = Path(__file__).with_name("screens")
FIRMWARE = Path(euchre_handheld.__file__).parent


@pytest.mark.parametrize(("language", "tongue"), [(0, "en"), (1, "pt")])
@pytest.mark.parametrize("board", ["pico", "picopad"])
def test_screens_are_as_recorded_and_their_text_fits(board, language, tongue, monkeypatch):
    misfits, seen, opened = watch_text(monkeypatch), {}, set()
    folder, record = BUILD / "screens" / f"{board}-{tongue}", RECORDED / f"{board}-{tongue}.json"
    folder.mkdir(parents=True, exist_ok=True)
    for name, handheld in tour(board, language):
        seen[name] = hashlib.sha256(handheld.board.panel.pixels).hexdigest()[:16]
        opened.add(handheld.screen().replace("-", "_"))
        save_png(handheld.board.panel, folder / f"{name}.png")
    if os.environ.get("RECORD_SCREENS"):
        record.write_text(json.dumps(seen, indent=1) + "\n")
    assert not misfits
    assert opened >= {path.stem for path in (FIRMWARE / "screens").glob("*.py") if "SCREEN =" in path.read_text()}
    assert seen == json.loads(record.read_text()), f"Look at {folder}, and run `make screens` if they are right."


def test_both_languages_have_the_same_texts_with_the_same_blanks():
    def outline(tongue):
        found = {}
        for path in (FIRMWARE / "text" / tongue).glob("*.txt"):
            text = path.read_text("utf-8")
            found[path.stem] = text.count("# ")
            found |= {(path.stem, key): words.count("{") for key, words in re.findall(r"(?m)^([\w-]+)=(.*)", text)}
        return found

    assert outline("en") == outline("pt")
