"""Starts the handheld, in the order that is quickest and leaves the heap least broken up."""

from .memory import borrow, collect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .app import App
    from .drivers.hardware import Hardware
    from .ports import Machine, Time, Wiring

_STRIP_BYTES = 10240


def power_on(
    wiring: "Wiring",
    machine: "Machine",
    time: "Time",
    folder: str,
    *,
    first_screen: str = "",
    new_seed: "Callable[[], int] | None" = None,
    defaults: dict[str, int] | None = None,
) -> "App":
    """`folder` holds the saves, and `defaults` overrides settings that were never stored."""
    strip = bytearray(_STRIP_BYTES)
    setup = borrow("drivers.setup")
    hardware: Hardware = setup.connect(wiring, machine, time)

    from .app import App  # the bulk of the code, loaded while the panel comes out of reset

    setup.configure(hardware.panel, wiring)
    app = App(hardware, strip, folder, new_seed)
    borrow("resume").resume(app, first_screen, defaults or {})
    app.step()
    hardware.light(app.settings.brightness)
    collect()
    return app
