"""Names the running test for the switch runtime, and narrows a run of unittest to a selection.

It narrows a suite only as that starts to run. So the call's labels and filters have had their say,
and Django has made every test database: without one, a query would go to the user's real database.
"""

from __future__ import annotations

import os
import sys
from os import environ, write

# Importing `typing` would slow the start of every process.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any
    from unittest import TestCase, TestResult, TestSuite

HOME = os.path.dirname(__file__)
ROOT = os.path.join(os.getcwd(), "")


class Run:
    """Follows the outermost suite, and leaves alone any that a test runs."""

    def __init__(self, selection: list[str] | None, receipt: str | None) -> None:
        self.selection = None if selection is None else set(selection)
        self.receipt = receipt
        self.result: TestResult | None = None
        self.files: dict[type, str] = {}
        self.current = ""
        self.failed = False

    def file_name(self, case: type) -> str:
        if case not in self.files:
            path = getattr(sys.modules.get(case.__module__), "__file__", None) or ""
            inside = path.startswith(ROOT)
            self.files[case] = path[len(ROOT) :].replace(os.sep, "/") if inside else case.__module__
        return self.files[case]

    def class_name(self, case: type) -> str:
        return f"{self.file_name(case)}::{case.__qualname__}"

    def test_name(self, test: TestCase) -> str:
        # Doctests and plain functions all share one class and one method.
        borrowed = type(test).__module__ in ("doctest", "unittest.case")
        name = test.id() if borrowed else getattr(test, "_testMethodName", "")
        return f"{self.class_name(type(test))}::{name}".replace("\n", " ").replace("\0", " ")

    def enter(self, name: str) -> None:
        if self.selection is not None and not self.failed and not self.result.wasSuccessful():
            self.failed = True
            write(2, f"\nbugbait: failed in {self.current}\n".encode(errors="replace"))
        self.current = name
        environ["BUGBAIT_TEST"] = f"{name} (call)"

    def narrow(self, test: Any) -> bool:
        """Whether anything is left. Suites stay, in their order, since one may set something up."""
        if hasattr(test, "_tests"):
            test._tests[:] = [member for member in test._tests if self.narrow(member)]
            return bool(test._tests)
        names = (self.file_name(type(test)), self.class_name(type(test)), self.test_name(test))
        return hasattr(test, "__iter__") or not self.selection.isdisjoint(names)

    def begin(self, suite: TestSuite, result: TestResult) -> None:
        self.result = result
        if self.receipt:
            os.close(os.open(self.receipt, os.O_WRONLY | os.O_CREAT))
        if self.selection is not None:
            result.failfast = True
            self.narrow(suite)

    def follow(self, suites: type[TestSuite]) -> None:
        run_suite = suites.run

        def run(suite: TestSuite, result: TestResult, *rest: Any, **named: Any) -> TestResult:
            if self.result is not None:
                return run_suite(suite, result, *rest, **named)
            self.begin(suite, result)
            try:
                return run_suite(suite, result, *rest, **named)
            finally:
                self.enter("")
                self.result = None

        def naming(step: str, during: Callable[..., str], after: Callable[..., str] | None = None) -> None:
            original = getattr(suites, step)

            def named(suite: TestSuite, *args: Any) -> None:
                if args[-1] is not self.result:
                    return original(suite, *args)
                outer = self.current
                self.enter(during(*args))
                original(suite, *args)
                self.enter(after(*args) if after else outer)

            setattr(suites, step, named)

        def previous(name: Callable[[type], str]) -> Callable[..., str]:
            return lambda *args: name(args[-1]._previousTestClass) if getattr(args[-1], "_previousTestClass", None) else ""

        suites.run = run
        # A suite takes these steps before each test. What a fixture runs belongs to all that share it.
        naming("_tearDownPreviousClass", previous(self.class_name))
        naming("_handleModuleTearDown", previous(self.file_name))
        naming("_handleModuleFixture", lambda test, _: self.file_name(type(test)))
        naming("_handleClassSetUp", lambda test, _: self.class_name(type(test)), lambda test, _: self.test_name(test))


def take_over(module: ModuleType) -> None:
    """Tests and their subprocesses must find neither the hook nor its orders."""
    import json

    rest = [part for part in environ.pop("PYTHONPATH", "").split(os.pathsep) if part != HOME]
    if any(rest):
        environ["PYTHONPATH"] = os.pathsep.join(rest)
    order = json.loads(environ.pop("BUGBAIT_SELECTION", "{}"))
    Run(order.get("tests"), environ.pop("BUGBAIT_RECEIPT", None)).follow(module.TestSuite)


class Watcher:
    """Waits for unittest to be imported, so a launcher such as Poetry passes the hook on."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name != "unittest":
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name)
        if spec is None:
            return None
        execute = spec.loader.exec_module

        def exec_module(module: ModuleType) -> None:
            # No sooner: `python -m` looks the module up once before it imports it.
            sys.meta_path.remove(self)
            del spec.loader.exec_module
            execute(module)
            take_over(module)

        spec.loader.exec_module = exec_module
        return spec


def install() -> None:
    sys.path[:] = [entry for entry in sys.path if entry != HOME]
    if "unittest" in sys.modules:
        take_over(sys.modules["unittest"])
    else:
        sys.meta_path.insert(0, Watcher())
