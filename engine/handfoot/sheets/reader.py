"""Reads a sheet's text into statements, reporting all of its mistakes at once."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import PurePath
from typing import Any, TypeVar

from pydantic import ValidationError

from handfoot.conditions import Condition, parse_condition
from handfoot.errors import BadInput, BadSheet, Mistake, did_you_mean, quoted
from handfoot.numbered import numbered_rules
from handfoot.options import CONDITIONS, GROUPS, SPECIAL, VALUES
from handfoot.sheets.claims import keys_stated, read_claims
from handfoot.sheets.entries import EXAMPLES, Aside, Entry, Example, Heading, OwnWords, RuleEntry, RulingEntry, Source
from handfoot.sheets.model import FORMAT, Claim, Sheet, Statement
from handfoot.sheets.text import Document, Keys, read_document
from handfoot.sheets.writer import toml_line
from handfoot.spelling import described
from handfoot.words import listed

MOST_STATEMENTS = 2000
MOST_CLAIMS = 20_000
MOST_SPECIAL_BOOKS = 30

_TOO_MANY = f"A sheet may have at most {MOST_STATEMENTS:,} statements."
_VERBS = ("set", "add", "remove")
_NOT_OPTIONS = {*Heading.model_fields, *_VERBS, "source", "words", "aside", "rule", "ruling", *CONDITIONS}
_EXPECTED = {"string": "words in quotes", "int": "a whole number", "bool": "true or false", "list": "a list"}

E = TypeVar("E", bound=Entry)


def read_sheet(text: str, file: str) -> Sheet:
    document = read_document(text, file)
    data = document.data
    heading = _entry(document, (), Heading, {key: data[key] for key in Heading.model_fields if key in data})
    if heading and heading.format != FORMAT:  # nothing else in it can be trusted to mean what it seems to
        line = document.line_of(("format",))
        advice = " Upgrade handfoot to read it." if heading.format > FORMAT else ""
        message = f"This sheet is in format {heading.format}, and this version reads format {FORMAT}.{advice}"
        raise BadSheet([Mistake(file, line, message, document.lines[line - 1])])
    found = islice(chain(_short_form(document), _long_form(document)), MOST_STATEMENTS + 1)
    statements = sorted(found, key=lambda statement: statement.line)
    source = _entry(document, ("source",), Source, data["source"]) if "source" in data else None
    words = _entry(document, ("words",), OwnWords, data["words"]) if "words" in data else None
    asides = [_entry(document, keys, Aside, raw) for keys, raw in _listed(document, "aside")]
    _check_whole(document, statements)
    if document.mistakes or not heading:
        raise BadSheet(document.mistakes)
    name = heading.name or PurePath(file).stem
    extends_line = document.places.get(("extends",))
    return Sheet(
        name, file, tuple(statements), heading.extends, extends_line, source, tuple(filter(None, asides)), words
    )


def _short_form(document: Document) -> Iterator[Statement]:
    """Each key outside a [[rule]] is a statement, which goes by that key."""
    data = document.data
    bare = {key: value for key, value in data.items() if key not in _NOT_OPTIONS}
    tables: list[tuple[Keys, str, Any]] = [((), "set", bare)]
    tables += [((verb,), verb, data[verb]) for verb in _VERBS if verb in data]
    for above, verb, table in tables:
        for keys, raw, claims in _claims(document, above, verb, table):
            *group, name = map(str, keys)
            if group[-1:] == [VALUES]:  # back to the spelling of the cards
                name = name if name == "joker" else name.upper().replace("_", "-")
            key = ".".join((*group, name))
            line = document.line_of(keys)
            yield Statement(key, toml_line(key, raw), document.file, line, short_form=True, claims=claims)
    for condition in _conditions(document, (), data):
        says, line = toml_line(condition.key, condition.text), document.line_of((condition.key,))
        yield Statement(condition.key, says, document.file, line, short_form=True, condition=condition)


def _long_form(document: Document) -> Iterator[Statement]:
    for name, model in (("rule", RuleEntry), ("ruling", RulingEntry)):
        for number, (keys, raw) in enumerate(_listed(document, name), 1):
            entry = _entry(document, keys, model, raw)
            claims = tuple(
                claim
                for verb in _VERBS
                for _, _, found in _claims(document, (*keys, verb), verb, raw.get(verb, {}))
                for claim in found
            )
            conditions = _conditions(document, keys, raw)
            condition = next(conditions, None)
            for other in conditions:
                document.complain((*keys, other.key), "A rule has one condition. Give this one a [[rule]] of its own.")
            example = _example(document, (*keys, "example"), raw.get("example"))
            if entry:
                says = " ".join(entry.says.split())
                statement = Statement(
                    id=entry.id or f"{name}-{number}",
                    says=says,
                    file=document.file,
                    line=document.line_of((*keys, "says")),
                    kind=entry.kind if isinstance(entry, RulingEntry) else "stated",
                    claims=claims,
                    condition=condition and replace(condition, says=says),
                    example=example,
                    affirms=_rule_ids(document, (*keys, "affirms"), entry.affirms),
                    see=_rule_ids(document, (*keys, "see"), entry.see),
                    overrules=tuple(entry.overrules),
                    why=" ".join(entry.why.split()),
                    section=entry.section,
                    lines=tuple(entry.lines),
                    replaces=entry.replaces,
                )
                if entry.replaces and not (entry.see and statement.text_only):
                    advice = 'is for a text-only rule that names the one to replace, as in see = ["R3.7"].'
                    document.complain((*keys, "replaces"), f'"replaces" {advice}')
                yield statement


def _listed(document: Document, name: str) -> list[tuple[Keys, dict[str, Any]]]:
    entries = document.data.get(name, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        document.complain((name,), f"Start each {name} with [[{name}]], in double brackets.")
        return []
    if len(entries) > MOST_STATEMENTS:
        document.give_up((name, MOST_STATEMENTS), _TOO_MANY)
    return [((name, index), entry) for index, entry in enumerate(entries)]


def _claims(document: Document, above: Keys, verb: str, table: Any) -> Iterator[tuple[Keys, Any, tuple[Claim, ...]]]:
    if not isinstance(table, dict):
        if len(above) == 1:  # within a rule, its model has already said so
            document.complain(above, f'"{verb}" needs an option after it, as in {verb}.pickup.frozen_by.')
        return
    for keys, raw in keys_stated(table):
        place, claims = (*above, *keys), None
        try:
            claims = tuple(read_claims(verb, ".".join(keys), raw))
        except BadInput as error:
            misplaced = keys[-1] in ("extends", "name", "format", *CONDITIONS) and len(keys) > 1
            message = f'"{keys[-1]}" belongs at the top of the sheet, above every heading.'
            document.complain(place, message if misplaced else str(error))
        document.values_stated += len(claims or ())
        if document.values_stated > MOST_CLAIMS:
            document.give_up(place, f"A sheet may state at most {MOST_CLAIMS:,} values in all.")
        if claims is not None:
            yield place, raw, claims


def _conditions(document: Document, above: Keys, table: dict[str, Any]) -> Iterator[Condition]:
    for key in (key for key in CONDITIONS if key in table):
        if isinstance(table[key], str):
            try:
                yield parse_condition(table[key], key)
            except BadInput as error:
                document.complain((*above, key), str(error))
        elif not above:  # within a rule, its model has already said so
            document.complain((key,), f'{key} must be one condition in quotes, such as "round > 1".')


def _example(document: Document, keys: Keys, raw: Any) -> Example | None:
    if not isinstance(raw, dict):
        return None
    for model, marks, claimed in EXAMPLES:
        if marks & raw.keys():
            example = _entry(document, keys, model, raw)
            if example and not raw.keys() & claimed:
                document.complain(keys, f"This example claims nothing. Add {listed(claimed, 'or')}.")
            return example
    document.complain(keys, "An example needs one of meld, opening, total, moves or seating.")
    return None


def _rule_ids(document: Document, keys: Keys, typed: list[str]) -> tuple[str, ...]:
    ids = tuple(id.strip().upper() for id in typed)
    for id in ids:
        if id not in numbered_rules():
            document.complain(keys, f'There is no numbered rule {quoted(id)}. Ids look like "R4.2".')
    return ids


def _check_whole(document: Document, statements: list[Statement]) -> None:
    first: dict[str, Statement] = {}
    for statement in statements:
        if (other := first.setdefault(statement.id, statement)) is not statement:
            document.complain(statement.line, f"The id {quoted(other.id)} is repeated: see line {other.line}.")
    if len(statements) > MOST_STATEMENTS:
        document.complain(statements[-1].line, _TOO_MANY)
    if len({c.part for s in statements for c in s.claims if c.option == SPECIAL}) > MOST_SPECIAL_BOOKS:
        document.complain(statements[-1].line, f"A sheet may name at most {MOST_SPECIAL_BOOKS} special books.")


def _entry(document: Document, keys: Keys, model: type[E], raw: Any) -> E | None:
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        for fault in error.errors():
            place = (*keys, *fault["loc"])
            if not (fault["type"] == "missing" and place in document.places):
                document.complain(place, _plain_words(model, str((fault["loc"] or keys)[0]), dict(fault)))
        return None


def _plain_words(model: type[Entry], key: str, fault: dict[str, Any]) -> str:
    kind, context = fault["type"], fault.get("ctx", {})
    if kind == "extra_forbidden":
        if issubclass(model, RuleEntry) and (key in GROUPS or key == VALUES):
            return f'Within a rule, an option needs "set." before it, as in set.{key}.'
        if issubclass(model, RuleEntry) and key in (*Heading.model_fields, "kind"):
            place = "in a [[ruling]]" if key == "kind" else "at the top of the sheet, above every heading"
            return f'"{key}" belongs {place}.'
        return f"{quoted(key)} is not a key that belongs here.{did_you_mean(key, model.model_fields)}"
    if kind == "missing":
        return f"This entry needs {quoted(key)}." + (' Add its sentence: says = "..."' if key == "says" else "")
    if kind == "value_error":
        return f"{key}: {context['error']}"
    if kind == "literal_error":
        words = context["expected"].replace("'", '"')
        hint = did_you_mean(str(fault["input"]), words.split('"')[1::2])
        return f"{key} must be {words}, not {described(fault['input'])}.{hint}"
    if kind.endswith("_type"):
        return f"{key} must be {_EXPECTED.get(kind[:-5], 'a table')}, not {described(fault['input'])}."
    if kind in ("string_too_short", "too_short", "string_pattern_mismatch"):
        return f"{key} must not be empty."
    return f"{key} must {fault['msg'].partition(' should ')[2] or 'be something else'}."
