"""Ctrl-C ends the command at once, with 130 and no traceback.

Python's own KeyboardInterrupt is not enough. It waits for Z3 to return, it is dropped if it falls in a
`__del__`, which every Z3 term has, and ctypes and pydantic turn it into errors of their own.
"""

import _thread
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread, Timer, current_thread, main_thread
from typing import Any

INTERRUPTED = 128 + signal.SIGINT


@contextmanager
def stopping_at_ctrl_c() -> Iterator[None]:
    """The work is unwound as usual, so it still stops its adapter and removes what it half wrote."""
    if current_thread() is not main_thread() or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield  # Ctrl-C is somebody else's to answer
        return
    pressed, usual_hook = Event(), sys.unraisablehook

    def raise_again(dropped: Any) -> None:
        if isinstance(dropped.exc_value, KeyboardInterrupt):
            Timer(0.01, _thread.interrupt_main).start()
        elif not pressed.is_set():  # a term that was left half made has nothing to say
            usual_hook(dropped)

    ear, bell = socket.socketpair()
    bell.setblocking(False)
    listener = Thread(target=_listen, args=(ear, pressed), daemon=True)
    listener.start()
    usual_bell, sys.unraisablehook = signal.set_wakeup_fd(bell.fileno()), raise_again
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.set_wakeup_fd(usual_bell)
        bell.shutdown(socket.SHUT_WR)
        listener.join()
        bell.close()
        if pressed.is_set():
            sys.exit(INTERRUPTED)
        sys.unraisablehook = usual_hook
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _listen(ear: socket.socket, pressed: Event) -> None:
    """Python writes each signal's number here as it arrives, even while Z3 has the main thread."""
    with ear:
        while numbers := ear.recv(64):
            if signal.SIGINT in numbers:
                pressed.set()
                with suppress(Exception):  # most commands never load Z3
                    sys.modules["handfoot_verify.solver"].interrupt()
