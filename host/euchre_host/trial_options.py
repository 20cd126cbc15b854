"""The player's options as `euchre play --option` names them. They hold for one run, and are not stored."""

from argparse import ArgumentTypeError
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from euchre.players import LEVELS
from euchre.presets import with_rule
from euchre.rules import GAME_TYPES, HOUSE_RULES, choices_in
from euchre_handheld.store.settings import Settings

from .errors import UserError
from .house_rules import EVERY_RULE, LENGTHS
from .translations import LANGUAGES, plainly

if TYPE_CHECKING:
    from euchre_handheld.store.files import Files
    from euchre_handheld.store.settings import Values

_SWITCH = ("off", "on")
# Each option's values, in the order of their stored numbers.
CHOICES: dict[str, Sequence[str]] = {
    "language": LANGUAGES,
    "large-print": _SWITCH,
    "trick-waits": _SWITCH,
    "two-taps": _SWITCH,
    "speed": ("relaxed", "normal", "fast", "instant"),
    "game": GAME_TYPES,
    "opponents": LEVELS,
    "partner": LEVELS,
    "sound": _SWITCH,
    "brightness": ("1", "2", "3", "4", "5"),
    "deck": ("two-colours", "four-colours"),
    "auto-play": _SWITCH,
} | {plainly(rule): _SWITCH for rule in HOUSE_RULES}
CHOICES |= {rule: ("off", *map(str, values)) for rule, values in LENGTHS.items()}


def parse_option(text: str) -> tuple[str, int | str]:
    """From NAME=VALUE to the name of a setting or a house rule, and its value."""
    typed_name, _, typed_value = text.partition("=")
    name = plainly(typed_name)
    if name not in CHOICES:
        raise ArgumentTypeError(f"'{typed_name[:40]}' is not an option: choose from {', '.join(CHOICES)}")
    for number, value in enumerate(CHOICES[name]):
        if plainly(value) == plainly(typed_value):
            if name in LENGTHS:
                return name, number and int(value)
            return "four_colours" if name == "deck" else name.replace("-", "_"), value if name == "language" else number
    fault = f"cannot be '{typed_value[:40]}'" if typed_value.strip() else f"needs a value, as in {name}=VALUE"
    raise ArgumentTypeError(f"{name} {fault}: choose from {', '.join(CHOICES[name])}")


def _get(settings: Settings, name: str) -> Any:
    return choices_in(settings.house_rules)[name] if name in EVERY_RULE else getattr(settings, name)


def _set(settings: Settings, values: Mapping[str, Any]) -> None:
    for name, value in values.items():
        if name in EVERY_RULE:
            settings.house_rules = with_rule(settings.house_rules, name, value)
        else:
            setattr(settings, name, value)


def _set_by_large_print(on: int) -> dict[str, Any]:
    settings = Settings()
    settings.set_large_print(on)
    return vars(settings)


class TrialSettings(Settings):
    """Shows the values on trial, and stores those that they hide. One that the player changes is the player's again."""

    def __init__(self, options: Mapping[str, int | str]) -> None:
        implied = _set_by_large_print(bool(options["large_print"])) if "large_print" in options else {}
        if options.get("deals") and options.get("target"):
            raise UserError("The options deals and target cannot go together: a round of fixed length has no target.")
        if options.get("deals") or options.get("target"):
            implied |= dict.fromkeys(LENGTHS, 0)
        self._on_trial = implied | dict(options)
        self._hidden: dict[str, Any] = {}

    def load(self, files: "Files", defaults: "Values") -> None:
        _set(self, self._hidden)  # a file that comes back from an older release may lack some
        super().load(files, defaults)
        self._hidden = {name: _get(self, name) for name in self._on_trial}
        _set(self, self._on_trial)

    def set_large_print(self, on: int) -> None:
        super().set_large_print(on)
        for name in _set_by_large_print(on):
            self._end_trial(name)

    def save(self, files: "Files") -> None:
        for name in [name for name, value in self._on_trial.items() if _get(self, name) != value]:
            self._end_trial(name)
        stored = Settings()
        vars(stored).update(vars(self))
        _set(stored, self._hidden)
        stored.save(files)

    def _end_trial(self, name: str) -> None:
        self._on_trial.pop(name, None)
        self._hidden.pop(name, None)
