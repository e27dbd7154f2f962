"""A sheet's rulebook, and the pages that go with it."""

import re
from base64 import b64encode
from functools import lru_cache
from hashlib import sha256
from itertools import groupby

from handfoot.errors import BadInput, quoted
from handfoot.numbered import numbered_rules
from handfoot.rulebook import family
from handfoot.rulebook.book import JINJA, Rulebook
from handfoot.rulebook.code import code_html
from handfoot.rulebook.examples import example
from handfoot.rulebook.glossary import glossary
from handfoot.rulebook.html import to_html
from handfoot.rulebook.marks import MARKS, legend, without_inferences
from handfoot.rulebook.prose import blocks, escaped, joined
from handfoot.rulebook.vocabulary import in_own_words
from handfoot.sheets.ruleset import RuleSet

_rulebook = lru_cache(maxsize=8)(Rulebook)
_PRINT = "print()"  # the only script that the HTML file's policy lets run


def rule_text(ruleset: RuleSet, id: str, *, examples: bool = False, inferences: bool = False) -> str:
    """A numbered rule as this sheet plays it, in Markdown with no heading; empty if it does not apply.

    What a ruling only inferred is marked on request, as few would dispute it.
    """
    if id not in numbered_rules():
        raise BadInput(f"There is no rule {quoted(id)}.")
    text = in_own_words(ruleset, common_text(ruleset, id, examples))
    return text if inferences else without_inferences(text)


def common_text(ruleset: RuleSet, id: str, examples: bool = False) -> str:
    """The same with every mark, and with the names for things that all rulebooks share."""
    book = _rulebook(ruleset)
    text = book.rule(id)
    return joined([text, example(book, id)]) if text and examples and id not in book.replaced else text


def quick_reference(ruleset: RuleSet) -> str:
    """One page, in Markdown."""
    return _handout(ruleset, "quick-reference")


def score_sheet(ruleset: RuleSet, seating: str | None = None) -> str:
    """One page, in Markdown, with a column for each side; by default, for as many as the sheet ever seats."""
    seatings = [ruleset.seating(seating)] if seating else ruleset.seatings
    return _handout(ruleset, "score-sheet", sides=max(each.sides for each in seatings))


def rulebook_markdown(ruleset: RuleSet, seating: str | None = None, *, inferences: bool = False) -> str:
    """The whole rulebook, ending with the quick reference and the score sheet."""
    return "\n\n".join([_book(ruleset, inferences), quick_reference(ruleset), score_sheet(ruleset, seating)]) + "\n"


def rulebook_html(ruleset: RuleSet, seating: str | None = None, *, back: str = "", link: str = "") -> str:
    """The same, as one file that needs nothing else.

    `back` is the address of a page to return to, and `link` one for the quick reference to carry as a QR code.
    """
    chapters = _chapters(ruleset)
    return JINJA.get_template("rulebook.html").render(
        title=_title(ruleset),
        back=back,
        code=code_html(link) if link else "",
        script=_PRINT,
        script_hash=b64encode(sha256(_PRINT.encode()).digest()).decode(),
        has_inferences=MARKS["inferred"] in "".join(chapters.values()),
        opening=to_html(in_own_words(ruleset, _opening(ruleset))),
        chapters=[
            (title, in_own_words(ruleset, title), to_html(in_own_words(ruleset, text)))
            for title, text in chapters.items()
        ],
        quick_reference=to_html(quick_reference(ruleset)),
        score_sheet=to_html(score_sheet(ruleset, seating)),
    )


def rulebook_docx(ruleset: RuleSet, seating: str | None = None) -> bytes:
    """The same, for Word."""
    from handfoot.rulebook.word import as_word  # its library is not in the browser

    return as_word(_title(ruleset), _book(ruleset), [quick_reference(ruleset), score_sheet(ruleset, seating)])


def _title(ruleset: RuleSet) -> str:
    return " ".join(filter(str.isprintable, _rulebook(ruleset).title.split()))


def _book(ruleset: RuleSet, inferences: bool = False) -> str:
    text = "\n\n".join([_opening(ruleset), *(f"## {title}\n\n{text}" for title, text in _chapters(ruleset).items())])
    return in_own_words(ruleset, text if inferences else without_inferences(text))


def _opening(ruleset: RuleSet) -> str:
    return _page(ruleset, "opening", legend=legend(without_inferences("".join(_chapters(ruleset).values()))))


@lru_cache(maxsize=8)
def _chapters(ruleset: RuleSet) -> dict[str, str]:
    """Each chapter that has anything to say, by its title."""
    book, chapters, inferred = _rulebook(ruleset), {}, []
    for chapter, rules in groupby(numbered_rules().values(), key=lambda rule: rule.chapter):
        texts = {rule: common_text(ruleset, rule.id, examples=True) for rule in rules}
        chapters[chapter] = joined(f"### {rule.id} {rule.title}\n\n{text}" for rule, text in texts.items() if text)
        inferred += [rule.id for rule, text in texts.items() if MARKS["inferred"] in text]
    chapters["Other rules"] = joined(f"- {words}" for words in book.own_words(None))
    chapters["More examples"] = joined(f"- {words}" for words in _examples(ruleset, " ".join(chapters.values())))
    chapters["Glossary"] = _glossary(ruleset, " ".join(chapters.values()))
    about: dict[str, object] = {"source": ruleset.sheet.source, "base": ruleset.base, "inferred": inferred}
    about["replaced"] = {id: book.usual(id) for id in numbered_rules() if id in book.replaced and book.usual(id)}
    chapters["About this rulebook"] = _page(ruleset, "about", **about)
    return {title: text for title, text in chapters.items() if text}


def _examples(ruleset: RuleSet, printed: str) -> list[str]:
    """A family's own, but for those that a rule has shown already."""
    own = (each for each in family.own_statements(ruleset) if family.is_example(each))
    sentences = dict.fromkeys(escaped(each.says) for each in own if family.is_borne_out(ruleset, each))
    return [words for words in sentences if words not in printed]


def _glossary(ruleset: RuleSet, text: str) -> str:
    """The terms that this book uses, for things that its game has."""
    terms = [
        entry
        for entry in glossary()
        if re.search(rf"\b{entry.term}", text, re.IGNORECASE) and _rulebook(ruleset).usual(entry.rules[0])
    ]
    return _page(ruleset, "glossary", terms=sorted(terms, key=lambda entry: in_own_words(ruleset, entry.term).lower()))


def _page(ruleset: RuleSet, name: str, **more: object) -> str:
    book = _rulebook(ruleset)
    return joined(blocks(book.filled(JINJA.get_template(f"{name}.md"), book.first, **more)))


def _handout(ruleset: RuleSet, name: str, **more: object) -> str:
    page = in_own_words(ruleset, without_inferences(_page(ruleset, name, **more)))
    return joined([page, legend(page)])
