"""Teaches the search the other words that players use. MkDocs can tag only whole pages; this tags a section."""

import json
import re
from pathlib import Path

from handfoot.numbered import numbered_rules
from handfoot.rulebook import glossary
from handfoot_site.library import rule_url, slug


def add_synonyms(site: Path) -> None:
    path = site / "search" / "search_index.json"
    index = json.loads(path.read_bytes())
    synonyms = {rule_url(id): rule.also for id, rule in numbered_rules().items()}
    synonyms |= {f"rules/glossary/#{slug(entry.term)}": entry.also for entry in glossary()}
    for section in index["docs"]:
        title = section["title"].lower()
        others = " ".join(synonyms.get(section["location"], ())).split()
        words = [word for word in dict.fromkeys(others) if word not in title.split()]  # or they would count twice
        words += [f"{colour} threes" for colour in re.findall("(red|black) 3", title)]
        if words:
            section["tags"] = [" ".join(words)]
    path.write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")
