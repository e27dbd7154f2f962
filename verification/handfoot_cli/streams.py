"""Standard output and error, made fit for a pipe, a file and an old terminal."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from typing import Any

_PADDING = re.compile(r"(?<! ) +\n")  # with which rich fills out each line of a table


class Unwritable(Exception):
    """No OSError, which rich and typer would turn into exit code 1, and that means "no"."""

    def __init__(self, error: OSError) -> None:
        super().__init__(f"The answer cannot be written: {error.strerror}.")
        self.reader_left = isinstance(error, BrokenPipeError)


class _Stream:
    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._stream, name)
        return _Stream(found) if name == "buffer" else found

    def write(self, text: str | bytes) -> int:
        try:
            self._stream.write(_PADDING.sub("\n", text) if isinstance(text, str) else text)
        except OSError as error:
            raise Unwritable(error) from None
        return len(text)

    def flush(self) -> None:
        try:
            if not self._stream.closed:
                self._stream.flush()
        except OSError as error:
            with suppress(OSError):
                self._stream.close()  # or Python would try again as it exits
            raise Unwritable(error) from None


@contextmanager
def tidy_streams() -> Iterator[None]:
    """Lines of text lose their padding, and a failure to write raises `Unwritable`."""
    usual = sys.stdout, sys.stderr
    for stream in usual:
        if isinstance(stream, TextIOWrapper) and not stream.closed:
            stream.reconfigure(errors="replace")  # an old terminal shows "?" for a suit, and does not crash
    sys.stdout, sys.stderr = tidy = [stream and _Stream(stream) for stream in usual]
    try:
        yield
    finally:
        sys.stdout, sys.stderr = usual
        for each in filter(None, tidy):
            each.flush()
