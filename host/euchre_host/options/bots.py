"""The options of euchre bot, match and train"""

from pathlib import Path

from euchre.players import LEVELS
from euchre.rules import GAME_TYPES, HOUSE_RULES

from ..house_rules import LENGTHS
from .common import AddCommand, add_force, number


def add(command: AddCommand) -> None:
    bot = command("bot", "answer positions on standard input, in the bot protocol")
    bot.add_argument("--level", choices=LEVELS, help="default: normal, or expert with --weights or --explain")
    bot.add_argument("--explain", action="store_true", help="answer in JSON, with a reason and Expert's values")
    bot.add_argument("--weights", type=Path, metavar="FILE", help="other weights for Expert")

    match = command("match", "measure one player against another on paired deals")
    match.add_argument("first", help=f"{', '.join(LEVELS)}, or a command that speaks the bot protocol")
    match.add_argument("second", help="likewise")
    match.add_argument("--game", choices=GAME_TYPES, default="standard")
    for rule in HOUSE_RULES:
        match.add_argument("--" + rule.replace("_", "-"), action="store_true")
    length = match.add_mutually_exclusive_group()
    length.add_argument("--deals", type=int, choices=LENGTHS["deals"], help="play rounds of so many hands")
    length.add_argument("--target", type=int, choices=LENGTHS["target"], help="play to so many points")
    match.add_argument("-n", type=number(2), default=2000, help="deals or games, each played from every side")
    match.add_argument(
        "--games", action="store_true", help="play whole games, and report the share won; a tie is shared"
    )
    match.add_argument("--seed", type=number(0), default=0)

    train = command("train", "train Expert's weights (needs the train extra)")
    train.add_argument("--out", type=Path, default=Path("expert.bin"), metavar="FILE")
    train.add_argument("--start", type=Path, metavar="FILE", help="weights to go on from; default: from nothing")
    train.add_argument("--hands", type=number(1), default=32_000_000, help="four-seat hands to play")
    train.add_argument("--seed", type=number(0), default=1)
    train.add_argument("--checkpoints", type=Path, metavar="DIR", help="default: your cache folder")
    add_force(train, "the --out file if it exists")
