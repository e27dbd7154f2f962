"""Generates the site's pages from the specification. `docs/build.py` is the way in.

`pages` lists every page with its template. The other modules work out what the pages say, and the
templates call them by name; `search` and `links` work on the built HTML.
"""
