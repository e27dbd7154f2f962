"""What the page asks of Python. It runs under Pyodide, and `call` is the only way in.

`plays` puts each question to the referee, in a `setting` made from the `facts` that an answer may turn on. `may_i`
finds which of them it does, besides those that are `watched`. `tally` scores one side's round, and `pad` a game.
"""

import json
from collections.abc import Callable

from handfoot import BadInput

from . import may_i, pad, sheets, tally

_JOBS: dict[str, Callable[..., object]] = {
    "describe": sheets.describe,
    "code": sheets.code,
    "may_i": may_i.settle,
    "tally": tally.form,
    "pad": pad.standing,
    "csv": pad.as_csv,
}


def call(job: str, arguments: str) -> str:
    """JSON in and out: `{"answer": ...}`, or `{"refusal": ...}` for bad input. Every job takes `rules`."""
    given = json.loads(arguments)
    try:
        return json.dumps({"answer": _JOBS[job](sheets.chosen(given.pop("rules")), **given)})
    except BadInput as error:
        return json.dumps({"refusal": str(error)})
