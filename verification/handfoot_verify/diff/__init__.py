"""How two sheets differ, each difference with a question that the engine answers differently under them.

`changes` lists the values that differ. `catalogue` proposes `questions`, from cards that the sheets have
in `common`, and `witnesses` picks the one that shows a difference best. Where there is none, `idle` tries
to show that there can be none. `differences` puts it all into words.
"""

from handfoot_verify.diff.differences import Difference, Witness, diff

__all__ = ["Difference", "Witness", "diff"]
