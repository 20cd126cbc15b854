"""A review as text."""

from typing import Any

from ..plurals import counted

_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", None: "unknown"}


def as_text(reviewed: dict[str, Any]) -> str:
    if "games" not in reviewed:
        return _game(reviewed, reviewed["title"])
    games = []
    for game in reviewed["games"]:
        number = f"Game {game['game']}"
        games.append(_game(game, number if game["title"] in ("", number) else f"{number}: {game['title']}"))
    return "\n\n".join([reviewed["title"], *games])


def _game(game: dict[str, Any], heading: str) -> str:
    names = [name or f"Seat {seat}" for seat, name in enumerate(game["players"])]
    lines = [heading]
    for deal in game["deals"]:
        lines += ["", *_deal(deal, names)]
    if game["given_up"] and any(game["given_up"]):
        each = ", ".join(f"{name} {points:.2f}" for name, points in zip(names, game["given_up"], strict=True))
        lines += ["", f"Points given up, in Expert's opinion: {each}."]
    lines += [""] + ["The record stops before either side has won."] * (not (game["finished"] or game["left_out"]))
    lines.append(_label(game) + ": {0} and {2} {4}, {1} and {3} {5}.".format(*names, *game["score"]))
    return "\n".join(lines)


def _label(game: dict[str, Any]) -> str:
    if game["recorded"]:
        return "Final score"
    if game["left_out"]:
        return f"Score without {counted(game['left_out'], 'unreadable deal')}"
    return "Score before the last deal" if game["deals"] and game["deals"][-1]["points"] is None else "Final score"


def _deal(deal: dict[str, Any], names: list[str]) -> list[str]:
    lines = [f"Deal {deal['deal']}. Dealer: {names[deal['dealer']]}. Up card: {deal['up']}."]
    lines += [f"  {name}: {' '.join(cards)}" for name, cards in zip(names, deal["hands"], strict=True) if cards]
    if deal["went_under"] is not None:
        lines.append(f"  {names[deal['went_under']]} went under.")
    if deal["bids"]:
        lines.append("  Bidding: " + ", ".join(f"{names[bid['seat']]} {bid['bid']}" for bid in deal["bids"]))
    if deal["maker"] is not None:
        lines.append(f"  Trump: {_SUIT_NAMES[deal['trump']]}, by {names[deal['maker']]}{', alone' * deal['alone']}.")
    for number, trick in enumerate(deal["tricks"], 1):
        lines.append(f"  Trick {number}: {', '.join(_play(play, names) for play in trick)}")
    for note in deal["comments"]:
        comment = "  * {}, {when}: {chose}. Expert: {expert}. Cost: {cost:.2f} points. {reason}."
        lines.append(comment.format(names[note["seat"]], **note))
    if deal["points"] is None:
        return [*lines, "  Not finished."]
    standing = "" if deal["after_gap"] else ", score {}-{}".format(*deal["score"])
    return [*lines, "  Points {}-{}{}.".format(*deal["points"], standing)]


def _play(play: dict[str, Any], names: list[str]) -> str:
    player = "" if play["seat"] is None else f"{names[play['seat']]} "
    return f"{player}{play['card']}{' (wins)' * play['wins']}"
