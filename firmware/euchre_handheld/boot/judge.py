"""Says whether this release can read a stored file. Power-on, the host's commands and the page all ask here."""

from ..store.files import NewerVersionError
from ..store.kinds import kind_of
from ..store.records import unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..store.records import Records

    Parser = Callable[[Records], object]


def fault_of(name: str, data: bytes) -> str:
    """Of a file of records: "newer", "damaged", or empty if it has none."""
    try:
        records = unseal(name, data)
        _parser(kind_of(name))(records)
    except NewerVersionError:
        return "newer"
    except (ValueError, IndexError):
        return "damaged"
    return ""


def _parser(kind: str) -> "Parser":
    """Each is loaded only when it is wanted, since the heap has no room for them all."""
    parse: Parser
    if kind == "game":
        from ..game.restoring import parse_session as parse
    elif kind == "history":
        from ..store.history import parse_history as parse
    elif kind == "settings":
        from ..store.settings_file import parse_settings as parse
    elif kind == "statistics":
        from ..store.statistics import parse_totals as parse
    elif kind == "rating":
        from ..store.rating import parse_rating as parse
    elif kind == "mistakes":
        from ..store.mistakes import parse_mistakes as parse
    elif kind == "challenge":
        from ..challenge.attempts import replayed as parse
    elif kind == "challenge-results":
        from ..challenge.results import parse_results as parse
    elif kind == "puzzle":
        from ..practice.place import parse_place as parse
    else:
        from ..options.touch_file import parse_calibration as parse
    return parse
