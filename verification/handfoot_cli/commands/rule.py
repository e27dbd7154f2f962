from typing import TYPE_CHECKING, Annotated, Any

import typer

from handfoot import RuleSet, load
from handfoot.data import rulebook_names
from handfoot.errors import quoted
from handfoot.numbered import NumberedRule
from handfoot.words import listed
from handfoot_cli.app import AT_THE_TABLE, SHEET_HELP, JsonOption, answer, app
from handfoot_cli.output import console, indented, plain, print_json

if TYPE_CHECKING:
    from handfoot.rulebook.lookup import Matches

Words = Annotated[
    list[str], typer.Argument(metavar="ID-OR-WORDS", help='Such as R4.2, "red three" or "go out".', show_default=False)
]
Rules = Annotated[
    str | None, typer.Option("--rules", metavar="SHEET", help=f"{SHEET_HELP} By default, all four rulebooks.")
]


@app.command(rich_help_panel=AT_THE_TABLE)
def rule(words: Words, rules: Rules = None, json: JsonOption = False) -> None:
    """Look a rule up, by its number or in your own words."""
    from handfoot.rulebook.lookup import hint, look_up

    query = " ".join(words)
    found = look_up(query)
    sheets = {name: load(name) for name in (rulebook_names() if rules is None else [rules])}
    if json:
        answers = [_rule_json(each, sheets) for each in found.rules]
        terms = [term._asdict() for term in found.terms]
        print_json({"query": query, "terms": terms, "rules": answers, "hint": None if answers else hint(query)})
    elif found.rules:
        _print(found, list(sheets.values()))
    else:
        console.print(plain(f"No rule matches {quoted(query)}. {hint(query)}"))
    raise answer(bool(found.rules))


def _print(found: "Matches", sheets: list[RuleSet]) -> None:
    from handfoot.rulebook import legend, rule_text

    for term in found.terms:
        console.print(plain(f"{term.term.capitalize()}: ", "bold") + plain(term.means), end="\n\n")
    # Among several rules, those that none of these sheets has are only in the way.
    shown = [each for each in found.rules if any(rule_text(sheet, each.id) for sheet in sheets)] or found.rules
    for index, each in enumerate(shown):
        console.print(plain(("\n" if index else "") + f"{each.id} {each.title}", "bold"))
        if len(sheets) > 1 or not rule_text(sheets[0], each.id):
            console.print(plain(each.summary))
        _print_versions(each, sheets)
    if marks := legend("".join(rule_text(sheet, each.id) for each in shown for sheet in sheets)):
        console.print(plain(f"\n{marks}", "dim"))


def _print_versions(rule: NumberedRule, sheets: list[RuleSet]) -> None:
    from handfoot.rulebook import rule_text
    from handfoot.rulebook.sources import folded, places, statements_on
    from handfoot.rulebook.terminal import as_plain_text

    for text, agreeing in folded(sheets, rule.id):
        console.print()
        console.print(indented(plain(listed(sheet.name for sheet in agreeing), "bold cyan")))
        console.print(indented(plain(as_plain_text(text) or "No such rule."), 4))
        if any(rule_text(sheet, rule.id) != text for sheet in agreeing):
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
