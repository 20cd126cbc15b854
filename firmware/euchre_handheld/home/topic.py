"""A topic of Help. Its lines may depend on the rules in force, on `tapping` or on `four_keys`."""

from euchre import __version__

from ..ui.article import Article

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules

    from ..app import App


class Topic(Article):
    def __init__(self, app: "App", name: str, rules: "Rules | None" = None) -> None:
        session = app.session
        self._rules = rules or (session.game.rules if session and session.in_progress() else app.settings.rules())
        super().__init__(app, "home/" + name, __version__, self._rules.deals or self._rules.target)

    def holds(self, name: str) -> bool:
        if name == "tapping":
            return self.app.tapping
        if name == "four_keys":
            return bool(self.app.hardware.legend)
        return self._rules.seats == 3 if name == "cutthroat" else bool(getattr(self._rules, name))
