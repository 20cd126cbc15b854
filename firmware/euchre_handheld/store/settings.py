"""The player's options, a byte each."""

from euchre.rules import GAME_TYPES, Rules, choices_in

from ..languages import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files
    from .records import Records

# Each setting and how many values it has, in the order of the file. New ones go at the end.
FIELDS = (
    ("language", len(LANGUAGES)),
    ("game", len(GAME_TYPES)),
    ("house_rules", 256),  # any byte that choices_in() takes
    ("opponents", 3),
    ("partner", 3),
    ("speed", 4),
    ("auto_play", 2),
    ("four_colours", 2),
    ("sound", 2),
    ("brightness", 5),
    ("lesson", 32),
    ("which_lesson", 5),
    ("lessons_done", 32),
    ("lesson_note", 16),
    ("place", 3),
)
IN_CHALLENGE, IN_PUZZLE = 1, 2


class Settings:
    language = game = auto_play = four_colours = 0
    house_rules = 0  # their number, with those that this game type does not allow
    opponents = speed = sound = 1
    partner = 2
    brightness = 3
    lesson = 0  # one more than the actions taken in a lesson, while it is under way
    which_lesson = 0  # release 1.0.0 had only the first
    lessons_done = 0  # a bit for each
    lesson_note = 0  # which of the notes at that place in the lesson is up
    place = 0  # IN_CHALLENGE or IN_PUZZLE, if power-on is to return there

    def rules(self) -> Rules:
        """Of the next game."""
        return Rules.numbered(self.game, self.house_rules)

    def save(self, files: "Files") -> None:
        files.keep("settings", bytes(getattr(self, name) for name, _ in FIELDS))

    def load(self, files: "Files", defaults: dict[str, int]) -> None:
        """`defaults` stands in for a file that was never stored."""
        from .reading import load

        for name, value in (load(files, "settings", parse_settings) or defaults).items():
            setattr(self, name, value)


def parse_settings(records: "Records") -> dict[str, int]:
    values = {}
    for (name, choices), value in zip(FIELDS, records[0][1]):
        if value >= choices:
            raise ValueError(name)
        values[name] = value
    choices_in(values.get("house_rules", 0))
    return values
