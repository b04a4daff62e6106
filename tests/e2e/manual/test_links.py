"""The links of the README and the manual lead somewhere, as GitHub renders them."""

import re
import subprocess
from collections import Counter
from functools import cache
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import pytest

from harness import ROOT, need

README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))


@cache
def elements(page, *tags):
    """cmark-gfm is GitHub's own parser, so text in a block of code is never taken for a link or a heading."""
    need("cmark-gfm")
    tree = subprocess.run(["cmark-gfm", "--extension", "table", "--to", "xml", page], capture_output=True, check=True)
    return [element for element in ElementTree.fromstring(tree.stdout).iter() if element.tag.split("}")[1] in tags]


def anchors(page):
    """GitHub lowers a heading's case, drops its punctuation, and numbers the repeats."""
    titles = ("".join(part.text for part in heading.iter() if part.tag.endswith(("}text", "}code")))
              for heading in elements(page, "heading"))
    counts = Counter(re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles)
    return {f"{name}-{repeat}" if repeat else name for name, count in counts.items() for repeat in range(count)}


def relative_links(page):
    """Yields the file and the anchor of each link and picture that has no scheme."""
    for element in elements(page, "link", "image"):
        address = urlsplit(element.get("destination"))
        if not address.scheme:
            yield (page.parent / unquote(address.path)).resolve() if address.path else page, unquote(address.fragment)


def broken_links(page):
    return [(file, anchor) for file, anchor in relative_links(page)
            if not file.exists() or (anchor and anchor not in anchors(file))]


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_and_anchor_resolves(page):
    assert broken_links(page) == []


def test_the_readme_lists_every_page():
    assert set(PAGES) - {file for file, _ in relative_links(README)} == set()


def test_a_missing_file_picture_or_anchor_is_found(tmp_path):
    page = tmp_path.resolve() / "page.md"
    page.write_text("# The `--x` option\n\n```\n# code\n[no link](code.md)\n```\n\n"
                    "[right](page.md#the---x-option) [file](gone.md) ![picture](gone.png) [anchor](#code)\n")
    assert broken_links(page) == [(page.with_name("gone.md"), ""), (page.with_name("gone.png"), ""), (page, "code")]
