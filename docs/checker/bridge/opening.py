"""Opens what a person has pasted or chosen: a sheet as it is, and prose as a draft."""

from base64 import b64decode
from typing import Any

from handfoot.draft import Draft, draft, is_prose

from handfoot import BadInput
from handfoot.sheets import text as sheet_text

from .parts import rules_in


def open_file(content: str, file: str, pdf: bool = False) -> dict[str, Any]:
    """`content` is in base 64. `pdf` is for the worker, which has fetched that reader by now."""
    return _opened(b64decode(content), file)


def paste(text: str, file: str) -> dict[str, Any]:
    return _opened(text.encode(errors="replace"), file)


def _opened(content: bytes, file: str) -> dict[str, Any]:
    """The sheet's `text`; and for prose, the `sentences` that it was made from."""
    if not content.strip():
        raise BadInput("It is empty.")
    if not is_prose(content, file):
        return {"text": sheet_text.decode(content, file)}
    found = draft(content, file)
    return {"text": found.sheet, "sentences": [_sentence(found, each) for each in found.as_json()["sentences"]]}


def _sentence(found: Draft, sentence: dict[str, Any]) -> dict[str, Any]:
    """Each candidate comes with its rules, so that choosing it is an edit like any other."""
    id = sentence["id"]
    candidates = [
        {"words": words, "rules": _rules_for(id, found.answered({id: number}))}
        for number, words in enumerate(sentence["candidates"])
    ]
    return {key: sentence[key] for key in ("id", "text", "heading", "status", "readings")} | {"candidates": candidates}


def _rules_for(sentence: str, found: Draft) -> list[dict[str, Any]]:
    return [rule for id, rule in rules_in(found.sheet).items() if id.partition("-")[0] == sentence]
