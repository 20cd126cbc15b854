"""Back Up and Restore, which use the same zip as the commands."""

import json
import shutil
import struct
import zipfile
from base64 import b64decode
from io import BytesIO
from pathlib import Path

from euchre_host.backups import from_backup, to_backup
from euchre_host.lab.browser import wait_until_ready
from euchre_host.saves import from_folder
from support.page import IN_A_BROWSER, PHONE, press, same_pixels
from support.records import resealed

pytestmark = IN_A_BROWSER

FORMAT_1 = Path(__file__).parents[1] / "firmware" / "saves-format-1"


def stored(page):
    return {name: b64decode(data) for name, data in json.loads(page.evaluate("localStorage['euchre.saves']")).items()}


def zip_of(files):
    with zipfile.ZipFile(archive := BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in files.items():
            zipped.writestr(name, content)
    return archive.getvalue()


def offer(page, content):
    page.evaluate("document.querySelector('#keeping p').textContent = ''")
    page.set_input_files("#zip", {"name": "<b>mine</b>.zip", "mimeType": "application/zip", "buffer": content})
    return page.inner_text("#keeping p:not(:empty)")


def test_the_pages_backup_restores_by_the_command(visit, twin, euchre, tmp_path):
    page = visit()
    page.click("#backup")
    page.click("#back-up")
    page.wait_for_selector("#keeping p:has-text('nothing to back up')")
    page.click("#done")
    press(page, twin, "ok ok")
    page.click("#backup")
    with page.expect_download() as download:
        page.click("#back-up")
    assert download.value.suggested_filename == "euchre-2027-01-03.zip"
    assert from_backup(download.value.path()) == stored(page)
    euchre("restore", download.value.path(), "--state", tmp_path / "desktop")
    assert from_folder(tmp_path / "desktop") == stored(page)


def test_the_commands_backup_restores_on_the_page_once_the_player_agrees(visit, make_twin, saves, tmp_path):
    page = visit(**PHONE)
    page.tap("#keypad [data-key=ok]")
    page.wait_for_selector("canvas[data-screen=table][aria-busy=false]")
    to_backup(from_folder(FORMAT_1) | {"board/id": b"1", "board/board.json": b"{}"}, backup := tmp_path / "backup.zip")
    page.tap("#backup")
    before = stored(page)
    assert "<b>mine</b>.zip?" in offer(page, backup.read_bytes())
    page.tap("#keep")
    assert stored(page) == before
    offer(page, backup.read_bytes())
    with page.expect_navigation():
        page.tap("#replace")
    wait_until_ready(page)
    assert "restaurado" in page.inner_text("#notice")
    shutil.copytree(FORMAT_1, saves)
    assert same_pixels(page, make_twin(wide=False, tapping=True))
    assert stored(page).keys() == from_folder(FORMAT_1).keys()


def test_a_bad_zip_changes_nothing_and_says_why(visit, twin):
    page, good = visit(), from_folder(FORMAT_1)
    press(page, twin, "ok")
    page.click("#backup")
    before, bomb = stored(page), bytearray(zip_of({"settings": bytes(20_000_000)}))
    honest = bytes(bomb)
    for header, offset in ((b"PK\3\4", 22), (b"PK\1\2", 24)):
        struct.pack_into("<I", bomb, bomb.index(header) + offset, 20)
    for content, cause in [
        (b"not a zip", "not a backup, or is damaged"),
        (zip_of(good)[:-40], "not a backup, or is damaged"),
        (bytes(bomb), "not a backup, or is damaged"),
        (honest, "far larger"),
        (bytes(5_000_001), "far larger"),
        (zip_of({f"history/{number:06d}": b"" for number in range(1001)}), "far larger"),
        (zip_of({}), "holds no saves"),
        (zip_of(good | {"../lib/page.mpy": b""}), "it holds “../lib/page.mpy”"),
        (zip_of(good | {"<img src=x>$&": b""}), "it holds “<img src=x>$&”"),
        (zip_of(good | {"more/settings": b""}), "second set"),
        (zip_of(good | {"statistics": b""}), "“statistics” is damaged"),
        (zip_of(good | {"rating": good["statistics"]}), "“rating” is damaged"),
        (zip_of(good | {"settings": resealed(good["settings"], 200)}), "“settings” is from a newer version"),
    ]:
        said = offer(page, content)
        assert said.startswith("Nothing was changed")
        assert cause in said
        assert page.is_hidden("#replace")
    offer(page, zip_of(good))
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.click("#replace")
    assert "blocked or full" in page.inner_text("#keeping p")
    assert stored(page) == before
