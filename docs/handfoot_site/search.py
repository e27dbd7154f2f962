"""What the page "Ask" works from: the lookup's own data, each rule's answers, and the words of the other pages."""

import json
import re
from collections.abc import Iterator
from html import unescape
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from typing import Any

from handfoot import RuleSet
from handfoot.numbered import NumberedRule, numbered_rules
from handfoot.rulebook import in_own_words, legend, rule_text
from handfoot.rulebook.lookup import CITED, MOST_FOUND, names, ranking
from handfoot.rulebook.lookup.examples import NO_RULE
from handfoot.rulebook.lookup.ranking import TUNING
from handfoot.rulebook.lookup.wording import WHAT_IS, wording
from handfoot.rulebook.sources import folded
from handfoot_site import text
from handfoot_site.library import rule_url, variants
from handfoot_site.questions import questions

LUNR = files("mkdocs") / "contrib/search/templates/search/lunr.js"
FOR_DEVELOPERS = "For developers"  # in the navigation
# Sections that only say a numbered rule again, which the lookup has already answered with.
_RETOLD = re.compile(r"(rules|questions|compare|errata|rulebooks|house)/.*#|ask/")


def publish(site: Path, nav: list[Any]) -> None:
    """The theme's own index is read for its text, and then removed."""
    folder, theirs = site / "assets" / "ask", site / "search" / "search_index.json"
    developers = {page for entry in nav if isinstance(entry, dict) for page in _paths(entry.get(FOR_DEVELOPERS, []))}
    data = {
        "lookup": lookup_data(),
        "rules": {"rulebooks": [{"slug": v.slug, "name": v.name} for v in variants()], "rules": dict(_rules())},
        "pages": list(_pages(json.loads(theirs.read_bytes())["docs"], developers)),
    }
    for name, content in data.items():
        (folder / f"{name}.json").write_text(json.dumps(content, separators=(",", ":")), encoding="utf-8")
    (folder / "lunr.js").write_bytes(LUNR.read_bytes())
    theirs.unlink()


def lookup_data() -> dict[str, Any]:
    """All that `ranking.js` needs to give the answers that `look_up` does."""
    runs = groupby(ranking().examples, key=lambda example: example[0])
    return {
        "tuning": TUNING._asdict() | {"most_found": MOST_FOUND},
        "same": wording().same,
        "ignored": sorted(wording().ignored),
        "vague": sorted(wording().vague),
        "what_is": WHAT_IS,
        "cited": CITED,
        "no_rule": NO_RULE,
        "examples": [(rule, [" ".join(terms) for _, terms in run]) for rule, run in runs],
        "spellings": sorted(ranking().spellings.items()),
        "names": [
            (name, {"terms": [(term.term, term.means) for term in found.terms], "rules": [r.id for r in found.rules]})
            for name, found in names().items()
        ],
    }


def _rules() -> Iterator[tuple[str, dict[str, Any]]]:
    for id, rule in numbered_rules().items():
        played_out = [{"title": each.asks, "url": f"questions/#{each.id}"} for each in questions() if each.rule == id]
        yield id, {"url": rule_url(id), "questions": played_out, "under": dict(_answers(rule))}


def _answers(rule: NumberedRule) -> Iterator[tuple[str, dict[str, Any]]]:
    """Under each rulebook, with only the words that it has its own for; and under no name, for them all."""
    versions = [_version(words, sheets) for words, sheets in folded([v.ruleset for v in variants()], rule.id)]
    common = {"title": rule.title, "summary": rule.summary}
    yield "", {**common, "versions": versions}
    for variant in variants():
        own = {key: said for key, words in common.items() if (said := in_own_words(variant.ruleset, words)) != words}
        version = _version(rule_text(variant.ruleset, rule.id), [variant.ruleset])
        yield variant.slug, {**own, "versions": [version]}


def _version(words: str, sheets: list[RuleSet]) -> dict[str, str]:
    who = "Every rulebook" if len(sheets) == len(variants()) else " · ".join(sheet.name for sheet in sheets)
    return {"who": who, "html": text.html(words), "legend": legend(words)}


def _pages(sections: list[dict[str, Any]], developers: set[str]) -> Iterator[dict[str, Any]]:
    titles = {section["location"]: _plain(section["title"]) for section in sections}
    for section in sections:
        url, page = section["location"], section["location"].partition("#")[0]
        if not _RETOLD.match(url):
            words = dict.fromkeys(re.findall("[a-z0-9]+", _plain(section["text"]).lower()))
            folder = page.split("/")[1 if page.startswith("rulebooks/") else 0]
            within = next((v.name for v in variants() if v.slug == folder), titles.get(page, ""))
            yield {
                "url": url,
                "title": titles[url],
                "within": "" if within in titles[url] else within,
                "words": " ".join(words),
                "for_developers": f"{page.rstrip('/')}.md" in developers,
            }


def _paths(entry: Any) -> list[str]:
    """Of the pages under an entry of the navigation."""
    if isinstance(entry, str):
        return [entry]
    return [path for each in (entry.values() if isinstance(entry, dict) else entry) for path in _paths(each)]


def _plain(html: str) -> str:
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())
