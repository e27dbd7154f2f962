"""Generates the site's pages from the specification. `docs/build.py` is the way in.

A module works out what a kind of page says, and the template of the same name lays it out.
"""
