"""The rulebook's Markdown as plain text."""

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")


def as_plain_text(markdown: str) -> str:
    """A line for each paragraph, list item or table row. Tables lose their headings."""
    return "\n".join(line for node in as_tree(markdown).children for line in _lines(node))


def as_tree(markdown: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_PARSER.parse(markdown))


def _lines(node: SyntaxTreeNode) -> list[str]:
    if node.type == "table":
        return ["  " + ": ".join(map(_words, row.children)) for body in node.children[1:] for row in body.children]
    if node.type.endswith("_list"):
        return [f"{item.info}{item.markup} {_words(item)}" for item in node.children]
    return [_words(node)]


def _words(node: SyntaxTreeNode) -> str:
    return "".join(map(_words, node.children)) if node.children else node.content
