"""The referee and the score pad for a phone: `page/` is what is served, and `bridge/` is the Python that it calls.

The page draws the fields that the bridge describes, and knows no rule. It runs on the checker's runtime, without the
solver, and borrows the checker's controls. Start at `page/js/main.js`. `handfoot_site.table_page` gathers it.
"""
