"""Forking for pytest and unittest. See model/fast-path.ts.

`serve_collected` forks a process that holds the tests once for each selection. `serve` stands before
that under pytest: it stops before any of the project is loaded, talks to the engine, and also forks
for each fresh selection. Every fork returns from here into its runner, which carries on as usual.
"""

from __future__ import annotations

import atexit
import gc
import json
import os
import stat
import sys
import threading
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO, NoReturn

# Taken before any test can mock them.
leave, write, process_id = os._exit, os.write, os.getpid
system = sys.modules.get("posix") or sys.modules["nt"]
FINISHED = b"\0"


def send(channel: BinaryIO, message: dict[str, Any]) -> None:
    channel.write(json.dumps(message).encode() + b"\n")
    channel.flush()


def receive(channel: BinaryIO) -> dict[str, Any] | None:
    line = channel.readline()
    return json.loads(line) if line else None


def fork() -> int:
    # A fork seeds `random` anew, which would undo a conftest's own seed.
    random = sys.modules.get("random")
    state = random and random.getstate()
    child = system.fork()
    if child == 0 and random:
        random.setstate(state)
    return child


def has_threads() -> bool:
    """Whether a fork would lose any. Some libraries, as NumPy's, stop their own when told of one."""
    if threading.active_count() > 1:
        return True
    tasks = "/proc/self/task"
    if not os.path.isdir(tasks) or len(os.listdir(tasks)) == 1:
        return False
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        os.waitpid(os.fork() or leave(0), 0)
    return len(os.listdir(tasks)) > 1


def can_fork() -> bool:
    return hasattr(system, "fork") and not has_threads()


def connections() -> set[tuple[int, int]]:
    """Open sockets and SQLite files, whose state a fork would change behind its parent's back."""
    found = set()
    for descriptor in map(int, system.listdir("/dev/fd") if os.path.isdir("/dev/fd") else ()):
        # The listing's own descriptor is closed by now, and some are only for writing.
        with suppress(OSError):
            about = system.fstat(descriptor)
            is_file = stat.S_ISREG(about.st_mode)
            if stat.S_ISSOCK(about.st_mode) or (is_file and system.pread(descriptor, 15, 0) == b"SQLite format 3"):
                found.add((about.st_dev, about.st_ino))
    return found


# The standard streams may be sockets.
INHERITED = connections()


def has_connections() -> bool:
    return not connections() <= INHERITED


def disown() -> None:
    """In a fork: what was set up before it is still needed after it."""
    atexit._clear()


def end(passed: bool) -> NoReturn:
    """Ends a fork without the cost of taking the interpreter apart."""
    try:
        atexit._run_exitfuncs()
        processes = sys.modules.get("multiprocessing")
        for child in processes.active_children() if processes else ():
            if child._parent_pid == process_id():
                child.terminate()
    finally:
        leave(0 if passed else 1)


class Trials:
    """Children that each run one selection. Their exit status is the verdict, as the command's is."""

    def __init__(self) -> None:
        self.notes, self.pen = os.pipe()
        os.set_blocking(self.notes, False)
        # Otherwise the first collection in each child would copy every page.
        gc.freeze()

    def note(self, text: bytes) -> None:
        write(self.pen, text[:4000])

    def outcome(self, child: int) -> dict[str, Any] | None:
        """The reply for a child, or none if it found that no selection is left."""
        passed = os.waitpid(child, 0)[1] == 0
        try:
            note = os.read(self.notes, 1 << 16)
        except BlockingIOError:
            return {"passed": passed}
        return None if note == FINISHED else {"passed": passed, "failedTest": note.decode(errors="replace")}


def connect(address: str) -> tuple[BinaryIO, BinaryIO]:
    import _socket  # Far lighter than `socket`, and tests may count the loaded modules.

    connection = _socket.socket(_socket.AF_UNIX)
    connection.connect(address)
    descriptor = connection.detach()
    return open(descriptor, "rb"), open(os.dup(descriptor), "wb")


def pipe() -> tuple[BinaryIO, BinaryIO]:
    reader, writer = os.pipe()
    return open(reader, "rb"), open(writer, "wb")


def close(*channels: BinaryIO) -> None:
    for channel in channels:
        channel.close()


def serve(address: str, on_collector: Callable[..., None], on_fresh: Callable[..., None]) -> None:
    """Returns only in a fork, after telling it which kind it is."""
    questions, answers = connect(address)
    if not can_fork():
        send(answers, {"unable": "pytest cannot be forked safely here."})
        leave(0)
    trials = Trials()
    (requests, to_collector), (from_collector, replies) = pipe(), pipe()
    collector = fork()
    if collector == 0:
        close(questions, answers, to_collector, from_collector)
        return on_collector(requests, replies)
    close(requests, replies)
    # Where it cannot fork, or the files do not load without the others, every selection is fresh.
    warm = receive(from_collector) == {}
    if not warm:
        os.waitpid(collector, 0)
    send(answers, {})

    for selection in iter(lambda: receive(questions), None):
        if warm and not selection["fresh"]:
            send(to_collector, selection)
            reply = receive(from_collector)
        elif hasattr(sys, "_bugbait"):
            reply = {"unable": "pytest loads the changed code as a plugin."}
        else:
            child = fork()
            if child == 0:
                close(questions, answers, to_collector, from_collector)
                return on_fresh(selection, trials)
            reply = trials.outcome(child)
        send(answers, reply or {"unable": "the process that held the collected tests ended."})
    close(to_collector)
    if warm:
        os.waitpid(collector, 0)
    leave(0)


def serve_collected(requests: BinaryIO, replies: BinaryIO, tidy: Callable[[], None]) -> tuple[dict[str, Any], Trials] | None:
    """Returns in each fork with its selection, and at the end in the collector without one."""
    trials = Trials()
    send(replies, {})
    while True:
        # Forking first lets the engine work meanwhile.
        child = fork()
        if child == 0:
            selection = receive(requests)
            if selection is None:
                trials.note(FINISHED)
                leave(0)
            close(requests, replies)
            return selection, trials
        reply = trials.outcome(child)
        if reply is None:
            return None
        tidy()
        send(replies, reply)
