"""Erases the statistics and the rating. It is apart from its menu, whose code the question would keep in the heap."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


def offer_to_erase(app: "App") -> None:
    def erase() -> None:
        from ..coach import rated_games
        from ..game import ledger

        rated_games.reset(app.files, app.session)
        ledger.reset_statistics(app.files, app.session)
        app.trail.pop()
        app.close()

    app.open("confirm", "reset", erase)
