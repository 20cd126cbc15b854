"""Which code stays in a board's heap, and which comes and goes. See docs/loading.md.

The build and the simulator read this. A board does not.
"""


def _firmware(*names: str) -> tuple[str, ...]:
    return tuple("euchre_handheld." + name for name in names)


# Modules, and folders of them. Every other module stays once it is loaded, and so does a folder's __init__.py.
COMES_AND_GOES = (
    # The features. A linked game's session, agreement and frames stay, since they serve every screen.
    _firmware("challenge", "home", "lessons", "options", "practice", "review")
    + _firmware("link.cable", "link.lobby", "link.lobby_screen", "link.no_link", "link.past", "link.stand_in")
    + _firmware("link.table")
    # What they share
    + _firmware("table", "coach", "languages", "ui.dialog", "ui.names", "ui.pages", "ui.paragraph")
    + _firmware("game.bring_back", "game.ledger", "game.past", "game.restoring", "game.unaided")
    # Readers and writers of files
    + _firmware("store.crashlog", "store.game_file", "store.history", "store.mistakes", "store.rating")
    + _firmware("store.aside", "store.mending", "store.reading", "store.records", "store.statistics")
    + _firmware("store.settings_file")
    # Needed only at power-on
    + _firmware("boot.found", "boot.judge", "boot.resume", "drivers.setup", "drivers.square_panel")
    # The computer players, and the engine's other parts that a hand does not need
    + ("euchre.players", "euchre.expert", "euchre.maxims", "euchre.coach")
    + ("euchre.claim", "euchre.notation")
)

# On a board with room, idle code stays until the room is full. These then stay even so, since every hand uses them.
STAYS_WITH_ROOM = (
    _firmware("table.play", "table.bid_prompt", "table.card_prompt", "table.pause", "table.score_bar", "ui.names")
    + _firmware("store.game_file")
    + ("euchre.expert.player", "euchre.players.normal", "euchre.maxims")
)

# Each module here is loaded at power-on, as one unit with the modules beside it and all that they import. Code
# that stays is best loaded then, before the heap is broken up. The first starts the program.
RESIDENT = {
    "euchre_handheld.boot.power_on": _firmware(
        "drivers.beeper", "drivers.clock", "drivers.hardware", "drivers.keypad", "drivers.panel"
    ),
    "euchre_handheld.app": _firmware("graphics.cardface", "ui.bars", "ui.menu") + ("euchre.expert", "euchre.gamecode"),
}


def comes_and_goes(module: str, declared: tuple[str, ...] = COMES_AND_GOES) -> bool:
    """Not to be asked of a folder's own name."""
    return any(module == name or module.startswith(name + ".") for name in declared)
