"""Works out the sheet that an engine plays, from its answers.

An `inquiry` makes the cases for a guess at one occasion's rules, asks them, and lets `running.fit` mend the guess, over
and over. So it finds any option of the table for which the catalogue has a question. The few numbers that could be too
far off for that have searches of their own in `measures`. `reasons` settles some ties. `search` goes through the
occasions, and `sheet` writes it all down.
"""

from handfoot_conform.discovery.search import Discovery, discover

__all__ = ["Discovery", "discover"]
