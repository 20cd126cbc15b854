from euchre_handheld.game.restoring import load_session
from euchre_handheld.store import history
from euchre_handheld.store.files import Files
from euchre_handheld.store.settings import Settings
from euchre_handheld.store.statistics import Statistics


def read_all(folder):
    """What power-on would find (the game, the language, the statistics, the first game's hands), and any notices."""
    files, settings = Files(folder), Settings()
    settings.load(files, {})
    session = load_session(files)
    game = session and (session.number, session.game.number, session.finished, bytes(session.log))
    return (game, settings.language, Statistics(files).latest, history.records(files, 1)), files.notices
