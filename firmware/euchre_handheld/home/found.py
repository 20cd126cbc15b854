"""Offers back the saves that an older release set aside."""

from ..ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Found(Dialog):
    app: "App"
    message = "found"
    rows = ("found-yes", "found-no")

    def __init__(self, app: "App", found: dict[str, str]) -> None:
        super().__init__(app)
        self._found = found

    def choose(self, row: str) -> None:
        app = self.app
        if row == "found-yes":
            from ..game.bring_back import bring_back
            from ..game.restoring import load_session

            bring_back(app.files, self._found)
            app.settings.load(app.files, {})
            app.use_language()
            app.session = load_session(app.files)
        app.close()
