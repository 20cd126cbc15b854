"""A headless Chromium, for the page's tests and its benchmark."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from .web import server

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def browsing(site: Path) -> Iterator[tuple[Browser, str]]:
    """A browser, and the site's address on loopback."""
    with server(site) as running, sync_playwright() as playwright:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium(), args=_QUIET)
        try:
            yield browser, f"http://127.0.0.1:{running.server_port}/"
        finally:
            browser.close()
            running.shutdown()


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("canvas[aria-busy=false]")
