"""Gathers the referee and score pad into a folder of the site, beside the checker's, whose runtime it shares."""

import shutil
from pathlib import Path

import table
from handfoot import load
from handfoot.data import rulebook_names
from handfoot_site.checker_page import write_module
from table.bridge.plays import QUESTIONS
from table.bridge.sheets import describe

PAGE = Path(table.__file__).with_name("page")


def gather(folder: Path) -> None:
    """`setup.js` is what the page can show before Python has started."""
    shutil.copytree(PAGE, folder)
    questions = {
        name: {
            "words": question.words,
            "needs": [fact.key for fact in question.needs],
            "fields": [fact.field() for fact in (*question.needs, *question.offers)],
        }
        for name, question in QUESTIONS.items()
    }
    rulebooks = {name: describe(load(name)) for name in rulebook_names()}
    write_module(folder / "js" / "setup.js", {"rulebooks": rulebooks, "questions": questions})
