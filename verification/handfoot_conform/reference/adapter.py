"""The reference engine behind the protocol."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from pydantic import TypeAdapter, ValidationError

from handfoot import BadInput, RuleSet
from handfoot.occasions import Occasion
from handfoot.seating import parse_seating
from handfoot_conform.protocol import LEVELS, VERSION, Json, Request, first_fault
from handfoot_conform.reference.answers import solver
from handfoot_conform.reference.later import later_names
from handfoot_conform.reference.wire import SideRules, read_options


class ReferenceAdapter:
    """Plays the options that each request gives; or, given a sheet, that sheet whatever it is told."""

    def __init__(self, ruleset: RuleSet | None = None) -> None:
        self.ruleset = ruleset
        self.name = f"handfoot, playing {ruleset.name}" if ruleset else "handfoot"
        self.knows: Collection[str] = later_names()
        self.takes_back: bool | None = False

    def greet(self) -> Sequence[str]:
        return LEVELS

    def reset(self) -> str:
        return ""

    def ask(self, request: Json) -> Json:
        if self.ruleset:
            try:
                rules = tuple(self.ruleset.rules(request["round"], request["seating"], n) for n in request["totals"])
            except BadInput as error:
                return {"id": request["id"], "rejected": str(error)}
        else:
            rules = _told(json.dumps(request["options"]), request["round"], request["seating"])
        return {"id": request["id"]} | solver(request, rules)(rules)

    def serve(self, lines: Iterable[bytes]) -> Iterator[str]:
        """A line in answer to each line. One that makes no sense gets an error, and the next is read."""
        requests: TypeAdapter[object] = TypeAdapter(Request)
        for line in filter(bytes.strip, lines):
            message: Json = {}
            try:
                message = dict(json.loads(line))
                if message.get("type") == "hello":
                    more = {"knows": self.knows, "takes_back": self.takes_back} if "offers" in message else {}
                    yield json.dumps({"protocol": VERSION, "name": self.name, "levels": LEVELS} | more)
                else:
                    requests.validate_python(message)
                    yield json.dumps(self.ask(message))
            except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError) as error:
                fault = first_fault(error) if isinstance(error, ValidationError) else f"{type(error).__name__}: {error}"
                yield json.dumps({"id": str(message.get("id", "")), "error": f"The request is unusable. {fault}"})


@lru_cache(maxsize=256)
def _told(options: str, round: int, seating: str) -> SideRules:
    return read_options(json.loads(options), Occasion(round, parse_seating(seating)))
