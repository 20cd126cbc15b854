"""What the browser keeps: the saves, and the offline copy."""

import json
import shutil
from pathlib import Path

import pytest

from euchre_host.lab import web
from euchre_host.lab.browser import browsing, wait_until_ready
from support.page import IN_A_BROWSER, PHONE, choose, press, same_pixels

pytestmark = IN_A_BROWSER

FORMAT_1 = Path(__file__).parents[1] / "firmware" / "saves-format-1"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } });"
FULL = "window.setItem = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw new Error('full'); };"


@pytest.fixture(scope="module")
def served(site, tmp_path_factory):
    """A copy of the site, which a test here builds again."""
    shutil.copytree(site, copy := tmp_path_factory.getbasetemp() / "changing")
    with browsing(copy) as (browser, address):
        yield browser, address


def test_what_release_1_0_0_stored_opens_whole(visit, make_twin, saves):
    shutil.copytree(FORMAT_1, saves)
    page, twin = visit("#code=wrong", stored=FORMAT_1), make_twin()
    assert (twin.screen(), twin.app.session.number) == ("table", 3)
    assert same_pixels(page, twin)
    assert "não é válido" in page.inner_text("#notice")  # the language that was chosen, and not the browser's
    press(page, twin, "ok")
    page.reload()
    assert same_pixels(page, twin)
    press(page, twin, "up")
    choose(page, twin, "menu", "my-game", "statistics")
    assert same_pixels(page, twin)
    kept = page.evaluate("Object.keys(JSON.parse(localStorage['euchre.saves']))")
    assert {"history/000001", "history/000002", "history/000003"} <= set(kept)


def test_blocked_storage_gives_a_notice_in_the_browsers_language_and_a_playable_game(visit, make_twin):
    page, twin = visit(script=BLOCKED, locale="pt-BR"), make_twin(language="pt")
    press(page, twin, "ok ok")
    assert "bloqueado ou cheio" in page.inner_text("#notice")
    assert same_pixels(page, twin)


def test_the_notice_of_full_storage_follows_the_language_and_goes_once_a_save_works(visit, twin):
    page = visit(script=FULL)
    assert "blocked or full" in page.inner_text("#notice")
    choose(page, twin, "options")
    choose(page, twin, "language", "1")
    assert "bloqueado ou cheio" in page.inner_text("#notice")
    page.evaluate("() => { Storage.prototype.setItem = window.setItem; }")
    choose(page, twin, "language", "0")
    assert page.is_hidden("#notice")


def test_damaged_storage_is_set_aside_with_a_notice_that_goes_with_the_screen(visit, twin):
    page = visit(script="localStorage['euchre.saves'] = '{\"settings';")
    assert "damaged" in page.inner_text("#notice")
    press(page, twin, "ok")
    assert page.is_hidden("#notice")
    assert page.evaluate("localStorage['euchre.saves.damaged']") == '{"settings'


def test_an_older_tab_stops_and_cannot_spoil_the_newer_ones_game(visit, twin):
    older = visit()
    press(older, twin, "ok")
    newer = visit()
    press(newer, twin, "down ok")
    older.keyboard.press("ArrowDown")
    assert "another tab" in older.inner_text("#notice")
    older.click("#notice button")
    older.wait_for_selector("body:not(.stopped) canvas[aria-busy=false]")
    assert same_pixels(older, twin)


def test_the_offline_copy_opens_and_moves_to_a_new_build(visit, twin, tmp_path_factory):
    page = visit(service_workers="allow")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    press(page, twin, "ok")
    (old,) = page.evaluate("caches.keys()")

    site = tmp_path_factory.getbasetemp() / "changing"
    index = site / "index.html"
    index.write_text(index.read_text("utf-8").replace("<title>", "<title>New "), "utf-8")
    web.write_worker(site)
    page.reload()
    assert "new version" in page.inner_text("#notice:visible")
    assert page.title() == "Euchre"

    page.context.set_offline(True)
    with page.expect_navigation():
        page.click("#notice button")
    wait_until_ready(page)
    assert page.title() == "New Euchre"
    assert old not in page.evaluate("caches.keys()")
    assert same_pixels(page, twin)


IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile Safari/604.1"


def test_the_page_can_be_installed_and_asks_for_lasting_storage_once_it_has_a_save(visit, twin):
    page = visit(script="window.asked = 0; navigator.storage.persist = async () => ++asked;")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    for icon in json.loads(manifest["data"])["icons"]:
        measure = "async (name) => (await createImageBitmap(await (await fetch(name)).blob())).width"
        assert icon["sizes"] == "{0}x{0}".format(page.evaluate(measure, icon["src"]))
    assert page.is_hidden("#notice")
    assert page.evaluate("asked") == 0
    press(page, twin, "ok ok")
    assert page.evaluate("asked") == 1


def test_an_iphone_is_invited_to_the_home_screen_until_it_answers(visit):
    page = visit(user_agent=IPHONE, **PHONE)
    assert "Add to Home Screen" in page.inner_text("#notice")
    page.tap("#notice button")
    assert visit().is_hidden("#notice")


def test_the_home_screens_copy_is_not_invited(visit):
    assert visit(script="navigator.standalone = true;", user_agent=IPHONE, **PHONE).is_hidden("#notice")


@pytest.mark.parametrize(
    ("rows", "keys"),
    [(("learn", "lesson", "order"), "ok"), (("learn", "practice", "bids"), "ok"), (("challenge", "today"), "ok")],
)
def test_a_reload_and_a_turn_return_to_the_same_place(visit, twin, make_twin, rows, keys):
    page = visit()
    choose(page, twin, *rows)
    press(page, twin, keys)
    page.reload()
    assert same_pixels(page, twin)
    page.set_viewport_size({"width": 240, "height": 440})
    page.wait_for_function("() => document.querySelector('canvas').height > document.querySelector('canvas').width")
    assert same_pixels(page, make_twin(wide=False))
