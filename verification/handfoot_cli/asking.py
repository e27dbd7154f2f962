"""The interview at a terminal, for `init`, `draft` and `check --ask`."""

import sys
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from rich.console import Console

from handfoot import BadInput
from handfoot_cli.output import console, indented, plain

if TYPE_CHECKING:
    from handfoot.draft import OpenQuestion

HOW = 'Press Enter to take the usual answer, shown in brackets. Type "rest" to play all the rest as usual.'


def interview(
    questions: Callable[[Mapping[str, Any]], Iterable["OpenQuestion"]], out: Console = console
) -> dict[str, Any]:
    """`questions` gives those that some answers leave open, and refuses answers that will not do."""
    from handfoot.draft.interview import REST

    answers: dict[str, Any] = {}
    asked: set[str] = set()
    while question := next((each for each in questions(answers) if each.id not in asked), None):
        asked.add(question.id)
        _show(question, out)
        while (typed := ask(_prompt(question), question.usual or "skip", out)) is not None:
            if typed.lower() == REST:
                return answers | {REST: True}
            try:
                questions(more := answers | question.answer(typed))
                answers = more
                break
            except BadInput as error:
                if not at_terminal():  # asking again would take the next question's answer
                    raise BadInput(f"{error} Nothing was written.") from None
                advice = str(error).removeprefix(f"{question.id}: ").replace(question.id, "That")
                out.print(indented(plain(advice, "yellow")))
        else:
            out.print("The answers ended there, so the other questions are left open.")
            break
    return answers


def _show(question: "OpenQuestion", out: Console) -> None:
    out.print()
    if question.sentence:
        out.print(plain(f"“{question.sentence}”", "italic"))
    if question.choices or question.hint:
        out.print(plain(question.text))
    choices = [*question.choices, *(["No: keep it as text"] if question.sentence else [])]
    if choices:
        out.print(indented(plain("\n".join(f"{number}. {words}" for number, words in enumerate(choices, 1)))))


def _prompt(question: "OpenQuestion") -> str:
    return question.hint or ("Which number?" if question.choices else question.text)


def ask(question: str, usual: str, out: Console = console) -> str | None:
    """None at the end of the input."""
    out.print(plain(question) + plain(f" [{usual}] ", "cyan"), end="", soft_wrap=True)
    try:
        line = sys.stdin.readline(1000) if sys.stdin else ""
    except UnicodeError:
        raise BadInput("That answer is not plain text. Nothing was written.") from None
    if not (line and at_terminal()):
        out.print(plain(line.strip()), soft_wrap=True)
    return (line.encode(errors="replace").decode().strip() or usual) if line else None


def at_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()
