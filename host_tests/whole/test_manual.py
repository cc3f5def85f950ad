"""The manual's links, the ways through the menus that it gives, and its examples that no other test runs."""

import re
from pathlib import Path

import pytest

from spit_tools.boards import builtin_names, load_board
from spit_tools.records import replay_file
from support.simulated_handheld import Handheld

ROOT = Path(__file__).parents[2]
DOCS = sorted((ROOT / "docs").glob("*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *DOCS, *sorted((ROOT / "hardware").glob("*.md"))]
CODE = re.compile(r"```\w*\n(.*?)```", re.DOTALL)
FOR_PLAYERS = [
    f"docs/{name}.md"
    for name in ("parents", "rules", "table", "playing", "opponents", "simulator", "browser")
]


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def links(page):
    return [link for link in re.findall(r"\]\(([^)]*)\)", CODE.sub("", read(page))) if "://" not in link]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", CODE.sub("", read(page)), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_a_missing_file_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# It's `here`\n[a](#its-here) [b](page.md#code) ![c](gone.png)\n```sh\n# code\n```")
    assert [leads_somewhere(page, link) for link in links(page)] == [True, False, False]


def test_the_manual_is_short_enough_to_finish():
    assert sum(len(read(page).split()) for page in ("README.md", *DOCS)) <= 16_000


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in DOCS} <= {link.partition("#")[0] for link in links("README.md")}


def test_every_page_that_the_code_names_exists():
    sources = [path for part in ("firmware", "tools", "host_tests") for path in (ROOT / part).rglob("*.py")]
    named = {link for path in sources for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", read(path))}
    assert "docs/boards.md" in named
    assert [link for link in named if not leads_somewhere(ROOT / "README.md", link)] == []


@pytest.mark.parametrize("page", FOR_PLAYERS)
def test_a_players_page_has_none_of_the_codes_words(page):
    assert re.findall(r"\b(?:glass|strike|seat|scheme|slot|panel|firmware)s?\b", read(page), re.I) == []


WAYS = sorted({way for page in FOR_PLAYERS for way in re.findall(r"\*\*([^*\n]+ > [^*\n]+)\*\*", read(page))})


@pytest.mark.parametrize("way", WAYS)
def test_a_way_through_the_menus_leads_where_it_says(way):
    *menus, row = way.split(" > ")
    assert row in Handheld("pimoroni-2.8").pick(*menus).labels()


def test_the_example_record_replays_as_the_page_says(tmp_path):
    record, ending = CODE.findall(read("docs/records.md"))
    (tmp_path / "example.spit").write_text(record)
    assert replay_file(tmp_path / "example.spit")[-2:] == ending.splitlines()


def test_the_boards_page_names_every_board_and_its_shortest_file_loads(tmp_path):
    page = read("docs/boards.md")
    assert [name for name in builtin_names() if f"`{name}`" not in page] == []
    (tmp_path / "mine.toml").write_text(CODE.findall(page)[0])
    assert load_board(str(tmp_path / "mine.toml")).left.gpios == [2, 3]
