"""What the page asks of Python. It runs under Pyodide, and `call` is the only way in.

A job's module is imported when it is first needed, since some need the solver and it arrives last.
"""

import json
from importlib import import_module

from handfoot import BadInput

_JOBS = {
    "open_file": "opening",
    "paste": "opening",
    "view": "reading",
    "rulebook": "printing",
    "edit": "editing",
    "check": "findings",
    "differences": "differences",
}


def call(job: str, arguments: str) -> str:
    """JSON in and out: `{"answer": ...}`, or `{"refusal": ...}` for bad input."""
    function = getattr(import_module(f".{_JOBS[job]}", __name__), job)
    try:
        return json.dumps({"answer": function(**json.loads(arguments))})
    except BadInput as error:
        return json.dumps({"refusal": str(error)})
