"""The words of the web pages, which lie in each language's folder with the game's."""

import re

from euchre_handheld.store.assets import ENGLISH, read, text_path
from euchre_handheld.store.plain_text import plain

from ..translations import LANGUAGES, WEB


def _words(language: str, page: str) -> dict[str, str]:
    try:
        text = plain(read(text_path(language, f"{WEB}/{page}"))).decode()
    except FileNotFoundError:
        return {}
    return dict(re.findall(r"(?m)^([\w-]+)=(.*)", text))


def words_by_language(page: str) -> dict[str, dict[str, str]]:
    """English stands in for what a language lacks."""
    return {code: _words(ENGLISH, page) | _words(code, page) for code in LANGUAGES}
