"""Runs a test under some mutants just before its own turn. See ReplayPlan in model/fast-path.ts."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable

import _bugbait_forks as forks
from _bugbait_forks import system

BINARY = getattr(system, "O_BINARY", 0)


def put(path: str | bytes, content: bytes, flags: int = 0) -> None:
    file = system.open(path, system.O_WRONLY | BINARY | flags)
    system.write(file, content)
    system.close(file)


def in_fork(run: Callable[[bool], bool]) -> bool:
    child = forks.fork()
    if child:
        return system.waitpid(child, 0)[1] == 0
    passed = False
    try:
        forks.disown()
        nowhere = system.open("/dev/null", system.O_WRONLY)
        for output in (1, 2):
            system.dup2(nowhere, output)
        sys._bugbait.reload()
        passed = run(True)
    finally:
        forks.end(passed)


def in_process(run: Callable[[bool], bool]) -> bool:
    sys._bugbait.reload()
    return run(False)


class Replays:
    def __init__(self, file: str) -> None:
        with open(file, encoding="utf-8") as text:
            plan = json.load(text)
        self.left: dict[str, list[int]] = plan["tests"]
        self.stops_early: bool = plan["stopsEarly"]
        self.results: str = plan["results"]
        self.process = forks.process_id()

    def record(self, test: str, key: int, passed: bool) -> None:
        line = f"{'passed' if passed else 'failed'} {key} {test}\n"
        put(self.results, line.encode(errors="replace"), system.O_APPEND)

    def replay(self, test: str, run: Callable[[bool], bool]) -> None:
        """`run` is told whether it is in a fork, and tells whether the test passed."""
        keys = self.left.pop(test)
        # Only the runtime knows where the switches are, and a runner's workers would share them.
        if not hasattr(sys, "_bugbait") or forks.process_id() != self.process:
            return
        may_fork = forks.can_fork() and not forks.has_connections()
        # What a repeat leaves in memory could hide a survivor that this run is to confirm.
        if not may_fork and not self.stops_early:
            return
        board = sys._bugbait
        before = board.read_active()

        def passes(key: int) -> bool:
            # In the file, for the test's subprocesses. The engine relies on its length staying the same.
            put(board.active, (b"%d" % key).ljust(len(before)))
            return in_fork(run) if may_fork else in_process(run)

        try:
            outcomes: dict[int, bool] = {}
            for key in (key for key in keys if len(str(key)) <= len(before)):
                # The last replay may have left a wrong value, which an unmutated run sets right or trips over.
                if outcomes and not may_fork and not passes(0):
                    break
                outcomes[key] = passes(key)
            # The test's own turn cannot show that it fails in any fork.
            is_sound = not may_fork or any(outcomes.values()) or passes(0)
        finally:
            put(board.active, before)
            if not may_fork:
                board.reload()
        for key, passed in outcomes.items() if is_sound else ():
            self.record(test, key, passed)
