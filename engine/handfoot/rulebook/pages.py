"""A sheet's rulebook, and the pages that go with it."""

from functools import lru_cache
from itertools import groupby

from handfoot.errors import BadInput, quoted
from handfoot.numbered import numbered_rules
from handfoot.rulebook.book import JINJA, Rulebook
from handfoot.rulebook.examples import example
from handfoot.rulebook.html import to_html
from handfoot.rulebook.marks import legend
from handfoot.rulebook.prose import blocks, joined
from handfoot.sheets.ruleset import RuleSet

_rulebook = lru_cache(maxsize=8)(Rulebook)


def rule_text(ruleset: RuleSet, id: str, *, examples: bool = False) -> str:
    """A numbered rule as this sheet plays it, in Markdown with no heading; empty if it does not apply."""
    if id not in numbered_rules():
        raise BadInput(f"There is no rule {quoted(id)}.")
    book = _rulebook(ruleset)
    text = book.rule(id)
    return joined([text, example(book, id)]) if text and examples else text


def quick_reference(ruleset: RuleSet) -> str:
    """One page, in Markdown."""
    return _with_legend(_page(ruleset, "quick-reference"))


def score_sheet(ruleset: RuleSet) -> str:
    """One page, in Markdown."""
    return _with_legend(_page(ruleset, "score-sheet"))


def rulebook_markdown(ruleset: RuleSet) -> str:
    """The whole rulebook, ending with the quick reference and the score sheet."""
    chapters = [f"## {title}\n\n{text}" for title, text in _chapters(ruleset).items()]
    return "\n\n".join([_opening(ruleset), *chapters, quick_reference(ruleset), score_sheet(ruleset)]) + "\n"


def rulebook_html(ruleset: RuleSet) -> str:
    """The same, as one file that needs nothing else."""
    return JINJA.get_template("rulebook.html").render(
        title=" ".join(filter(str.isprintable, _rulebook(ruleset).title.split())),
        opening=to_html(_opening(ruleset)),
        chapters={title: to_html(text) for title, text in _chapters(ruleset).items()},
        quick_reference=to_html(quick_reference(ruleset)),
        score_sheet=to_html(score_sheet(ruleset)),
    )


def _opening(ruleset: RuleSet) -> str:
    return _page(ruleset, "opening", legend=legend("".join(_chapters(ruleset).values())))


@lru_cache(maxsize=8)
def _chapters(ruleset: RuleSet) -> dict[str, str]:
    """Each chapter that has anything to say, by its title."""
    chapters = {}
    for chapter, rules in groupby(numbered_rules().values(), key=lambda rule: rule.chapter):
        texts = {rule: rule_text(ruleset, rule.id, examples=True) for rule in rules}
        chapters[chapter] = joined(f"### {rule.id} {rule.title}\n\n{text}" for rule, text in texts.items() if text)
    chapters["Other rules"] = joined(f"- {words}" for words in _rulebook(ruleset).text_only(None))
    chapters["About this rulebook"] = _page(ruleset, "about", source=ruleset.sheet.source, base=ruleset.base)
    return {title: text for title, text in chapters.items() if text}


def _page(ruleset: RuleSet, name: str, **more: object) -> str:
    book = _rulebook(ruleset)
    return joined(blocks(book.filled(JINJA.get_template(f"{name}.md"), book.first, **more)))


def _with_legend(page: str) -> str:
    return joined([page, legend(page)])
