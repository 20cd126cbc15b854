"""euchre bot, match and train"""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from platformdirs import user_cache_path

from euchre.expert import WEIGHTS, WeightsError
from euchre.rules import HOUSE_RULES, Rules

from .. import match as matches
from ..errors import UserError
from ..explaining import explained
from ..house_rules import EVERY_RULE
from ..players import level_player, load_expert
from ..protocol import plainly, serve
from ..seating import seated


def bot(options: Namespace) -> None:
    if options.weights and options.level not in (None, "expert"):
        raise UserError(f"--weights are for Expert, not for --level {options.level}.")
    if not options.weights and not options.explain:
        serve(level_player(options.level or "normal"), sys.stdin.buffer, sys.stdout)
        return
    try:
        expert = load_expert(options.weights)
    except WeightsError as error:
        raise UserError(f"{error}: {options.weights or WEIGHTS}.") from None
    choose = expert.choose if options.level in (None, "expert") else level_player(options.level)
    serve(choose, sys.stdin.buffer, sys.stdout, partial(explained, expert) if options.explain else plainly)


def match(options: Namespace) -> None:
    rules = Rules(options.game, **{name: getattr(options, name) for name in EVERY_RULE})
    for name in HOUSE_RULES:
        if getattr(options, name) and not getattr(rules, name):
            raise UserError(f"--{name.replace('_', '-')} has no meaning in {options.game}.")
    with seated(options.first) as first, seated(options.second) as second:
        result = matches.match(first, second, rules, options.n, options.seed, options.games)
    if options.games:
        print(f"{100 * result.mean:.1f} +- {100 * result.margin:.1f} % of {rules.sides * options.n} games won")
    else:
        print(f"{result.mean:+.3f} +- {result.margin:.3f} points a hand over {options.n} deals, played from every side")
    print(f"That is for {options.first} against {options.second}, with a margin for 95 % confidence.")
    if rules.seats == 4:
        print(f"Its side went alone in {100 * result.loners:.1f} % of hands.")


def train(options: Namespace) -> None:
    try:
        from ..training import trainer
    except ModuleNotFoundError as error:
        raise UserError(f'Training needs {error.name}: in a checkout, run `pip install ".[train]"`.') from None
    if options.start:
        try:
            load_expert(options.start)
        except WeightsError as error:
            raise UserError(f"{error}: {options.start}.") from None
    checkpoints = options.checkpoints or user_cache_path("euchre", appauthor=False) / "training"
    print(f"Checkpoints go to {checkpoints}. Run the same command to go on after a stop.")
    trainer.train(options.out, checkpoints, options.hands, options.seed, options.start, options.force)
    print(f"Wrote {options.out}. Try it with `euchre bot --weights`; to ship it, copy it over {Path(WEIGHTS)}.")
