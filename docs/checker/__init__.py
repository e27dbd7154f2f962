"""The house-rule checker in a browser: `page/` is what is served, and `bridge/` is the Python that it calls."""
