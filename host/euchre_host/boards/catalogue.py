"""What is known of the stock boards as things that people buy, beyond their wiring."""

from .settings import BOARDS

# Those that need no wiring come first.
IN_ORDER: tuple[str, ...] = (
    "cyd",
    "cyd-2usb",
    "pico-restouch",
    "pico-display",
    "pico-lcd-2",
    "picocalc",
    "picopad",
    "odroid-go",
    "pico",
    "esp32",
    "esp32-s3",
)
WITH_EITHER_PANEL = ("cyd", "cyd-2usb", "pico", "esp32", "esp32-s3")
MEGABYTES = {"cyd": (4,), "cyd-2usb": (4,), "esp32": (4,), "odroid-go": (16,), "esp32-s3": (4, 8, 16)}  # of flash


def about(name: str) -> str:
    """The first comment in its file."""
    lines = (BOARDS / f"{name}.toml").read_text("utf-8").splitlines()
    return next(line for line in lines if line.startswith("#")).lstrip("# ")
