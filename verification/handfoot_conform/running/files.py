"""The files of a run: the lists of known failures and of deliberate differences, and the JUnit report."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from handfoot.errors import BadInput, quoted
from handfoot_conform.running.describe import describe_failure
from handfoot_conform.running.report import RunReport
from handfoot_conform.running.runner import CaseResult

_HEADING = "# Known failures, for handfoot conform: the id of one case a line. # starts a comment.\n"


def read_known_failures(path: Path) -> set[str]:
    return set(read_list(path))


def read_list(path: Path) -> dict[str, str]:
    """The one word on each line, with its comment."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, ValueError) as error:
        raise BadInput(f"{path} cannot be read: {getattr(error, 'strerror', 'it is not UTF-8 text')}.") from None
    ids = [line.partition("#")[0].split() for line in lines]
    for number, words in enumerate(ids, 1):
        if len(words) > 1:
            raise BadInput(f"{path}, line {number}: {quoted(' '.join(words))} is not one id. Put # before a comment.")
    return {words[0]: line.partition("#")[2].strip() for words, line in zip(ids, lines, strict=True) if words}


def known_failures_text(report: RunReport) -> str:
    return _HEADING + "".join(sorted(f"{result.case.id}\n" for result in report.not_passing))


def junit_xml(report: RunReport, sheet: str) -> str:
    """A known failure is skipped there; one that passes, or a run in which nothing did, is a failure."""
    suite = Element("testsuite", name=_legible(f"handfoot conform: {sheet}"))
    for result in report.results:
        test = SubElement(suite, "testcase", classname=f"handfoot.{result.case.level}", name=result.case.id)
        if outcome := _outcome(result, result.case.id in report.known):
            tag, message, detail = outcome
            SubElement(test, tag, message=_legible(message)).text = _legible(detail)
    if not report.counts["passed"]:
        test = SubElement(suite, "testcase", classname="handfoot", name="some case passes")
        SubElement(test, "failure", message="Nothing passed.")
    suite.set("tests", str(len(suite)))
    for tag, total in {"failure": "failures", "error": "errors", "skipped": "skipped"}.items():
        suite.set(total, str(len(suite.findall(f"testcase/{tag}"))))
    root = Element("testsuites")
    root.append(suite)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _outcome(result: CaseResult, known: bool) -> tuple[str, str, str] | None:
    if result.status == "passed":
        return ("failure", "It is listed as a known failure, but passes.", "") if known and not result.late else None
    if result.status == "skipped" or known:
        return "skipped", result.reason if result.status == "skipped" else "A known failure.", ""
    detail = "\n".join(f"{label}: {text}" for label, text in describe_failure(result))
    if result.status == "errored":
        return "error", result.reason, f"{detail}\n{result.stderr}".strip()
    return "failure", result.case.title, detail


def _legible(text: str) -> str:
    """XML has no way at all to write most control characters, or half of a surrogate pair."""
    return "".join(letter if letter.isprintable() or letter in "\n\t" else "?" for letter in text)
