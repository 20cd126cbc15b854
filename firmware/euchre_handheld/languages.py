"""Which languages are present, and what each calls itself. See docs/extending.md."""

import os

from .store.assets import ENGLISH, FOLDER, read, text_path
from .store.plain_text import plain
from .store.settings_file import is_language_code

LISTING = "languages.txt"  # the build writes it, since a pack cannot list folders
NAME = "ui/language-name"


def installed() -> tuple[str, ...]:
    """Their codes, with English first if it is present."""
    try:
        return tuple(read(LISTING).decode().split())
    except OSError:
        return (ENGLISH,) + tuple(code for code in sorted(os.listdir(FOLDER + "translations")) if _is_translation(code))


def _is_translation(folder: str) -> bool:
    try:
        return folder != ENGLISH and is_language_code(folder.encode()) and bool(read(text_path(folder, NAME)))
    except OSError:
        return False


def name_of(code: str) -> str:
    return plain(read(text_path(code, NAME))).decode().strip()
