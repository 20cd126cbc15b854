"""The page on hosts that are not like ours, and what it says when it cannot load."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from euchre_host.lab import web
from euchre_host.lab.browser import wait_until_ready
from support.page import IN_A_BROWSER

pytestmark = IN_A_BROWSER


@pytest.fixture
def page(served):
    with served[0].new_context() as context:
        yield context.new_page()


@contextmanager
def hosting(folder, types=None, missing="", redirects=False):
    class Host(SimpleHTTPRequestHandler):
        extensions_map = {".js": "text/javascript"} | dict.fromkeys((".mjs", ".wasm"), "application/octet-stream")
        extensions_map |= types or {}

        def do_GET(self):
            if self.path[1:] == missing and missing:
                self.send_error(404)
            elif redirects and self.path.endswith("index.html"):
                self.send_response(308)
                self.send_header("Location", self.path.removesuffix("index.html"))
                self.end_headers()
            else:
                super().do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def install(page, address):
    page.goto(address)
    wait_until_ready(page)
    page.evaluate("""async () => {
      const { active } = await navigator.serviceWorker.ready;
      while (active.state !== 'activated') await new Promise((done) => setTimeout(done, 20));
    }""")


def test_two_copies_on_a_host_that_redirects_and_knows_few_types_both_open_offline(page, site, tmp_path):
    for name in ("one", "two"):
        shutil.copytree(site, tmp_path / name)
    (tmp_path / "two" / "extra.txt").write_text("another build")
    web.write_worker(tmp_path / "two")
    with hosting(tmp_path, redirects=True) as address:
        for name in ("one", "two"):
            install(page, f"{address}{name}/index.html")
    for path in ("one/index.html", "two/", "two/index.html?code=000-003-00N"):
        page.goto(address + path)
        wait_until_ready(page)
    assert page.get_attribute("canvas", "data-screen") == "table"


@pytest.mark.parametrize("missing", ["words.js", "micropython.wasm", "game.bin"])
def test_a_missing_file_is_named(page, site, missing):
    with hosting(site, missing=missing) as address:
        page.goto(address)
        assert f"404 for {missing}" in page.inner_text("#notice:visible")


def test_scripts_of_the_wrong_type_are_named(page, site):
    with hosting(site, {".js": "text/plain"}) as address:
        page.goto(address)
        assert "sends main.js as text/plain" in page.inner_text("#notice:visible")


def test_blocked_webassembly_is_named(page, served):
    page.add_init_script("delete window.WebAssembly")
    page.goto(served[1])
    assert "blocks WebAssembly" in page.inner_text("#notice:visible")


def test_a_page_with_no_script_at_all_still_says_something(page, site):
    with hosting(site, missing="start.js") as address:
        page.goto(address)
        assert page.is_hidden("#slow")
        page.evaluate("document.querySelector('#slow').getAnimations()[0].finish()")
        assert page.is_visible("#slow")
