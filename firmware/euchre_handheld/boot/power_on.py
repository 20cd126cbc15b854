"""Starts the handheld, in the order that is quickest and leaves the heap least broken up."""

from ..drivers import beeper, clock, hardware, keypad, panel  # noqa: F401 (resident, unlike the setup)
from ..drivers.memory import ROOMY, collect, settle
from ..graphics.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from ..drivers.ports import Machine, Time, Wiring


def power_on(
    wiring: "Wiring",
    machine: "Machine",
    time: "Time",
    folder: str,
    *,
    first_screen: str = "",
    new_seed: "Callable[[], int] | None" = None,
    defaults: dict[str, int] | None = None,
    ballast: list[bytearray] | None = None,
    on_error: "Callable[[Exception], None] | None" = None,
) -> "App":
    """`folder` holds the saves, and `defaults` overrides settings that were never stored.

    `ballast` is emptied once the resident code is loaded: see launcher.py.
    """
    from ..drivers import setup

    parts = setup.connect(wiring, machine, time)
    scene = Scene(parts.panel)  # the large buffers, before much can break the heap up

    # The bulk of the code is loaded while the panel comes out of reset.
    from ..app import App

    if ROOMY:  # where it then stays
        from ..table import play  # noqa: F401

    setup.configure(parts.panel, wiring)
    if ballast:
        ballast.clear()
    collect()
    app = App(parts, scene, folder, new_seed)
    app.on_error = on_error

    from .resume import resume

    resume(app, first_screen, defaults or {})
    app.step()
    parts.light(app.settings.brightness)
    settle()
    return app
