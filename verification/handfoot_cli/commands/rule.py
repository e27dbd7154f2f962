from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from handfoot import RuleSet, load
from handfoot.data import rulebook_names
from handfoot.errors import quoted
from handfoot.numbered import NumberedRule
from handfoot.words import capital, listed
from handfoot_cli.app import AT_THE_TABLE, SHEET_HELP, JsonOption, answer, app
from handfoot_cli.output import console, indented, plain, print_json

if TYPE_CHECKING:
    from handfoot.rulebook.lookup import Matches

Words = Annotated[
    list[str],
    typer.Argument(
        metavar="QUESTION", help='Such as "can I discard a joker", "red three" or R4.2.', show_default=False
    ),
]
Rules = Annotated[
    str | None, typer.Option("--rules", metavar="SHEET", help=f"{SHEET_HELP} By default, all four rulebooks.")
]


@app.command(rich_help_panel=AT_THE_TABLE)
def rule(words: Words, rules: Rules = None, json: JsonOption = False) -> None:
    """Ask a question in your own words, or look a rule up by its number."""
    from handfoot.rulebook.lookup import hint, look_up, other_rules_about, rulebooks_named

    query = " ".join(words)
    names = [rules] if rules is not None else rulebooks_named(query) or rulebook_names()
    sheets = {name: load(name) for name in names}
    found = look_up(query, None if rules is None else sheets[rules])
    own = [] if rules is None else other_rules_about(query, sheets[rules])
    for sentence in () if json else own:
        console.print(plain("At this table: ", "bold") + plain(sentence), end="\n\n" if found.rules else "\n")
    if json:
        answers = [_rule_json(each, sheets) for each in found.rules]
        terms = [term._asdict() for term in found.terms]
        unsure = {"hint": None if answers or own else hint(query), "nearest": [each.id for each in found.nearest]}
        print_json({"query": query, "terms": terms, "rules": answers, "other_rules": own} | unsure)
    elif found.rules:
        _print(found, list(sheets.values()))
    elif not own:
        console.print(plain(f"No rule seems to answer {quoted(query)}. {hint(query)}"))
        _print_topics("The nearest topics", found.nearest)
    raise answer(bool(found.rules or own))


def _print(found: "Matches", sheets: list[RuleSet]) -> None:
    from handfoot.rulebook import in_own_words, legend, rule_text

    def said(text: str) -> str:
        return in_own_words(sheets[0], text) if len(sheets) == 1 else text

    for term in found.terms:
        console.print(plain(f"{capital(said(term.term))}: ", "bold") + plain(said(term.means)), end="\n\n")
    best, *others = found.rules
    console.print(plain(f"{best.id} {said(best.title)}", "bold"))
    _print_versions(best, sheets)
    if len(sheets) > 1 or not rule_text(sheets[0], best.id):
        console.print(plain(f"\nIn general: {said(best.summary)}"))
    if marks := legend("".join(rule_text(sheet, best.id) for sheet in sheets)):
        console.print(plain(f"\n{marks}", "dim"))
    _print_topics("See also", others, said)


def _print_topics(heading: str, rules: Sequence[NumberedRule], said: Callable[[str], str] = str) -> None:
    if rules:
        console.print(plain(f"\n{heading}", "bold"))
    for each in rules:
        console.print(indented(plain(f"{each.id} {said(each.title)}. ", "bold") + plain(said(each.summary))))


def _print_versions(rule: NumberedRule, sheets: list[RuleSet]) -> None:
    from handfoot.rulebook import rule_text
    from handfoot.rulebook.marks import MARK
    from handfoot.rulebook.sources import folded, places, statements_on
    from handfoot.rulebook.terminal import as_plain_text

    for text, agreeing in folded(sheets, rule.id):
        console.print()
        console.print(indented(plain(listed(sheet.name for sheet in agreeing), "bold cyan")))
        console.print(indented(plain(as_plain_text(text) or "No such rule."), 4))
        if any(MARK.findall(rule_text(sheet, rule.id)) != MARK.findall(text) for sheet in agreeing):
            console.print(indented(plain("A mark here may hold for only some of these rulebooks.", "dim"), 4))
        for sheet in agreeing:
            statements = statements_on(sheet, rule.id)
            kinds = listed(dict.fromkeys(statement.kind for statement in statements if statement.is_ruling))
            where = "; ".join(filter(None, (places(statements), f"a ruling ({kinds})" if kinds else "")))
            if where or text:
                source = f"Source, {sheet.name}" if len(agreeing) > 1 else "Source"
                console.print(indented(plain(f"{source}: {where or 'not stated'}", "dim"), 4))


def _rule_json(rule: NumberedRule, sheets: dict[str, RuleSet]) -> dict[str, Any]:
    from handfoot.rulebook import rule_text
    from handfoot.rulebook.sources import statements_on

    versions = [
        {
            "rules": name,
            "name": sheet.name,
            "applies": bool(rule_text(sheet, rule.id)),
            "text": rule_text(sheet, rule.id),
            "statements": [
                s.as_json() | {"kind": s.kind, "section": s.section, "lines": s.lines, "why": s.why}
                for s in statements_on(sheet, rule.id)
            ],
        }
        for name, sheet in sheets.items()
    ]
    return {"id": rule.id, "title": rule.title, "chapter": rule.chapter, "summary": rule.summary, "versions": versions}
