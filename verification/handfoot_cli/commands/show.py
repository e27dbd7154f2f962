from typing import Any

from handfoot import RuleSet, load
from handfoot.options import OPTIONS, Option
from handfoot.sheets.effects import effect
from handfoot.sheets.ruleset import Setting
from handfoot.sheets.summary import Row, applies, as_written, by_chapter, rows
from handfoot_cli.app import HOUSE_RULES, JsonOption, SheetArgument, app
from handfoot_cli.output import console, grid, indented, plain, print_json


@app.command(rich_help_panel=HOUSE_RULES)
def show(sheet: SheetArgument, json: JsonOption = False) -> None:
    """List a sheet's options, and where each comes from."""
    ruleset = load(sheet)
    if json:
        options = {key: _option_json(ruleset, option) for key, option in OPTIONS.items()}
        conditions = [s.as_json() | {s.condition.key: s.condition.text} for s in ruleset.conditions if s.condition]
        print_json({"name": ruleset.name, "options": options, "conditions": conditions})
        return
    console.print(plain(ruleset.name, "bold"))
    table = grid("left", "left", "left")
    table.columns[0].no_wrap = True
    for chapter, options_of in by_chapter(key for key in OPTIONS if applies(ruleset, key)).items():
        table.add_row()
        table.add_row(plain(chapter, "bold"))
        for option in options_of:
            for index, row in enumerate(rows(ruleset, option.key)):
                origin = plain(_origin(ruleset, row.setting), "" if row.setting.origin == "stated" else "yellow")
                table.add_row("" if index else f"  {option.key}", plain(_value(ruleset, option, row)), origin)
    console.print(table)
    if ruleset.conditions:
        console.print("\nConditions", style="bold")
    for statement in ruleset.conditions:
        console.print(indented(plain(f"{statement.says} ({statement.file}, line {statement.line})")))


def _value(ruleset: RuleSet, option: Option, row: Row) -> str:
    words = option.kind.words(row.setting.value)
    if (real := effect(ruleset, option.key)) and real.value != row.setting.value:
        words = f"{option.kind.words(real.value)}, as {real.because} (the sheet says {words})"
    return row.labelled(words)


def _origin(ruleset: RuleSet, setting: Setting) -> str:
    statement = next((s for s in setting.statements if s.kind == setting.origin), None)
    if statement is None:
        return setting.origin
    base = ruleset
    while base.base and statement not in base.sheet.statements:
        base = base.base
    return f"{setting.origin}, " + (f"line {statement.line}" if base is ruleset else f"from {base.name}")


def _option_json(ruleset: RuleSet, option: Option) -> dict[str, Any]:
    found = rows(ruleset, option.key)
    origins = [row.setting.origin for row in found] or ["default"]
    real = effect(ruleset, option.key)
    return {
        "in_effect": real and {"value": real.value, "because": real.because},
        "value": as_written(ruleset, option.key),
        "origin": origins[0] if len(set(origins)) == 1 else "mixed",
        "rule": option.rule,
        "applies": applies(ruleset, option.key),
        "entries": [
            {
                "parts": row.parts,
                "when": row.when,
                "value": row.setting.value,
                "origin": row.setting.origin,
                "inherited": row.setting.inherited,
                "statements": [statement.as_json() for statement in row.setting.statements],
            }
            for row in found
        ],
    }
