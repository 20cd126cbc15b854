"""Starts the handheld, in the order that is quickest and leaves the heap least broken up."""

from ..graphics.scene import Scene
from ..loading import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from ..drivers.ports import Machine, Time, Wiring
    from ..store.settings import Settings, Values


def power_on(
    wiring: "Wiring",
    machine: "Machine",
    time: "Time",
    folder: str,
    *,
    first_screen: str = "",
    board_file: str = "",
    new_seed: "Callable[[], int] | None" = None,
    defaults: "Values | None" = None,
    settings: "Settings | None" = None,
    on_error: "Callable[[Exception], None] | None" = None,
) -> "App":
    """`folder` holds the saves, and `defaults` overrides settings that were never stored.

    `board_file` is where the wiring was read from. The simulator may bring its own kind of `settings`.
    """
    app = _connected(wiring, machine, time, folder, new_seed)
    app.on_error, app.settings = on_error, settings or app.settings
    app.hardware.board_file = board_file * ("ask_panel" in wiring)
    _resume(app, first_screen, wiring.get("ask_panel", False), defaults or {})
    app.step()
    loader().settle()
    return app


def _connected(
    wiring: "Wiring", machine: "Machine", time: "Time", folder: str, new_seed: "Callable[[], int] | None"
) -> "App":
    from ..drivers import setup

    parts = setup.connect(wiring, machine, time)
    scene = Scene(parts.panel)  # the large buffers, before much can break the heap up

    # The bulk of the code is loaded while the panel comes out of reset.
    from ..app import App

    setup.configure(parts.panel, wiring)
    return App(parts, scene, folder, new_seed)


def _resume(app: "App", first_screen: str, asks_of_panel: bool, defaults: "Values") -> None:
    from .resume import resume

    resume(app, first_screen, asks_of_panel, defaults)
