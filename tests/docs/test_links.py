"""Every relative link in the Markdown files leads to a file, and every anchor to a heading."""

import re
from collections import Counter
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.support.sites import ROOT

DOCS = ROOT / "docs"
PAGES = sorted(
    page for page in (*ROOT.glob("*.md"), *DOCS.rglob("*.md")) if "node_modules" not in page.parts
)


def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """Name the headings as GitHub does, which numbers those that repeat."""
    tokens, seen = blocks(page), Counter()
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            words = "".join(part.content for part in tokens[place + 1].children)
            name = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            yield f"{name}-{seen[name]}" if seen[name] else name
            seen[name] += 1


def links(page):
    """Give each relative link or image as it is written, with the file and anchor that it names."""
    for part in (part for token in blocks(page) for part in token.children or ()):
        link = part.attrs.get("href") or part.attrs.get("src")
        if link and not (url := urlsplit(link)).scheme and not url.netloc:
            target = page.parent / unquote(url.path) if url.path else page
            yield link, target.resolve(), unquote(url.fragment)


def broken_links(page):
    return [
        link
        for link, target, anchor in links(page)
        if not target.exists()
        or (anchor and target.suffix == ".md" and anchor not in anchors(target))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_and_anchor_leads_somewhere(page):
    assert broken_links(page) == []


def test_the_index_lists_every_page():
    index = DOCS / "README.md"
    listed = {target for _, target, _ in links(index)} | {index.resolve()}
    assert [page for page in PAGES if DOCS in page.parents and page.resolve() not in listed] == []


def test_a_missing_file_or_heading_is_found_and_code_is_left_alone(tmp_path):
    (tmp_path / "other.md").write_text("# 1. Set `it` up\n## Twice\n## Twice\n```\n# Code\n```\n")
    (page := tmp_path / "page.md").write_text(
        "# Here\n"
        "[a](other.md#1-set-it-up) [b](other.md#twice-1) [c](#here) [d](https://example.org/x)\n"
        "`[e](code.md)` [over two\nlines](gone.md) ![f](gone.png) [g](#there)\n\n"
        "| Table |\n|---|\n| [h](other.md#code) |\n"
    )
    assert broken_links(page) == ["gone.md", "gone.png", "#there", "other.md#code"]
