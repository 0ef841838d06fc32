"""Names the running test for the switch runtime, and makes a run of unittest a selection, a resident or a replay.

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

    from _bugbait_forks import Trials
    from _bugbait_replay import Replays

HOME = os.path.dirname(__file__)
ROOT = os.path.join(os.getcwd(), "")


def load(name: str) -> ModuleType:
    """One of bugbait's own modules, which most runs do without."""
    sys.path.insert(0, os.path.join(HOME, "..", "..", "shared", "forking"))
    try:
        return __import__(name)
    finally:
        del sys.path[0]


def passes(test: TestCase) -> bool:
    result = sys.modules["unittest"].TestResult()
    # A test keeps things on itself.
    twin = object.__new__(type(test))
    vars(twin).update(vars(test))
    twin(result)
    return result.wasSuccessful()


class Run:
    """Follows the outermost suite, and leaves alone any that a test runs."""

    def __init__(self, selection: list[str] | None, receipt: str | None, address: str | None, plan: str | None) -> None:
        self.selection = None if selection is None else set(selection)
        self.receipt = receipt
        self.address = address
        self.process = os.getpid()
        # Now, before the project opens any connection.
        self.forks = load("_bugbait_forks") if address else None
        self.trials: Trials | None = None
        self.replays: Replays | None = load("_bugbait_replay").Replays(plan) if plan else None
        # The replayed test whose own turn it is, and how many tests had run before it.
        self.turn: tuple[str, int] | None = None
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
            if self.trials:
                self.trials.note(self.current.encode(errors="replace"))
            else:
                write(2, f"\nbugbait: failed in {self.current}\n".encode(errors="replace"))
        if self.turn:
            (test, before), self.turn = self.turn, None
            self.replays.record(test, 0, self.result.testsRun > before and self.result.wasSuccessful())
        self.current = name
        environ["BUGBAIT_TEST"] = sys._bugbait_test = f"{name} (call)"

    def narrow(self, test: Any) -> bool:
        """Whether anything is left. Suites stay, in their order, since one may set something up."""
        if hasattr(test, "_tests"):
            test._tests[:] = [member for member in test._tests if self.narrow(member)]
            return bool(test._tests)
        names = (self.file_name(type(test)), self.class_name(type(test)), self.test_name(test))
        return hasattr(test, "__iter__") or not self.selection.isdisjoint(names)

    def classes(self, test: Any) -> set[type]:
        return set().union(*map(self.classes, test._tests)) if hasattr(test, "_tests") else {type(test)}

    def sign(self, suite: TestSuite) -> None:
        """Lists the names that unittest prints, each with its name in a selection."""
        with open(self.receipt, "ab", buffering=0) as receipt:
            for case in self.classes(suite):
                module, name = case.__module__, case.__qualname__
                lines = f"{module}\t{self.file_name(case)}\n{module}.{name}\t{self.class_name(case)}\n"
                receipt.write(lines.encode(errors="replace"))

    def reside(self) -> None:
        """Returns in each fork with its selection, and at the end with none, for the runner to clear up."""
        forks, self.selection = self.forks, set()
        keeper = load("_bugbait_databases")
        databases = keeper.Databases(*keeper.made_by_django())
        obstacle = databases.obstacle
        if os.getpid() != self.process or not forks.can_fork() or forks.has_connections():
            obstacle = obstacle or "it has workers, threads or open connections before its first test."
        questions, answers = forks.connect(self.address)
        self.address = None
        if obstacle:
            databases.hand_back()
            return forks.send(answers, {"unable": obstacle})
        databases.put_away()
        trial = forks.serve_collected(questions, answers, databases.after_trial)
        if not trial:
            return databases.hand_back()
        databases.restore()
        selection, self.trials = trial
        tests = selection["tests"]
        self.selection = {test.partition("::")[0] for test in tests} if selection["whole"] else set(tests)
        forks.disown()
        if hasattr(sys, "_bugbait"):
            sys._bugbait.reload()

    def replay(self, test: TestCase) -> None:
        """Its class and module are set up, and it is next."""
        name = self.current
        if name not in self.replays.left:
            return
        self.replays.replay(name, lambda _: passes(test))
        self.turn = (name, self.result.testsRun)
        if self.replays.stops_early and not self.replays.left:
            self.result.stop()

    def begin(self, suite: TestSuite, result: TestResult) -> None:
        self.result = result
        if self.receipt:
            self.sign(suite)
        if self.address:
            self.reside()
        if self.selection is not None:
            result.failfast = True
            self.narrow(suite)

    def follow(self, suites: type[TestSuite]) -> None:
        run_suite = suites.run

        def run(suite: TestSuite, result: TestResult, *rest: Any, **named: Any) -> TestResult:
            if self.result is not None:
                return run_suite(suite, result, *rest, **named)
            self.begin(suite, result)
            passed = False
            try:
                outcome = run_suite(suite, result, *rest, **named)
                passed = result.wasSuccessful()
                return outcome
            finally:
                self.enter("")
                self.result = None
                if self.trials:
                    self.forks.end(passed)

        def naming(step: str, during: Callable[..., str], after: Callable[..., str] | None = None) -> None:
            original = getattr(suites, step)

            def named(suite: TestSuite, *args: Any) -> None:
                if args[-1] is not self.result:
                    return original(suite, *args)
                outer = self.current
                self.enter(during(*args))
                original(suite, *args)
                self.enter(after(*args) if after else outer)
                if after and self.replays:
                    self.replay(args[0])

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
    others = (environ.pop(f"BUGBAIT_{name}", None) for name in ("RECEIPT", "SOCKET", "REPLAY"))
    Run(order.get("tests"), *others).follow(module.TestSuite)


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
