"""The `handfoot` command. Each module in `commands` adds its own to `app`."""

import pkgutil
from importlib import import_module

from handfoot_cli import commands
from handfoot_cli.app import app

for _module in pkgutil.iter_modules(commands.__path__):
    import_module(f"{commands.__name__}.{_module.name}")


def main() -> None:
    app(prog_name="handfoot")
