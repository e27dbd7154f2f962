"""Opens what a person has pasted or chosen: a sheet as it is, and prose as a draft."""

from base64 import b64decode
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from handfoot import BadInput
from handfoot.draft import Draft, Sentence, draft, is_prose
from handfoot.draft.readings import Reading
from handfoot.sheets import text as sheet_text

from .parts import Rules, parts, rules_in


def open_file(content: str, file: str, pdf: bool = False) -> dict[str, Any]:
    """`content` is in base 64. `pdf` is for the worker, which has fetched that reader by now."""
    return _opened(b64decode(content), file)


def paste(text: str, file: str) -> dict[str, Any]:
    return _opened(text.encode(errors="replace"), file)


def _opened(content: bytes, file: str) -> dict[str, Any]:
    """The sheet's `text`; and for prose, the `sentences` that it was made from."""
    if not content.strip() or not is_prose(content, file):
        text = sheet_text.decode(content, file)
        if all(line.strip()[:1] in ("", "#") for line in text.splitlines()):
            raise BadInput("It is empty.")
        return {"text": text}
    found = draft(content, file)
    stated = rules_in(found.sheet)
    return {"text": found.sheet, "sentences": [_shown(found, group, stated) for group in _grouped(found.sentences)]}


def _grouped(sentences: Iterable[Sentence]) -> list[list[Sentence]]:
    """The rows of a table that make one reading between them are confirmed and corrected as one."""
    groups: list[list[Sentence]] = []
    first_with: dict[int, list[Sentence]] = {}
    for sentence in sentences:
        meanings = [id(each) for each in (*sentence.readings, *sentence.candidates)]
        if meanings and all(each in first_with for each in meanings):
            first_with[meanings[0]].append(sentence)
        else:
            groups.append([sentence])
            first_with = dict.fromkeys(meanings, groups[-1]) | first_with
    return groups


def _shown(found: Draft, group: list[Sentence], stated: Rules) -> dict[str, Any]:
    """Each candidate comes with its rules, so that choosing it is an edit like any other."""
    first, ids = group[0], [each.id for each in group]
    chosen = (replace(found, answers={first.id: number}) for number in range(len(first.candidates)))
    return {
        "id": first.id,
        "ids": ids,
        "text": "\n".join(each.text for each in group),
        "heading": first.heading,
        "status": "repeats" if first.status == "read" and not _among(ids, stated) else first.status,
        "candidates": [
            {"words": _words(candidate), "rules": _among(ids, rules_in(answered.sheet))}
            for candidate, answered in zip(first.candidates, chosen, strict=True)
        ],
    }


def _words(reading: Reading) -> str:
    (rule,) = rules_in("\n".join(["[[rule]]", 'id = ""', *reading.lines()])).values()
    return "; ".join(part["words"] for part in parts(rule))


def _among(ids: list[str], rules: Rules) -> list[dict[str, Any]]:
    """A sentence's second rule is `s12-2`."""
    return [rule for name, rule in rules.items() if name.partition("-")[0] in ids]
