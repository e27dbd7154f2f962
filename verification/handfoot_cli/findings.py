"""Prints the checker's report, for somebody who does not program."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text

from handfoot.cards import show_cards
from handfoot.sheets.model import Statement
from handfoot.sheets.writer import toml_line
from handfoot.words import counted, figure, listed
from handfoot_cli.output import console, plain

if TYPE_CHECKING:
    from handfoot_verify.checker import CheckReport, Finding, Witness

QUESTIONS_SHOWN = 5
STATEMENTS_SHOWN = 8
WIDEST = 100
_STYLES = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}
_VERDICTS = {"consistent": "bold green", "contradictory": "bold red", "undecided": "bold yellow"}


def print_report(report: "CheckReport", everything: bool) -> None:
    gaps, notes = ([each for each in report.findings if each.code == code] for code in ("gap", "unchecked"))
    for finding in report.findings:
        if finding.code not in ("gap", "unchecked"):
            _heading(finding.severity, finding.code, finding.title)
            _body(finding, report, everything)
            console.print()
    if gaps:
        _questions(gaps, report, everything)
    if notes and everything:
        _heading("note", "unchecked", "These rules are text only.")
        _quote([statement for note in notes for statement in note.statements], report, everything)
        console.print()
    _summary(report, gaps, notes, everything)


def _say(text: Text | str, lead: Text | str = "") -> None:
    """Wrapped, with later lines under the first, and no spaces trailing."""
    text, lead = (plain(each) if isinstance(each, str) else each for each in (text, lead))
    for number, line in enumerate(text.wrap(console, max(20, min(console.width, WIDEST) - lead.cell_len))):
        line.rstrip()
        console.print(Text.assemble(" " * lead.cell_len if number else lead, line), soft_wrap=True)


def _heading(severity: str, code: str, title: str) -> None:
    _say(plain(f"{severity}[{code}]: ", _STYLES[severity]) + plain(title, "bold"))


def _verbatim(text: str, lead: str) -> None:
    """Never broken, so that it can be copied."""
    console.print(Text.assemble(lead, plain(text, "cyan")), soft_wrap=True)


def _quote(statements: Sequence[Statement], report: "CheckReport", everything: bool) -> None:
    shown, file = statements if everything else statements[:STATEMENTS_SHOWN], None
    for statement in shown:
        if statement.file != file:
            file = statement.file
            place = file if file == report.file else f"{file} (inherited)"
            console.print(plain(f"    --> {place}", "dim"), soft_wrap=True)
        _say(statement.says, plain(f"{statement.line:>6} | ", "dim"))
    if len(shown) < len(statements):
        _say(plain(f"and {len(statements) - len(shown)} more, which --all shows", "dim"), " " * 9)


def _body(finding: "Finding", report: "CheckReport", everything: bool) -> None:
    _quote(finding.statements, report, everything)
    _say(finding.detail, "  ")
    if finding.witness:
        _witness(finding.witness)
    if finding.repairs:
        _say("To mend it, change the sheet to say" + (" one of these" if len(finding.repairs) > 1 else "") + ":", "  ")
    for number, repair in enumerate(finding.repairs):
        for at, entry in enumerate(repair.items()):
            joiner = "and" if at else "or" if number else ""
            _verbatim(toml_line(*entry), f"    {joiner:<4}")
    if finding.advice:
        _say(finding.advice, "  ")


def _witness(witness: "Witness") -> None:
    rows = [(label, " / ".join(map(show_cards, groups))) for label, groups in witness.cards.items()]
    if "round" in witness.position:  # a whole play; in any other witness, the cards shown are the move
        rows.append(("Moves", ", ".join(witness.moves)))
    figures = [figure(value) for _, value in witness.sums]
    digits = max(map(len, figures), default=0)
    sums = [(label, figure.rjust(digits)) for (label, _), figure in zip(witness.sums, figures, strict=True)]
    for group in (rows, sums):
        width = max((cell_len(label) for label, _ in group), default=0)
        for label, text in group:
            _say(text, plain(f"    {label:<{width}}  ", "dim"))
    if witness.command:
        _say("To see it for yourself:", "  ")
        _verbatim(witness.command, "    ")
    if witness.record:
        _say('Add --games DIR to get the whole round, from the deal, for "handfoot replay".', "  ")


def _questions(gaps: list["Finding"], report: "CheckReport", everything: bool) -> None:
    urgent = sum(gap.breaks_something for gap in gaps)
    shown = gaps if everything else gaps[: max(QUESTIONS_SHOWN, urgent)]
    _heading("warning", "gap", f"The sheet leaves {counted(len(gaps), 'question')} open.")
    _say("To answer one, paste its line above the sheet's first [heading], and change the value to suit.", "  ")
    for number, gap in enumerate(shown, 1):
        console.print()
        _say(plain(gap.title, "bold"), f"{number:>3}. ")
        if gap.breaks_something:
            _quote(gap.statements, report, everything)
        _say(gap.detail, " " * 5)
        if gap.witness and gap.witness.command:
            _verbatim(gap.witness.command, "     See: ")
        if gap.advice:
            _say(gap.advice, " " * 5)
        for line in gap.paste.splitlines():
            _verbatim(line, " " * 7)
    if len(shown) < len(gaps):
        console.print()
        _say(f"Add --all to see the other {counted(len(gaps) - len(shown), 'question')}.", "  ")
    console.print()


def _summary(report: "CheckReport", gaps: list["Finding"], notes: list["Finding"], everything: bool) -> None:
    counts = [counted(len(report.errors), "error") if report.errors else "no errors"]
    if others := len(report.warnings) - len(gaps):
        counts.append(counted(others, "warning"))
    if gaps:
        counts.append(counted(len(gaps), "open question"))
    _say(plain(f"{report.name} is {report.verdict}", _VERDICTS[report.verdict]) + plain(f": {listed(counts)}."))
    _say(report.checked)
    if notes:
        lines = [note.statements[0].line for note in notes]
        noun, pronoun = ("lines", "them") if len(lines) > 1 else ("line", "it")
        where = f" ({noun} {listed(lines)})" if len(lines) <= 6 else ""
        hint = "" if everything else f" Add --all to see {pronoun}."
        _say(f"Not checked: {counted(len(notes), 'text-only rule')}{where}.{hint}")
    for question in report.undecided:
        _say(f"The checker could not decide {question}.")
