"""Which code stays in a board's heap, and which comes and goes. See docs/loading.md.

The build and the simulator read this. A board does not.
"""


def _firmware(*names: str) -> tuple[str, ...]:
    return tuple("euchre_handheld." + name for name in names)


# Modules, and folders of them. Every other module stays once it is loaded, and so does a folder's __init__.py.
COMES_AND_GOES = (
    # The features
    _firmware("ask", "challenge", "home", "lessons", "link", "options", "practice", "review")
    # What they share
    + _firmware("table", "coach", "languages", "routes", "ui.article", "ui.card_row", "ui.deeds", "ui.dialog")
    + _firmware("ui.figures", "ui.flow", "ui.gauge", "ui.listing", "ui.menu", "ui.names", "ui.pad", "ui.picker")
    + _firmware("ui.house_rules", "ui.page", "ui.sheet", "ui.tiles")
    + _firmware("game.bring_back", "game.going_back", "game.ledger", "game.past", "game.restoring")
    + _firmware("game.guided", "game.unaided")
    # Readers and writers of files
    + _firmware("store.crashlog", "store.game_file", "store.history", "store.mistakes", "store.rating")
    + _firmware("store.aside", "store.mending", "store.reading", "store.records", "store.statistics")
    + _firmware("store.kinds", "store.rows", "store.settings_file")
    # Needed only at power-on
    + _firmware("boot.found", "boot.judge", "boot.power_on", "boot.resume", "drivers.setup", "drivers.square_panel")
    # The computer players, and the engine's other parts that a hand does not need
    + ("euchre.players", "euchre.expert", "euchre.maxims", "euchre.coach")
    + ("euchre.claim", "euchre.dealing", "euchre.exchanges", "euchre.gamecode", "euchre.notation", "euchre.presets")
)

# On a board with room, idle code stays until the room is full. Every hand uses these, so they stay even then.
# If they fill over half of the room, they make way for a screen that is SELDOM_LOADED.
STAYS_WITH_ROOM = (
    _firmware("table.play", "table.bid_prompt", "table.card_prompt", "table.pause", "table.prompt")
    + _firmware("table.score_bar", "table.layout", "table.contract", "table.painters", "routes", "ui.sheet")
    + _firmware("ui.flow", "ui.menu", "ui.names", "ui.page", "store.game_file", "store.kinds")
    + ("euchre.expert.player", "euchre.expert.results", "euchre.expert.bidding_inputs", "euchre.expert.playing_inputs")
    + ("euchre.expert.choice", "euchre.expert.usual", "euchre.expert.encoding", "euchre.dealing")
    + ("euchre.players.normal", "euchre.maxims", "euchre.claim")
)

# Those that come and go, and that neither power-on nor a hand waits for. They are compressed, with their texts.
SELDOM_LOADED = (
    _firmware("ask", "practice", "review", "lessons.course", "link.cable", "link.lobby_screen", "table.results.game")
    + _firmware("boot.found", "game.bring_back", "home.found", "home.skipped")
    + _firmware("home.code", "home.friends", "home.help", "home.learn", "home.seats", "home.topic")
    + _firmware("options.calibration", "options.comfort", "options.house_rules", "options.menu")
    + _firmware("options.pace", "options.picture", "options.settings_menu", "options.test_card")
    + _firmware("lessons.primer", "ui.article", "ui.figures", "ui.listing", "ui.pad", "ui.picker")
    + _firmware("coach.advice", "coach.advice_page", "coach.bars", "coach.position", "coach.reasons")
    + _firmware("table.hint", "table.trial", "table.trials", "table.results.trial", "challenge.plays")
    + _firmware("challenge.give_up", "challenge.menu", "challenge.number", "challenge.ranking", "challenge.score")
    + _firmware("challenge.comparison", "challenge.deal_result", "link.no_link", "link.stand_in", "languages")
    + _firmware("table.look_back", "store.aside", "store.mending", "store.crashlog")
    + _firmware("table.hand_over", "ui.card_row", "ui.dialog", "challenge.attempts", "challenge.start")
    + _firmware("challenge.deals", "challenge.table")
    + _firmware("home.code_rules", "home.crash", "options.rule_group", "ui.house_rules")
    + _firmware("lessons.lesson", "lessons.note", "lessons.script", "link.table", "link.session")
    + ("euchre.coach.bids", "euchre.coach.follows", "euchre.coach.leads", "euchre.coach.throws")
    + ("euchre.coach.counting", "euchre.coach.reasons", "euchre.coach.scores", "euchre.gamecode", "euchre.presets")
)

# Texts that are read when the heap is fullest, and may have no room for unpacking. They are never compressed.
READ_IN_A_FULL_HEAP = (
    "coach/orders",
    "table/bids",
    "table/cards",
    "table/exchanges",
    "table/pause",
    "table/story",
    "table/tools",
    "table/results",
    "ui/common",
)

# Fonts that the table never waits for in ordinary print. They are compressed, to fit a Pico W.
COMPRESSED_ART = ("art/large.font", "art/jumbo.font", "art/logo.font", "art/title.font")

# Each module here is loaded at power-on, as one unit with the modules beside it and all that they import. Code
# that stays is best loaded then, before the heap is broken up. The first loads before any other.
RESIDENT = {
    "euchre_handheld.graphics.scene": _firmware(
        "drivers.beeper", "drivers.clock", "drivers.hardware", "drivers.keypad", "drivers.panel"
    ),
    "euchre_handheld.app": _firmware("graphics.cardface", "ui.buttons") + ("euchre.expert", "euchre.code_signs"),
}


def comes_and_goes(module: str, declared: tuple[str, ...] = COMES_AND_GOES) -> bool:
    """Not to be asked of a folder's own name."""
    return any(module == name or module.startswith(name + ".") for name in declared)
