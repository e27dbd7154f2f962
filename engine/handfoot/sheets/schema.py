"""The JSON Schema of a sheet, for editors and forms. It asks for the plain spelling of everything."""

from typing import Any

from handfoot.data import built_in_sheets
from handfoot.kinds import Decks, Kind, Members, Number, Seatings, Special
from handfoot.numbered import numbered_rules
from handfoot.options import CONDITIONS, GROUPS, OPTIONS, VALUES, Option
from handfoot.seating import MOST_PLAYERS
from handfoot.sheets.claims import LONGEST_SCHEDULE
from handfoot.sheets.entries import EXAMPLES, Aside, Entry, Heading, OwnWords, RuleEntry, RulingEntry, Source
from handfoot.sheets.model import FORMAT
from handfoot.sheets.ruleset import defaults
from handfoot.sheets.summary import as_written

Json = dict[str, Any]

_NATURAL = "(10|[4-9JQKA])"
_CARDS = f"^(2|joker|JK|3B?|{_NATURAL}(-{_NATURAL})?)$"


def sheet_schema() -> Json:
    verbs = {verb: _ref(verb) for verb in ("set", "add", "remove")}
    heading = _entry(Heading)["properties"]
    heading["format"] = {"const": FORMAT, "description": heading["format"]["description"]}
    heading["extends"]["examples"] = list(built_in_sheets())
    rule, ruling = (_statement(model, verbs) for model in (RuleEntry, RulingEntry))
    lists = {key: _members(o) for key, o in OPTIONS.items() if isinstance(o.kind, Members | Seatings)}
    options = _grouped({key: _ref(f"option.{key}") for key in OPTIONS})
    entries = {name: {"type": "array", "items": items} for name, items in (("rule", rule), ("ruling", ruling))}
    entries |= {"source": _entry(Source), "words": _entry(OwnWords), "aside": {"type": "array", "items": _entry(Aside)}}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Hand and Foot sheet",
        "description": "A set of rules, as statements. Each key outside a [[rule]] is a statement in short form.",
        **_table(heading | options | verbs | {key: rule["properties"][key] for key in CONDITIONS} | entries),
        "$defs": _definitions() | {verb: _table(options if verb == "set" else _grouped(lists)) for verb in verbs},
    }


def _ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def _table(properties: Json, *required: str) -> Json:
    needs = {"required": list(required)} if required else {}
    return {"type": "object", "properties": properties, "additionalProperties": False} | needs


def _keyed(pattern: str, value: Json) -> Json:
    return {"type": "object", "patternProperties": {pattern: value}, "additionalProperties": False}


def _grouped(by_key: Json) -> Json:
    """Each key under its group."""
    groups = {
        group: {key.partition(".")[2]: value for key, value in by_key.items() if key.startswith(f"{group}.")}
        for group in GROUPS
    }
    tables = {name: {"title": name.replace("_", " ").capitalize()} | _table(g) for name, g in groups.items() if g}
    return tables | {key: value for key, value in by_key.items() if "." not in key}


def _definitions() -> Json:
    """Strict validators refuse a keyword that they do not know, so nothing refers to the copy that forms read."""
    found = {}
    for key, option in OPTIONS.items():
        facts = {name: getattr(option, name) for name in ("rule", "weight", "question")}
        found[f"option.{key}"] = plain = _option(option)
        found[key] = plain | {"x-handfoot": facts | {"choices": dict(option.kind.choices)}}
    return found


def _option(option: Option) -> Json:
    kind = option.kind
    choices = "".join(f'\n- "{word}": {meaning}' for word, meaning in kind.choices.items())
    about: Json = {
        "title": option.label,
        "description": f"{option.question} ({option.rule})\nIt is {kind.expected}.{choices}",
    }
    if (default := as_written(defaults(), option.key)) is not None and not option.follows:
        about["default"] = default
    value = _scheduled(option, _value(kind))
    if kind.in_parts:
        pattern = _CARDS if option.key == VALUES else r"^(?!by_)[\w -]{1,40}$"
        value = _scheduled(option, _keyed(pattern, value))
    return about | value


def _members(option: Option) -> Json:
    """What `add` and `remove` take."""
    return {"title": option.label, "description": option.question} | _scheduled(option, _value(option.kind))


def _value(kind: Kind) -> Json:
    if isinstance(kind, Special):
        return _table({name: _value(field) for name, field in kind.fields.items()}, "rank", "bonus")
    schema = kind.adapter.json_schema()
    if isinstance(kind, Seatings):
        schema["items"]["pattern"] = "^[1-8](v[1-8])+$"
    return schema


def _scheduled(option: Option, value: Json) -> Json:
    if not option.takes_schedule:
        return value
    listing = {"type": "array", "minItems": 1, "maxItems": LONGEST_SCHEDULE}
    by_round = {"anyOf": [listing | {"items": value}, _keyed(r"^[1-9][0-9]?\+?$", value)]}
    by_players = _keyed(f"^({'|'.join(map(str, range(2, MOST_PLAYERS + 1)))})$", value)
    schedules = {
        "by_round": {"description": "A value for each round: [50, 90], or { 1 = 50, 3 = 120 }."} | by_round,
        "by_players": {"description": "A value for each number of players: { 2 = 3, 4 = 5 }."} | by_players,
    }
    if option.by_score:
        band = _table({"from": {"type": "integer"}, "to": {"type": "integer"}, "value": value}, "value")
        words = "A value for each band of the side's running score. Both bounds are in the band."
        schedules["by_score"] = {"description": words} | listing | {"items": band}
    forms = [value, _table(schedules) | {"minProperties": 1, "maxProperties": 1}]
    if isinstance(option.kind, Number | Decks):
        step = {"type": "integer", "description": "What each later round adds to the last value."}
        forms.append(_table({"by_round": schedules["by_round"], "then_add": step}, "by_round", "then_add"))
    return {"anyOf": forms}


def _entry(model: type[Entry]) -> Json:
    """TOML has no null: a key that may be absent is just its other type."""
    schema = model.model_json_schema()
    for field in schema["properties"].values():
        if field.get("anyOf", [{}])[-1] == {"type": "null"}:
            field |= field.pop("anyOf")[0]
            del field["default"]
    return schema


def _one_or_more(keys: tuple[str, ...]) -> Json:
    return {"anyOf": [{"properties": {key: {}}, "required": [key]} for key in keys]}


def _statement(model: type[RuleEntry], verbs: Json) -> Json:
    schema = _entry(model)
    fields = schema["properties"]
    for verb, ref in verbs.items():
        fields[verb] = {"description": fields[verb]["description"]} | ref
    for name in ("affirms", "see"):
        fields[name]["items"] = {"enum": list(numbered_rules())}
    examples = [_entry(kind) | _one_or_more(claimed) for kind, _, claimed in EXAMPLES]
    fields["example"] = {"description": fields["example"]["description"], "anyOf": examples}
    return schema
