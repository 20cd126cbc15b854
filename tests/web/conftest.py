import json
from base64 import b64encode

import pytest

from euchre_host.lab import web
from euchre_host.lab.browser import browsing, wait_until_ready
from euchre_sim.live import Live
from support.page import SEED, SET_UP, TODAY


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    web.build(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture(scope="module")
def served(site):
    with browsing(site) as (browser, address):
        yield browser, address


@pytest.fixture
def visit(served):
    """Opens a tab. The tabs of one test share their storage. No error may be thrown, and no other site asked."""
    browser, address = served
    contexts, faults = [], []

    def visit(link="", script="", stored=None, **options):
        """`stored` is a folder of saves, which is put in the browser as release 1.0.0 kept them."""
        if stored:
            paths = filter(lambda path: path.is_file(), stored.rglob("*"))
            files = {path.relative_to(stored).as_posix(): b64encode(path.read_bytes()).decode() for path in paths}
            script += f"localStorage['euchre.saves'] ??= {json.dumps(json.dumps(files))};"
        if not contexts:
            defaults = {"viewport": {"width": 484, "height": 240}, "service_workers": "block"}
            contexts.append(browser.new_context(**defaults | options))
            contexts[0].add_init_script(f"if (location.protocol === 'http:') {{ {SET_UP + script} }}")
            contexts[0].on("weberror", lambda error: faults.append(error.error))
            contexts[0].on("console", lambda said: "narrator" in said.text and faults.append(said.text))
            contexts[0].on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        page = contexts[0].new_page()
        page.goto(address + link)
        wait_until_ready(page)
        return page

    yield visit
    contexts[0].close()
    assert not faults


@pytest.fixture
def make_twin(switch_on):
    def make_twin(wide=True, tapping=False, **settings):
        changes = ["backlight=none", "link_tx=none", "link_rx=none", f"rotation={90 * wide}"]
        fresh = {"house_rules": 1, "partner": 2, "speed": 1, "print_offered": 0}
        twin = switch_on(SEED, changes=changes, **fresh | settings)
        twin.app.tapping, twin.app.dims, twin.app.hardware.wired = tapping, False, False
        Live(twin).set_day(TODAY)
        twin.settle()
        return twin

    return make_twin


@pytest.fixture
def twin(make_twin):
    return make_twin()
