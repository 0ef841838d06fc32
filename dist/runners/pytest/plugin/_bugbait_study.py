"""Runs every test in one process, in file order or a seeded shuffle, and records each result."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

# Taken out, so that a pytest which a test starts is left alone.
_REQUEST = os.environ.pop("BUGBAIT_STUDY", None)

# Options that reorder, spread, repeat or cut short a run: the value that stops each, and its flag.
_OVERRIDES: dict[str, tuple[object, str | None]] = {
    "numprocesses": (0, "-n0"),
    "dist": ("no", None),
    "randomly_reorganize": (False, "--randomly-dont-reorganize"),
    "random_order_bucket": ("none", "--random-order-bucket=none"),
    "reruns": (0, "--reruns=0"),
    "maxfail": (0, "--maxfail=0"),
    "continue_on_collection_errors": (True, None),
    "lf": (False, None),
    "failedfirst": (False, None),
    "newfirst": (False, None),
    "stepwise": (False, None),
}


class Recorder:
    def __init__(self, config: Any, request: dict[str, Any]) -> None:
        self.file: str = request["file"]
        self.seed: int | None = request.get("seed")
        self.files = {Path(file) for file in request.get("files", ())}
        self.root = str(config.rootdir)
        self.start = os.getcwd()
        self.phases: list[Any] = []
        # Tests may replace these.
        self.open, self.dumps, self.relpath = open, json.dumps, os.path.relpath

    def write(self, **line: object) -> None:
        with self.open(self.file, "a", encoding="utf-8") as results:
            results.write(self.dumps(line) + "\n")

    def name(self, nodeid: str) -> str:
        """As the command line takes it, which is from the working directory."""
        path, separator, rest = nodeid.partition("::")
        path = self.relpath(os.path.join(self.root, path), self.start)
        return path.replace(os.sep, "/") + separator + rest

    def place(self, item: Any) -> list[bytes]:
        """Keeps each file and class together, so that their fixtures are made once."""
        return [
            hashlib.sha256(f"{self.seed} {node.nodeid!a}".encode()).digest()
            for node in item.listchain()
        ]

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        # pytest 7 finds packages by this file.
        is_other = collection_path not in self.files and collection_path.name != "__init__.py"
        return True if self.files and is_other and collection_path.is_file() else None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> Generator[None, None, None]:
        yield
        if self.seed is not None:
            items.sort(key=self.place)

    def pytest_collectreport(self, report: Any) -> None:
        if not report.skipped:
            self.write(test=self.name(report.nodeid), passed=report.passed, container=True)

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.phases.append(report)

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        phases, self.phases = self.phases, []
        failed = any(phase.failed for phase in phases)
        # A subtest reports before its test, so the last report of each phase is the test's own.
        last = {phase.when: phase for phase in phases}
        if not failed and any(phase.skipped for phase in last.values()):
            return
        self.write(
            test=self.name(nodeid),
            passed=not failed,
            seconds=sum(phase.duration for phase in last.values()),
            setupSeconds=sum(phase.duration for when, phase in last.items() if when != "call"),
        )


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_cmdline_main(config: Any) -> Generator[None, None, None]:
    global _REQUEST
    request, _REQUEST = _REQUEST, None
    if request:
        known = {name: it for name, it in _OVERRIDES.items() if hasattr(config.option, name)}
        for name, (value, _) in known.items():
            setattr(config.option, name, value)
        recorder = Recorder(config, json.loads(request))
        flags = [flag for _, flag in known.values() if flag]
        recorder.write(paths=config.option.file_or_dir, flags=flags)
        config.pluginmanager.register(recorder)
    yield
