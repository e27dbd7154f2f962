"""How two sheets differ, each difference with a question that the engine answers differently under them.

`divergences` lists the values that differ. The `questions` come from the catalogue in `handfoot.limits`, and
`witnesses` picks the one that shows a difference best. Where there is none, `no_effect` tries to show that there
can be none. `differences` puts it all into words.
"""

from handfoot_verify.diff.differences import Difference, diff

__all__ = ["Difference", "diff"]
