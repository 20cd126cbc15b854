"""The one way that a command writes a file: whole or not at all, and never over someone's own file unasked."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from .errors import UserError


def check(path: Path, force: bool, is_ours: Callable[[Path], bool] = lambda _: False) -> None:
    """To be called before the work. `is_ours` says whether a file is only what this command made before."""
    if not path.parent.is_dir():
        raise UserError(f"Cannot write {path}: there is no folder {path.parent}.")
    if path.is_dir():
        raise UserError(f"Cannot write {path}: it is a folder.")
    if path.is_file() and path.stat().st_size and not force and not is_ours(path):
        raise UserError(f"{path} exists: choose another name, or add --force.")


def write(path: Path, content: bytes) -> None:
    write_all({path: content})


def write_all(files: dict[Path, bytes]) -> None:
    """Nothing is replaced until every file has been written beside its place."""
    staged: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            with _naming(path):
                if path.exists() and not path.is_file():  # such as a pipe
                    path.write_bytes(content)
                    continue
                staged[path] = path.resolve().with_name(f".euchre-{token_hex(4)}.tmp")
                _stage(staged[path], content, path)
        for path, beside in staged.items():
            with _naming(path):
                beside.replace(path.resolve())
    finally:
        for beside in staged.values():
            with suppress(OSError):
                beside.unlink()


def _stage(beside: Path, content: bytes, path: Path) -> None:
    with beside.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if path.exists():
        with suppress(OSError):  # some file systems have no modes
            shutil.copymode(path, beside)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None
