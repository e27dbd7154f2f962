"""Somebody at the site, in Chromium."""

PATIENCE = 180_000  # milliseconds: a busy machine is no failure
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}
PYTHON = "runtime-*/"  # all its files


class Guest:
    """A script error, or a request to anywhere but the site, is a fault."""

    def __init__(self, context, site_url):
        self.context, self.site_url, self.faults, self.asked_for = context, site_url, [], []
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("request", self._note)
        self.page = context.new_page()

    def _note(self, request):
        if not request.url.startswith(("blob:", "data:")):
            self.asked_for.append(request.url)
            if not request.url.startswith(self.site_url):
                self.faults.append(f"asked for {request.url}")

    def withhold(self, files):
        """From now on these cannot be fetched."""
        self.context.route(f"**/{files}*", lambda route: route.abort())

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def assert_no_faults(self):
        faults, self.faults = self.faults, []
        assert faults == [], faults

    def leave(self):
        self.context.close()
        self.assert_no_faults()
