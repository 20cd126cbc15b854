"""The page's questions about a backup, in JSON. Files go both ways as base64, by path. See sim/web/site/backups.js."""

import json
from binascii import a2b_base64, b2a_base64

from . import backup

_CLUTTER_A_FILE = 3  # a zip made by a file manager has other entries beside each file


def _answer(answer: object) -> str:
    return json.dumps({"answer": answer})


def _files(text: str) -> dict[str, bytes]:
    return {name: a2b_base64(content.encode()) for name, content in json.loads(text).items()}


def limits() -> str:
    return _answer({"mostBytes": backup.MOST_BYTES, "mostEntries": _CLUTTER_A_FILE * backup.MOST_FILES})


def worth_keeping(present: str) -> str:
    return _answer({name: content for name, content in json.loads(present).items() if backup.is_save(name)})


def paths(entries: str) -> str:
    try:
        return _answer(backup.names_of(json.loads(entries)))
    except backup.NotABackupError as error:
        return json.dumps({"refusal": error.args})


def after_restore(present: str, incoming: str) -> str:
    files = _files(incoming)
    for name, fault in backup.refusals(files):
        return json.dumps({"refusal": [fault + "File", name]})
    saves = backup.restored(_files(present), files)
    return _answer({name: b2a_base64(data).decode().strip() for name, data in saves.items()})
