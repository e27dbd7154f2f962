"""An adapter in a process of its own, which may do anything at all: crash, hang, flood, or never read."""

import json
import os
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from queue import Empty, Queue
from threading import Event, Thread
from typing import IO, Self

from pydantic import ValidationError

from handfoot.errors import BadInput, quoted
from handfoot_conform.protocol import VERSION, Json, Welcome, first_fault
from handfoot_conform.reference.later import later_names

LONGEST_LINE, STDERR_KEPT = 1_000_000, 1500  # bytes
TIME_TO_START = 5.0  # seconds, on top of the time for an answer
_TICK = 0.05
_WINDOWS = os.name == "nt"


class Breakdown(Exception):
    """The adapter gave no usable answer."""

    def __init__(self, what: str, stderr: str = "", timed_out: bool = False) -> None:
        super().__init__(what)
        self.stderr, self.timed_out = stderr, timed_out


class AdapterProcess:
    """Use it in a `with`. After a breakdown, the next question starts the command again."""

    def __init__(self, command: Sequence[str], sheet: str, timeout: float) -> None:
        self.command, self.sheet, self.timeout = list(command), sheet, timeout
        self.name = ""
        self.knows: Collection[str] = ()
        self.takes_back: bool | None = None
        self._child: _Child | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self.reset(patience=0 if kind else 1)

    def greet(self) -> Sequence[str]:
        """Starts the command, and gives the levels that it supports."""
        self._child = _Child(self.command)
        hello = {"type": "hello", "protocol": VERSION, "sheet": self.sheet, "offers": later_names()}
        reply = self._exchange(hello, TIME_TO_START)
        try:
            if reply.get("protocol", VERSION) == VERSION:
                welcome = Welcome.model_validate(reply)
                self.name, self.knows, self.takes_back = welcome.name, welcome.knows, welcome.takes_back
                return welcome.levels
            fault = f"It speaks protocol {quoted(reply['protocol'])}, and this is {VERSION}."
        except ValidationError as error:
            fault = f"Its answer to the hello is unusable. {first_fault(error)}"
        raise Breakdown(fault, self.reset())

    def ask(self, request: Json) -> Json:
        if not self._child:
            try:
                self.greet()
            except BadInput as error:  # it could be run a moment ago
                raise Breakdown(str(error)) from None
        return self._exchange(request)

    def reset(self, patience: float = 0) -> str:
        """Ends the process and all that it started. Gives the last of its standard error."""
        child, self._child = self._child, None
        return child.end(patience) if child else ""

    def _exchange(self, message: Json, extra_time: float = 0) -> Json:
        assert self._child
        try:
            line = self._child.exchange(json.dumps(message).encode() + b"\n", self.timeout + extra_time)
        except Breakdown as breakdown:
            breakdown.stderr = self.reset()
            raise
        with suppress(ValueError, RecursionError):
            if isinstance(reply := json.loads(line), dict):
                return reply
        text = quoted(line.decode(errors="replace").strip())
        raise Breakdown(f"It printed {text}, which is not a JSON object. Logs belong on standard error.", self.reset())


class _Child:
    """A thread serves each pipe, so that none of them can hold the runner up."""

    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        try:
            command = [(_WINDOWS and shutil.which(command[0])) or command[0], *command[1:]]  # npx is npx.cmd there
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
        except (OSError, ValueError) as error:
            raise BadInput(f"{quoted(command[0])} cannot be run: {getattr(error, 'strerror', error)}.") from None
        self._to_send: Queue[bytes] = Queue()
        self._received: Queue[bytes] = Queue()
        self._wanted, self._ended, self._stderr = Event(), False, b""
        self._has_answered = False
        self._serve(self._write, self._process.stdin)
        self._serve(self._read, self._process.stdout)
        self._logger = self._serve(self._log, self._process.stderr)

    def exchange(self, line: bytes, timeout: float) -> bytes:
        self._to_send.put(line)
        self._wanted.set()
        deadline = time.monotonic() + timeout
        while time.monotonic() < deadline:
            gone = self._process.poll() is not None  # perhaps leaving its output open in a process that it started
            try:
                reply = self._received.get(timeout=_TICK * (4 if gone else 1))
            except Empty:
                if not gone:
                    continue
                reply = b""
            if len(reply) > LONGEST_LINE:
                raise Breakdown(f"It printed more than {LONGEST_LINE:,} bytes without ending the line.")
            if not reply:
                raise Breakdown(self._how_it_left())
            self._has_answered = True
            return reply
        hint = "If it is just slow, raise --timeout." if self._has_answered else "Does it flush after each line?"
        raise Breakdown(f"It gave no answer in {timeout:g} s. {hint}", timed_out=True)

    def end(self, patience: float) -> str:
        self._ended = True
        self._to_send.put(b"")
        self._wanted.set()
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(patience)
        finally:
            if _WINDOWS and self._process.poll() is None:  # it has no process groups to signal
                with suppress(OSError):
                    subprocess.run(["taskkill", "/T", "/F", "/PID", str(self._process.pid)], capture_output=True)
            elif hasattr(os, "killpg"):
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()
        self._logger.join(0.5)
        return self._stderr.decode(errors="replace").strip()

    def _how_it_left(self) -> str:
        try:
            code = self._process.wait(1)
        except subprocess.TimeoutExpired:
            return "It closed its standard output."
        return f"It exited with code {code}." if code >= 0 else f"It was ended by signal {-code}."

    @staticmethod
    def _serve(job: Callable[[IO[bytes]], None], pipe: IO[bytes] | None) -> Thread:
        def serve() -> None:
            assert pipe
            with suppress(OSError), pipe:
                job(pipe)

        thread = Thread(target=serve, daemon=True)
        thread.start()
        return thread

    def _write(self, pipe: IO[bytes]) -> None:
        while line := self._to_send.get():
            pipe.write(line)
            pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        """One line for each question, so a flood waits in the pipe and not in memory."""
        while self._wanted.wait():
            self._wanted.clear()
            if self._ended:
                return
            self._received.put(pipe.readline(LONGEST_LINE + 1))

    def _log(self, pipe: IO[bytes]) -> None:
        while chunk := os.read(pipe.fileno(), 65536):
            self._stderr = (self._stderr + chunk)[-STDERR_KEPT:]
