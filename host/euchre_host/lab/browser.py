"""Headless browsers, for the page's tests and its benchmark. They reach nothing but loopback."""

import shutil
import socket
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from .web import server

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_QUIET += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Marionette's own profile turns off updates, telemetry and probes. With no names resolved, nothing else gets out.
_QUIET_FIREFOX = {"network.dns.disabled": True, "network.trr.mode": 5, "network.proxy.type": 0}


def chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def webkit() -> str | None:
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


@contextmanager
def serving(site: Path) -> Iterator[str]:
    """The site's address on loopback."""
    with server(site) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{running.server_port}/"
        finally:
            running.shutdown()


@contextmanager
def browsing(site: Path) -> Iterator[tuple[Browser, str]]:
    """Chromium, and the site's address."""
    with serving(site) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=_QUIET)
        try:
            yield browser, address
        finally:
            browser.close()


@contextmanager
def driving_firefox() -> Iterator[Any]:
    """A Marionette session: Playwright drives only a Firefox of its own."""
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory() as scratch:
        options = {"headless": True, "prefs": _QUIET_FIREFOX, "workspace": scratch, "gecko_log": scratch}
        browser = Marionette("127.0.0.1", port, app="fxdesktop", bin=firefox(), **options)
        try:
            browser.start_session()
            yield browser
        finally:
            browser.cleanup()


@contextmanager
def driving_webkit() -> Iterator[Any]:
    """A WebDriver session in WebKitGTK, which has Safari's engine. It cannot run without a display."""
    from pyvirtualdisplay.display import Display
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    with Display(size=(1280, 1024), manage_global_env=False) as display:
        service = WebKitGTKService(webkit() or "", env=display.env())
        with WebKitGTK(WebKitGTKOptions(), service) as browser:
            yield browser


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("canvas[aria-busy=false]")
