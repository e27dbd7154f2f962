"""Rules whose sentence says one thing, and whose value another."""

from collections.abc import Iterator

from handfoot import RuleSet
from handfoot.draft.misread import misstated
from handfoot.options import OPTIONS
from handfoot.words import listed
from handfoot_verify.checker.report import Finding
from handfoot_verify.checker.wording import value_words

MOST_READ = 300  # sentences; a longer sheet was not written by hand


def misstatements(ruleset: RuleSet) -> Iterator[Finding]:
    for statement in [each for each in ruleset.statements if each.claims and not each.short_form][:MOST_READ]:
        for said in misstated(statement):
            parts = {claim.part for claim in said.claims()}
            played = (claim for claim in statement.claims if claim.option == said.key and claim.part in parts)
            values = dict.fromkeys(
                ("yes" if claim.value else "no") if claim.of_member else value_words(said.key, claim.value)
                for claim in played
            )
            yield Finding(
                "misstated",
                f"The sentence on line {statement.line} does not match its value.",
                f"{OPTIONS[said.key].question} The sentence reads as “{said.words()}”, "
                f"but what is played is “{listed(values)}”.",
                (statement,),
                (said.key,),
                advice="Correct the value, or reword the sentence.",
            )
