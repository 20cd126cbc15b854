"""The manual's examples run, and its links lead somewhere."""

import re
import shlex

from euchre.players import normal
from euchre_host import cli
from euchre_host.boards import wiring
from euchre_host.lab.checkout import ROOT
from euchre_host.protocol import answer


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_engines_example_plays_a_game():
    names = {}
    exec(example("commands.md", "python"), names)
    assert max(names["game"].score()) >= 11


def test_the_protocols_example_is_answered():
    assert answer(example("commands.md", "json").encode(), normal.choose).startswith("order")


def test_the_board_files_example_is_sound(tmp_path):
    (tmp_path / "mine.toml").write_text(example("board-files.md", "toml"))
    assert wiring.load(str(tmp_path / "mine.toml"))["sck"] == 10


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_links_lead_to_files_and_headings():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name}: {name}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {name}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in readme] == []


def commands_in(page):
    """Those in blocks of shell, those in a sentence, and the matches in the table of strength.

    `euchre build` in a sentence only names that command.
    """
    text = page.read_text("utf-8")
    lines = re.findall(r"^ *euchre (.*)", text, re.MULTILINE) + re.findall(
        r"`euchre (?!build`|match \.|backup`)([a-z][^`]*)`", text
    )
    lines += ["match " + sides for sides in re.findall(r"^\| `(\w+ normal -n [^`]*)`", text, re.MULTILINE)]
    return [shlex.split(line.removesuffix("&"), comments=True) for line in lines]


def test_every_command_in_the_manual_is_understood_as_typed():
    commands = [
        command for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")] for command in commands_in(page)
    ]
    assert len(commands) > 20
    for command in commands:
        assert cli._parser().parse_args(command)
