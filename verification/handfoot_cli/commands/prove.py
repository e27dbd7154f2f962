from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Group, RenderableType

from handfoot import BadInput, load
from handfoot.errors import did_you_mean, quoted
from handfoot.words import counted, listed
from handfoot_cli.app import ENGINES, SHEET_HELP, Exit, JsonOption, answer, app
from handfoot_cli.output import console, error_console, grid, indented, plain, print_json

if TYPE_CHECKING:
    from handfoot_verify.theorems import Exhibit, Status, Theorem, TheoremResult

_STYLES: "dict[Status, str]" = {
    "proved": "green",
    "refuted": "bold red",
    "undecided": "bold yellow",
    "not-applicable": "dim",
}


@app.command(rich_help_panel=ENGINES)
def prove(
    rules: Annotated[
        str | None, typer.Option(metavar="SHEET", help=f"{SHEET_HELP} By default, every sheet at once.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Just this theorem or topic. Repeat it for several.")
    ] = None,
    smt2: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also write each as SMT-LIB, in this folder.")
    ] = None,
    json: JsonOption = False,
) -> None:
    """Prove the theorems about the rules, from the deal to the score."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    from handfoot_verify.theorems import (
        KINDS,
        THEOREMS,
        count_kinds,
        kinds_in_words,
        rules_without_theorem,
        settle,
        smtlib,
    )

    theorems = _chosen(THEOREMS, only or ())
    sheets = None if rules is None else {rules: load(rules)}
    if smt2:
        smtlib.prepare(smt2, [theorem.name for theorem in theorems])
    columns = (BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False))
    results: list[TheoremResult] = []
    files = 0
    with Progress(*columns, console=error_console, transient=True, disable=not error_console.is_terminal) as progress:
        task = progress.add_task("", total=len(theorems))
        for theorem in theorems:
            progress.update(task, description=theorem.name, completed=len(results), refresh=True)
            results.append(settle(theorem, sheets))
            files += len(smtlib.write(smt2, results[-1])) if smt2 else 0

    tally = Counter(result.status for result in results)
    if json:
        counts = {status: tally[status] for status in _STYLES}
        coverage = {"kinds": count_kinds(theorems), "rules_without_theorem": rules_without_theorem()}
        print_json({"rules": rules, "counts": counts, **coverage, "theorems": [each.as_json() for each in results]})
    else:
        console.print(plain(f"{kinds_in_words(theorems)}.", "bold"))
        for kind, count in count_kinds(theorems).items():
            if count:
                console.print(indented(plain(f"A {kind} {KINDS[kind]}.", "dim")))
        if not only and (left_out := rules_without_theorem()):
            console.print(plain(f"No theorem is about {listed(left_out, 'or')}."))
        console.print()
        _report(results, {key: sheet.name for key, sheet in (sheets or {}).items()})
        scope = f" for {sheets[rules].name}" if sheets and rules else ""
        counts_in_words = listed(f"{count} {status.replace('-', ' ')}" for status, count in tally.most_common())
        console.print(plain(f"{counted(len(results), 'theorem')}{scope}: {counts_in_words}.", "bold"))
        if smt2:
            console.print(plain(f"Wrote {counted(files, 'SMT-LIB file')} in {smt2}."))
    if tally["undecided"] and not tally["refuted"]:
        raise typer.Exit(Exit.UNDECIDED)
    raise answer(not tally["refuted"])


def _chosen(theorems: Sequence["Theorem"], words: Iterable[str]) -> list["Theorem"]:
    names = {word.lower().replace("-", "_") for word in words}
    topics = list(dict.fromkeys(theorem.topic.lower() for theorem in theorems))
    known = [*topics, *(theorem.name for theorem in theorems)]
    for name in sorted(names.difference(known)):
        hint = did_you_mean(name, known) or f" The topics are {listed(topics)}."
        raise BadInput(f"There is no theorem or topic called {quoted(name)}.{hint}")
    return [theorem for theorem in theorems if not names or names & {theorem.name, theorem.topic.lower()}]


def _report(results: Sequence["TheoremResult"], asked: Mapping[str, str]) -> None:
    """`asked` has the name of the sheet given with --rules, if any."""
    width = max(len(result.status) for result in results)
    for topic, group in groupby(results, lambda result: result.theorem.topic):
        console.print(plain(topic, "bold underline"))
        for result in group:
            theorem = result.theorem
            labels = [theorem.label, *theorem.rules]
            if not theorem.every_sheet and not asked:
                labels.append("each rulebook")
            status = plain(result.status.replace("-", " ").ljust(width), _STYLES[result.status])
            title = plain(theorem.name, "bold") + plain(f"  ({', '.join(labels)})", "dim")
            row = grid("left", "left")
            row.add_row(status, Group(title, *_details(result, asked)))
            console.print(indented(row))
        console.print()


def _details(result: "TheoremResult", asked: Mapping[str, str]) -> Iterable[RenderableType]:
    yield plain(result.theorem.statement)
    if result.theorem.hypotheses and result.status != "not-applicable":
        yield plain(f"Given: {' '.join(result.theorem.hypotheses)}", "dim")
    if result.note:
        yield plain(result.note, "yellow")
    if result.status == "refuted":
        for witness in result.witnesses:
            yield from _counterexample(witness, asked)
    elif result.witnesses:
        table = grid("left", "left", "left")
        for witness in result.witnesses:
            table.add_row(plain(_place(witness, asked)), plain(witness.says), plain(witness.cards, "cyan"))
        yield indented(table)


def _counterexample(witness: "Exhibit", asked: Mapping[str, str]) -> Iterable[RenderableType]:
    if witness.cards:
        yield plain("Cards: ") + plain(witness.cards, "bold cyan")
    yield plain(witness.says)
    if witness.sheet:
        yield plain(f"When: {_place(witness, asked)}.")
    else:
        yield plain(f"Under the default rules ({witness.occasion}){', but for:' if witness.options else '.'}")
        yield from (indented(plain(line)) for line in witness.options)


def _place(witness: "Exhibit", asked: Mapping[str, str]) -> str:
    first, second = (asked.get(key, key) for key in (witness.sheet, witness.other))
    sheets = "" if asked else first  # the one sheet that was asked about goes without saying
    if second:
        sheets = f"{first} under {second}"
    return ", ".join(filter(None, (sheets, witness.occasion))) or "always"
