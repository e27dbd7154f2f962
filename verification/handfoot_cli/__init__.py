"""The `handfoot` command. Each module in `commands` adds its own to `app`."""

try:
    from handfoot_cli.ctrl_c import stopping_at_ctrl_c
except KeyboardInterrupt:
    raise SystemExit(130) from None

with stopping_at_ctrl_c():  # loading is most of a quick command's time
    import atexit
    import gc
    import pkgutil
    import signal
    from importlib import import_module

    from handfoot_cli import commands
    from handfoot_cli.app import app

    for _module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{_module.name}")


def main() -> None:
    atexit.register(signal.signal, signal.SIGINT, signal.SIG_IGN)  # by then there is nothing left to stop
    gc.freeze()  # what is loaded stays to the end, so searching it for garbage is a waste
    atexit.register(gc.freeze)
    with stopping_at_ctrl_c():
        app(prog_name="handfoot")
