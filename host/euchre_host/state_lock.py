"""Keeps a folder of saves for one writer at a time."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from euchre_sim.backup import LOCK_FILE

from .errors import UserError


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder if need be. The lock is the system's, so it goes with the process however that ends."""
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / LOCK_FILE, blocking=False))
        except Timeout:
            raise UserError(
                f"{folder} is in use by another simulator or a restore: close that, or choose a folder with --state."
            ) from None
        except OSError as error:
            raise UserError(f"Cannot keep saves in {folder}: {error.strerror}.") from None
        yield
