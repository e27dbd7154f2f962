"""For whatever changes or traces the engine: a kept answer would hide its code, or outlive a change to it."""

import sys


def empty_caches(where, chosen=lambda function: True):
    """Those of the functions in each module whose name starts in this way, or in one of these."""
    for name, module in list(sys.modules.items()):
        if name.startswith(where):
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and chosen(value):
                    value.cache_clear()
