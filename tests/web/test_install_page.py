"""The install page in Chromium, built from made-up firmware, against a stand-in for an ESP32's serial port."""

import json
import zipfile
from io import BytesIO

import pytest
from playwright.sync_api import expect

from euchre_host.boards import catalogue, wiring
from euchre_host.install import uf2
from euchre_host.lab import install_page
from euchre_host.lab.browser import browsing
from euchre_host.lab.page_words import words_by_language
from euchre_host.lab.ready_files import firmware_in
from support.esp32_port import ESP32_S2, SERIAL, Esp32
from support.made_up_firmware import MB, firmware, firmware_for

USED = b"old saves" * (4 * MB // 9) + bytes(4 * MB % 9)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    downloads, site = tmp_path_factory.mktemp("downloads"), tmp_path_factory.mktemp("install")
    (downloads / "ESP32_GENERIC-20250911-v1.26.1.bin").write_bytes(firmware())
    firmware_for(uf2.LAYOUTS["pico-w"], downloads / "RPI_PICO_W-20241025-v1.24.0.uf2")
    install_page.build(site / "install", firmware_in(downloads))
    (site / "icon.svg").write_text("<svg/>")
    with browsing(site) as (browser, address):
        yield site / "install", browser, address


@pytest.fixture
def visit(built):
    """No error may be thrown, no file be missing, and no other site be asked."""
    _, browser, address = built
    contexts, faults = [], []

    def visit(link="", board=None, script="", **options):
        contexts.append(context := browser.new_context(**options))
        context.add_init_script(SERIAL if board else script)
        if board:
            context.expose_function("toBoard", board.hear)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda request: request.url.startswith((address, "blob:")) or faults.append(request.url))
        context.on("response", lambda response: response.ok or faults.append(response.url))
        page = context.new_page()
        page.goto(f"{address}install/{link}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


def install(page):
    page.get_by_label("No. It is new").check()
    page.locator("esp-web-install-button[install-supported] > button").click()
    page.locator("ewt-install-dialog").get_by_text("Install Euchre").click()
    page.locator("ewt-install-dialog").get_by_text("Install", exact=True).click()


def expect_outcome(page, words):
    expect(page.locator("ewt-page-message")).to_have_js_property("label", words, timeout=60_000)


def test_a_cheap_yellow_display_is_written_from_the_page(built, visit):
    page = visit(board=(board := Esp32(USED)))
    page.get_by_role("link", name="Cheap Yellow Display, two sockets").click()
    expect(page.get_by_text("erases everything on the board")).to_be_visible()
    expect(page.get_by_text("Erase and Install")).to_be_hidden()
    install(page)
    expect_outcome(page, "Installation complete!")
    assert board.flash == (built[0] / "cyd-2usb.bin").read_bytes()


def test_a_board_with_another_chip_is_left_as_it_was(visit):
    install(page := visit("#cyd", board := Esp32(USED, ESP32_S2)))
    expect_outcome(page, "Your ESP32-S2 board is not supported.")
    assert board.flash == USED


def test_a_returning_player_is_shown_the_upgrade_and_nothing_that_erases(visit):
    page = visit("#cyd")
    page.get_by_label("No. It is new").check()
    page.get_by_label("Yes. I want to keep").check()
    expect(page.locator("pre:visible")).to_contain_text("euchre-tools/bin/euchre flash --board cyd")
    expect(page.locator(":is(button, a[download]):visible")).to_have_count(0)
    page.get_by_label("No. It is new").check()
    page.goto(page.url.replace("#cyd", "#odroid-go"))
    expect(page.locator(":is(button, a[download]):visible")).to_have_count(0)


def test_the_upgrade_fetches_the_installer_from_the_same_site_in_windows_own_words(visit):
    page = visit("#cyd", user_agent="Mozilla/5.0 (Windows NT 10.0; Win64; x64)")
    page.get_by_label("Yes. I want to keep").check()
    venv, pip, _ = page.locator("pre:visible").inner_text().splitlines()
    assert (venv, pip.split()[0]) == ("py -m venv euchre-tools", r"euchre-tools\Scripts\pip")
    with zipfile.ZipFile(BytesIO(page.request.get(pip.split('"')[1]).body())) as wheel:
        assert "euchre_host/install/flash.py" in wheel.namelist()


def test_a_board_that_is_wired_by_hand_shows_its_diagram(visit):
    page = visit("#esp32")
    expect(page.locator("#wiring")).to_have_attribute("src", "wiring-esp32.svg")
    page.goto(page.url.replace("#esp32", "#cyd"))
    expect(page.locator("#wiring")).to_be_hidden()


def test_a_picos_file_is_a_download_by_keys_alone_once_its_model_is_known(built, visit):
    page = visit()
    page.get_by_role("link", name="Pajenicko Picopad").press("Enter")
    page.get_by_label("No. It is new").press("Space")
    expect(page.locator("a[download]:visible")).to_have_count(0)
    expect(page.get_by_text("Now answer the first question")).to_be_visible()
    page.get_by_label("Mine is not listed").press("Space")
    expect(page.locator("pre:visible")).to_contain_text("euchre flash --board picopad")
    page.get_by_label("Pico W or WH").press("Space")
    expect(page.locator(":is(pre, #answer-above):visible")).to_have_count(0)
    expect(page.locator("#copying img:visible")).to_have_count(2)
    expect(page.get_by_text("A is its OK key")).to_be_visible()
    with page.expect_download() as downloading:
        page.locator("a[download]:visible").press("Enter")
    assert downloading.value.suggested_filename == "picopad-on-pico-w.uf2"
    assert downloading.value.path().read_bytes() == (built[0] / "picopad-on-pico-w.uf2").read_bytes()
    page.go_back()
    expect(page.get_by_text("Which board do I have?")).to_be_visible()


def test_a_browser_without_web_serial_is_told_what_to_do(visit):
    page = visit("#cyd", script="delete Navigator.prototype.serial")
    page.get_by_label("No. It is new").check()
    expect(page.get_by_text("Open this page in Chrome or Edge")).to_be_visible()
    expect(page.locator("pre:visible")).to_contain_text("esptool write-flash 0x0 cyd.bin")


@pytest.mark.parametrize(("locale", "code"), [("en-GB", "en"), ("pt-BR", "pt"), ("fi", "en")])
def test_every_board_has_its_drawing_and_its_words_on_a_phone(visit, locale, code):
    page, words = visit(locale=locale, viewport={"width": 340, "height": 640}), words_by_language("install-page")[code]
    for name in ("", *catalogue.IN_ORDER):
        page.evaluate("(name) => { location.hash = name; }", name)
        expect(page.locator("h2:visible").first).to_have_text(words[name or "which"])
        assert all(page.locator("[data-words]").all_text_contents())
        assert page.evaluate("document.documentElement.scrollWidth") <= 340
    expect(page.locator("#no-file")).to_contain_text("euchre flash --board esp32-s3")
    expect(page.locator("#no-file")).to_be_visible()


def test_each_manifest_names_its_boards_chip_and_file(built):
    manifests = {path.stem: json.loads(path.read_text())["builds"] for path in built[0].glob("*.json")}
    plain = [name for name in wiring.NAMES if wiring.load(name)["chip"] == "esp32"]
    assert manifests == {
        name: [{"chipFamily": "ESP32", "parts": [{"path": f"{name}.bin", "offset": 0}]}] for name in plain
    }
