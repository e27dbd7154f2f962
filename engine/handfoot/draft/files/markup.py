"""Markdown and HTML."""

import re
from html.parser import HTMLParser

from handfoot.draft.files.lines import Line, plain_lines
from handfoot.errors import BadInput

_FRONT_MATTER = re.compile(r"---\n\w+:(?:.*\n){1,40}?---\n")
_FOOTNOTE = re.compile(r"\[\^[^\]\s]{1,20}\]")
_HIDDEN = {"script", "style", "title", "nav", "noscript", "svg", "select", "button", "del", "s", "strike"}
_BLOCKS = {"p", "div", "li", "tr", "dt", "dd", "ul", "ol", "table", "section", "blockquote", "pre", "hr", "caption"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}


def markdown_lines(text: str) -> list[Line]:
    from markdown_it import MarkdownIt

    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    text = _FOOTNOTE.sub(lambda mark: "Footnote" if text.startswith(":", mark.end()) else "", text)
    page = _Page()
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    for token in parser.parse(text):
        if token.map:
            page.first = token.map[0] + (2 if token.type == "fence" else 1)
        page.feed_from(parser.renderer.render([token], parser.options, {}))
    return page.finish()


def html_lines(text: str) -> list[Line]:
    page = _Page()
    page.feed_from(text)
    return page.finish()


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.first = 1  # the file's line on which the markup being fed starts
        self._fed = 0
        self._text = ""
        self._number = self._heading = self._lists = self._depth = 0
        self._hidden = ""
        self._in_row = self._in_pre = False

    def feed_from(self, markup: str) -> None:
        self._fed = self.getpos()[0]
        try:
            self.feed(markup)
        except AssertionError:  # how the parser reports a broken declaration
            raise BadInput("Its markup is damaged. Paste its words instead.") from None

    def finish(self) -> list[Line]:
        self.feed_from("<p>")
        self._end_line()
        return self.lines

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if self._hidden or tag in _HIDDEN:
            self._hidden = self._hidden or tag
        elif tag in ("td", "th"):
            self._text += "\t" if self._in_row else ""
            self._in_row = True
        elif tag == "br" and not self._in_row:
            self._end_line()
        else:
            self._edge(tag)
            self._lists += tag in ("ul", "ol")
            self._depth = max(1, self._lists) if tag == "li" else self._depth
            self._heading = _HEADINGS.get(tag, self._heading)
            self._in_pre |= tag == "pre"

    def handle_endtag(self, tag: str) -> None:
        if self._hidden:
            self._hidden = "" if tag == self._hidden else self._hidden
        elif tag != "br":
            self._edge(tag)
            self._lists = max(0, self._lists - (tag in ("ul", "ol")))
            self._in_pre &= tag != "pre"

    def handle_data(self, data: str) -> None:
        here = self.first + self.getpos()[0] - self._fed
        if self._in_pre:
            self.lines += plain_lines(data, here)
        elif not self._hidden:
            if not self._text.strip():
                self._number = here + data[: len(data) - len(data.lstrip())].count("\n")
            self._text += re.sub(r"\s+", " ", data)

    def _edge(self, tag: str) -> None:
        if self._in_row and tag not in ("tr", "table"):
            self._text += " " if tag in _BLOCKS or tag == "br" else ""
        elif tag in _BLOCKS or tag in _HEADINGS:
            self._end_line()
            if tag != "tr" and self.lines and self.lines[-1].text:
                self.lines.append(Line("", self._number))

    def _end_line(self) -> None:
        if self._text.strip():
            text = f"|{self._text}|".replace("\t", "|") if "\t" in self._text else self._text.strip()
            self.lines.append(Line(text, self._number, self._heading, self._depth))
            self._depth = 0
        self._text, self._heading, self._in_row = "", 0, False
