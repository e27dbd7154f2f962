"""Which pages there are, and the templates that write them."""

from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from handfoot import rulebook
from handfoot.cards import NATURALS
from handfoot.facts import CONDITIONS
from handfoot.numbered import numbered_rules
from handfoot.options import OPTIONS
from handfoot.refusals import REFUSALS
from handfoot.rulebook.code import link_for
from handfoot.rulebook.moves import move_words
from handfoot.words import capital, counted, listed, spelled
from handfoot_conform.scenarios import all_scenarios
from handfoot_conform.spoken import as_notation
from handfoot_conform.steps import VOCABULARY
from handfoot_site import compare, errata, library, moving, proofs, questions, reference, scenarios, text
from handfoot_site.library import chapters, variants

HOME = "index.md"  # a written page, but a template too, for its counts and lists


class Page(NamedTuple):
    path: str
    template: str
    facts: dict[str, Any]
    group: str = ""  # a heading of its own in the navigation


def generated() -> Iterator[Page]:
    """Each folder's pages come in the order of the navigation."""
    yield Page(HOME, HOME, {})
    yield Page("assets/cards.css", "cards.css.j2", {})
    for name in ("questions", "theorems", "options", "refusals", "steps"):
        yield Page(f"{name}.md", f"{name}.md.j2", {})
    for folder in ("rulebooks", "rules", "compare", "errata", "house"):
        yield Page(f"{folder}/index.md", f"{folder}.md.j2", {})
    for variant in variants():
        folder, facts = f"rulebooks/{variant.slug}", {"variant": variant}
        yield Page(f"{folder}/index.md", "rulebook.md.j2", facts, variant.name)
        for name, write in (("quick-reference", rulebook.quick_reference), ("score-sheet", rulebook.score_sheet)):
            yield Page(f"{folder}/{name}.md", "handout.md.j2", facts | {"page": write(variant.ruleset)}, variant.name)
        yield Page(f"errata/{variant.slug}.md", "rulings.md.j2", facts)
    for chapter in chapters():
        yield Page(f"rules/{chapter.slug}.md", "chapter.md.j2", {"chapter": chapter})
    yield Page("rules/glossary.md", "glossary.md.j2", {})
    for old, new in permutations(variants(), 2):
        path = f"compare/{old.slug}-to-{new.slug}.md"
        yield Page(path, "moving.md.j2", {"old": old, "new": new}, f"Coming from {old.name}")
    for sheet in reference.house_sheets():
        yield Page(f"house/{sheet.slug}.md", "house-sheet.md.j2", {"sheet": sheet})


def downloads(url: str | None = None) -> Iterator[tuple[str, str]]:
    """Files and their text, added after MkDocs has run, since it would turn the Markdown ones into pages.

    Given the address of a site that has the table's page, each quick reference gets a QR code for it.
    """
    for variant in variants():
        link = link_for(f"{url}table/", variant.slug) if url else ""
        yield (
            f"rulebooks/{variant.slug}.html",
            rulebook.rulebook_html(variant.ruleset, back=f"{variant.slug}/", link=link),
        )
        yield f"rulebooks/{variant.slug}-rules.html", rulebook.rulebook_html(variant.ruleset, link=link)
        yield f"rulebooks/{variant.slug}.md", rulebook.rulebook_markdown(variant.ruleset)
    for sheet in reference.house_sheets():
        yield f"house/{sheet.slug}.toml", sheet.text


def write(folder: Path) -> list[Page]:
    """Adds the generated pages to a folder that holds the written ones."""
    environment, pages = _environment(folder), list(generated())
    for page in pages:
        # A page is served as a folder of its own name, so this is the way from it to the top of the site.
        root = "../" * (page.path.count("/") + (Path(page.path).name != "index.md"))
        content = environment.get_template(page.template).render(page.facts, root=root)
        (folder / page.path).parent.mkdir(parents=True, exist_ok=True)
        (folder / page.path).write_text(content, encoding="utf-8")
    for variant in variants():
        (folder / f"rulebooks/{variant.slug}.docx").write_bytes(rulebook.rulebook_docx(variant.ruleset))
    return pages


def navigation(entry: Any, pages: list[Page], folder: Path) -> Any:
    """The `nav` of mkdocs.yml, with each folder replaced by its pages."""
    if isinstance(entry, list):
        return [found for each in entry if (found := navigation(each, pages, folder))]
    if isinstance(entry, dict):
        return {title: found for title, each in entry.items() if (found := navigation(each, pages, folder))}
    if not entry.endswith("/"):
        return entry if entry.endswith(".md") or (folder / entry).exists() else None  # others are optional
    groups: dict[str, list[str]] = {}
    for page in pages:
        if page.path.startswith(entry):
            groups.setdefault(page.group, []).append(page.path)
    return [*groups.pop(""), *({title: paths} for title, paths in groups.items())]


def _environment(folder: Path) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([Path(__file__).with_name("templates"), folder]),
        autoescape=True,
        extensions=["jinja2.ext.loopcontrols"],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        comment_start_string="{##",  # `{#` would be a heading's anchor
    )
    filters = (
        counted,
        listed,
        spelled,
        move_words,
        as_notation,
        text.cards,
        text.html,
        text.line_numbers,
        text.with_cards,
    )
    modules = (compare, errata, library, moving, proofs, questions, reference, rulebook, scenarios, text)
    environment.filters |= {each.__name__: each for each in filters} | {"sentence": capital}
    environment.globals |= {module.__name__.rpartition(".")[2]: module for module in modules} | {
        "variants": variants(),
        "names": {variant.slug: variant.name for variant in variants()},
        "chapters": chapters(),
        "rules": numbered_rules(),
        "options": OPTIONS,
        "conditions": CONDITIONS,
        "naturals": NATURALS,
        "vocabulary": VOCABULARY,
        "refusals": list(REFUSALS.values()),
        "scenario_runs": len(all_scenarios()),
        "new_set": set,
        "published": lambda path: (folder / path).exists(),
    }
    return environment
