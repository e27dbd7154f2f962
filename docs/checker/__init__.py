"""The house-rule checker in a browser: `page/` is what is served, and `bridge/` is the Python that it calls.

Start at `page/js/main.js` and `page/js/sheet.js`. `handfoot_site.checker_page` gathers it all for the site, and
writes the two modules that are not here: `form.js`, from the option table, and `downloads.js`.
"""
